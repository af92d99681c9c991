package commands

import (
	"context"
	"strconv"

	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/play"
	"tttbot/internal/puzzle"
	"tttbot/internal/search"
)

func puzzleFeature() feature {
	var themes []choice
	for _, theme := range puzzle.Themes {
		themes = append(themes, choice{value: int(theme), key: view.ThemeName(theme)})
	}
	return feature{
		commands: []command{{name: "puzzle", run: (*Handler).typedPuzzle, options: []option{
			{name: "length", kind: numberOption, min: puzzle.MinLength, max: puzzle.MaxLength},
			{name: "theme", kind: numberOption, choices: themes},
			{name: "shape", kind: numberOption, choices: []choice{
				{value: int(puzzle.OnlyLines), key: "shape.line"},
				{value: int(puzzle.OnlyL), name: "L"},
			}},
		}}},
		buttons: []button{
			{view.PuzzleMove, anyone, (*Handler).clickPuzzle},
			{view.AskGiveUpPuzzle, anyone, (*Handler).askGiveUp},
			{view.KeepTrying, anyone, (*Handler).showPuzzle},
			{view.GiveUpPuzzle, anyone, (*Handler).clickPuzzle},
			{view.ShowRefutation, anyone, (*Handler).showRefutation},
			{view.SharePuzzle, admitted, (*Handler).sharePuzzle},
			{view.TryPuzzle, anyone, (*Handler).tryPuzzle},
			{view.OpenPractice, anyone, (*Handler).openPractice},
			{view.AnotherPuzzle, anyone, (*Handler).anotherPuzzle},
			{view.ChoosePuzzleLength, anyone, (*Handler).anotherPuzzle},
		},
	}
}

func (h *Handler) tryPuzzle(ctx context.Context, c click) (reply.Reply, error) {
	return h.dailyPuzzle(ctx, c.request, c.button.Day())
}

// typedPuzzle opens today's puzzle or, given any option, a practice puzzle.
func (h *Handler) typedPuzzle(ctx context.Context, r request) (reply.Reply, error) {
	wanted := puzzle.Request{
		Theme:  puzzle.Theme(r.options.number("theme")),
		Shapes: puzzle.Shapes(r.options.number("shape")),
		Length: r.options.number("length"),
	}
	if wanted == (puzzle.Request{}) {
		return h.dailyPuzzle(ctx, r, h.play.Today())
	}
	m, err := h.practicePuzzle(ctx, r, wanted)
	return private(m), err
}

func (h *Handler) dailyPuzzle(ctx context.Context, r request, day puzzle.Day) (reply.Reply, error) {
	a, err := h.play.OpenDaily(ctx, r.ID, day)
	if err != nil {
		return reply.Reply{}, err
	}
	m, err := h.puzzleMessage(ctx, r, a)
	return private(m), err
}

func (h *Handler) openPractice(ctx context.Context, c click) (reply.Reply, error) {
	m, err := h.practicePuzzle(ctx, c.request, puzzle.RequestOf(c.button.Arg))
	return private(m), err
}

// anotherPuzzle replaces a finished practice puzzle. A daily one stays, so that it can still be shared.
func (h *Handler) anotherPuzzle(ctx context.Context, c click) (reply.Reply, error) {
	code := c.button.Arg
	if len(c.values) > 0 {
		var err error
		if code, err = strconv.Atoi(c.values[0]); err != nil {
			return reply.Reply{}, view.ErrUnknown
		}
	}
	m, err := h.practicePuzzle(ctx, c.request, puzzle.RequestOf(code))
	if c.button.Day() == puzzle.Practice {
		return update(m), err
	}
	return private(m), err
}

func (h *Handler) practicePuzzle(ctx context.Context, r request, wanted puzzle.Request) (reply.Message, error) {
	a, err := h.play.OpenPractice(ctx, r.ID, wanted)
	if err != nil {
		return reply.Message{}, err
	}
	return h.puzzleMessage(ctx, r, a)
}

// puzzleMessage shows an attempt, with the user's record once it is finished.
func (h *Handler) puzzleMessage(ctx context.Context, r request, a puzzle.Attempt) (reply.Message, error) {
	if a.Status == puzzle.Trying {
		return r.voice().Puzzle(a, puzzle.Record{}), nil
	}
	record, err := h.play.PuzzleRecord(ctx, r.ID)
	return r.voice().Puzzle(a, record), err
}

// askGiveUp asks on the puzzle itself. An outdated button shows the puzzle as it is now.
func (h *Handler) askGiveUp(ctx context.Context, c click) (reply.Reply, error) {
	a, err := h.store.Attempt(ctx, c.ID, c.button.Day())
	if err != nil {
		return reply.Reply{}, err
	}
	if a.Step != c.button.Step {
		return h.showPuzzle(ctx, c)
	}
	return update(c.voice().AskGiveUp(a)), nil
}

// showRefutation draws how the last wrong move loses, in a message of its own. An outdated button shows the puzzle as it is now.
func (h *Handler) showRefutation(ctx context.Context, c click) (reply.Reply, error) {
	a, err := h.store.Attempt(ctx, c.ID, c.button.Day())
	if err != nil {
		return reply.Reply{}, err
	}
	picture, loses := a.RefutationDiagram()
	if a.Step != c.button.Step || !loses {
		return h.showPuzzle(ctx, c)
	}
	return h.respond(c.request, twoSteps{first: thinking(), then: func(context.Context) (reply.Reply, error) {
		png, err := picture.PNG()
		return revise(c.voice().Refutation(a, png)), err
	}}), nil
}

// showPuzzle replaces the clicked message with the puzzle as it is stored.
func (h *Handler) showPuzzle(ctx context.Context, c click) (reply.Reply, error) {
	a, err := h.store.Attempt(ctx, c.ID, c.button.Day())
	if err != nil {
		return reply.Reply{}, err
	}
	m, err := h.puzzleMessage(ctx, c.request, a)
	return update(m), err
}

// clickPuzzle plays a move or gives up. If the search is slow, the board first says to wait.
func (h *Handler) clickPuzzle(ctx context.Context, c click) (reply.Reply, error) {
	before, err := h.store.Attempt(ctx, c.ID, c.button.Day())
	if err != nil {
		return reply.Reply{}, err
	}
	clicked := play.PuzzleClick{Step: c.button.Step, Cell: c.button.Cell(), GiveUp: c.button.Verb == view.GiveUpPuzzle}
	judge := func(ctx context.Context, limit search.Limit) (reply.Message, error) {
		after, err := h.play.ClickPuzzle(ctx, c.Asker, before, clicked, limit)
		if err != nil {
			return reply.Message{}, err
		}
		return h.puzzleMessage(ctx, c.request, after)
	}
	slow := twoSteps{first: update(c.voice().PuzzleWaiting(before)), ifFailed: new(c.voice().Puzzle(before, puzzle.Record{}))}
	return h.respondWithSearch(ctx, c.request, update, slow, judge)
}

func (h *Handler) sharePuzzle(ctx context.Context, c click) (reply.Reply, error) {
	voice, err := h.publicVoice(ctx, c.request)
	if err != nil {
		return reply.Reply{}, err
	}
	record, err := h.play.PuzzleRecord(ctx, c.ID)
	if err != nil {
		return reply.Reply{}, err
	}
	a, err := h.play.SharePuzzle(ctx, c.Asker, c.button.Day())
	if err != nil {
		return reply.Reply{}, err
	}
	return reply.Reply{Kind: reply.Answer, Message: voice.SharedPuzzle(a, c.Person, record.Streak)}, nil
}
