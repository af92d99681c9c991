package view

import (
	"tttbot/board"
	"tttbot/internal/coach"
	"tttbot/internal/coach/words"
)

func (v Voice) words() words.Words { return words.Words(v) }

// attack names the idea of a win and says how it starts, in one line. It returns "" for no attack.
func (v Voice) attack(a coach.Attack) string { return v.words().Attack(a) }

// cellList names the cells of a shape, such as "a1 b2 c3".
func cellList(cells board.Set) string { return words.List(cells) }
