package play

import (
	"context"
	"time"

	"tttbot/internal/game"
	"tttbot/internal/puzzle"
	"tttbot/internal/store"
)

// CountMisses records the themes that user overlooked in a game, one for each
// of their mistakes. A game counts once, however often it is reviewed.
func (s *Service) CountMisses(ctx context.Context, user game.UserID, ended time.Time, themes []puzzle.Theme) error {
	mistakes := map[puzzle.Theme]int{}
	for _, theme := range themes {
		mistakes[theme]++
	}
	return s.Store.Update(ctx, func(tx *store.Tx) error {
		for theme, count := range mistakes {
			if err := changeSkill(tx, user, theme, func(skill puzzle.Skill) puzzle.Skill { return skill.AfterReview(ended, count) }); err != nil {
				return err
			}
		}
		return nil
	})
}

// changeSkill stores what edit makes of user's skill at a theme. There is no skill for [puzzle.NoTheme].
func changeSkill(tx *store.Tx, user game.UserID, theme puzzle.Theme, edit func(puzzle.Skill) puzzle.Skill) error {
	if theme == puzzle.NoTheme {
		return nil
	}
	skills, err := tx.Skills(user)
	if err != nil {
		return err
	}
	if changed := edit(skills[theme]); changed != skills[theme] {
		return tx.SaveSkill(user, theme, changed)
	}
	return nil
}
