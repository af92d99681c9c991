package coach

import (
	"context"
	"slices"

	"tttbot/board"
	"tttbot/board/picture"
	"tttbot/board/solver"
)

// Review is how a game stood at its start and its end, and a lesson for each mistake in between.
type Review struct {
	// Start and End are as in [solver.Report].
	Start, End solver.Value
	Game       board.Game
	Lessons    []Lesson
}

// ReviewGame explains the mistakes in g, in order. It does not judge the first preset moves.
func ReviewGame(ctx context.Context, g board.Game, swap solver.Swap, preset int) (Review, error) {
	report, err := solver.ReviewGame(ctx, g, swap)
	if err != nil {
		return Review{}, err
	}
	review := Review{Game: g, Start: report.Start, End: report.End}
	for _, mistake := range slices.DeleteFunc(report.Mistakes, func(m solver.Mistake) bool { return m.Number <= preset }) {
		lesson, err := Explain(ctx, g, mistake)
		if err != nil {
			return Review{}, err
		}
		if swap == solver.SwapTaken && (mistake.Number == 1 || mistake.Kind == solver.WrongSwap) {
			lesson.Player = mistake.Mark.Opponent()
		}
		review.Lessons = append(review.Lessons, lesson)
	}
	return review, nil
}

// FirstBy returns the index of a player's first mistake, or 0 if they made none.
func (r Review) FirstBy(player board.Mark) int {
	return max(0, slices.IndexFunc(r.Lessons, func(l Lesson) bool { return l.Player == player }))
}

// Page is a review that is open at one of its lessons, with a picture of that.
type Page struct {
	Review
	Index int
	PNG   []byte
}

// Open turns to a lesson, or to the nearest that there is. The picture of a game without mistakes is its last position.
func (r Review) Open(index int) (page Page, err error) {
	page = Page{Review: r, Index: max(0, min(index, len(r.Lessons)-1))}
	if lesson, ok := page.Lesson(); ok {
		page.PNG, err = lesson.Diagram().PNG()
	} else {
		page.PNG, err = picture.PNG(r.Game, 0)
	}
	return page, err
}

// Lesson returns the lesson on the page, unless the game had no mistakes.
func (p Page) Lesson() (Lesson, bool) {
	if len(p.Lessons) == 0 {
		return Lesson{}, false
	}
	return p.Lessons[p.Index], true
}
