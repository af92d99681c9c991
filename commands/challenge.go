package commands

import (
	"cmp"
	"context"
	"slices"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/game"
	"tttbot/internal/play"
)

func challengeFeature() feature {
	return feature{
		commands: []command{{name: "new", run: (*Handler).newGame, options: newGameOptions()}},
		buttons: []button{
			{view.Accept, anyone, (*Handler).accept},
			{view.Decline, anyone, clicking(game.Decline{})},
			{view.Cancel, anyone, clicking(game.Cancel{})},
			{view.PlayComputer, anyone, (*Handler).playComputer},
			{view.MakeFair, anyone, amending(game.MakeFair{})},
			{view.DropSwap, anyone, amending(game.DropSwap{})},
			{view.DropMatch, anyone, amending(game.DropMatch{})},
			{view.ChooseOpponent, anyone, (*Handler).chooseOpponent},
			{view.ChooseBoard, anyone, (*Handler).amendByMenu},
			{view.ChoosePace, anyone, (*Handler).amendByMenu},
			{view.ChooseLevel, anyone, (*Handler).amendByMenu},
			{view.Rematch, anyone, (*Handler).rematch},
			{view.NextLevel, anyone, (*Handler).rematch},
		},
	}
}

func newGameOptions() []option {
	var levels []choice
	for level := solver.Easy; level <= solver.Perfect; level++ {
		levels = append(levels, choice{value: int(level), key: view.LevelNames[level]})
	}
	return []option{
		{name: "rows", kind: numberOption, min: board.MinSide, max: board.MaxSide},
		{name: "cols", kind: numberOption, min: board.MinSide, max: board.MaxSide},
		{name: "length", kind: numberOption, min: board.MinSide, max: board.MaxSide},
		{name: "opponent", kind: userOption},
		{name: "shape", kind: numberOption, choices: []choice{
			{value: int(board.Line), key: "shape.line"},
			{value: int(board.L), name: "L"},
		}},
		{name: "side", kind: numberOption, choices: []choice{
			{value: int(board.X), name: "X"},
			{value: int(board.O), name: "O"},
			{value: int(board.Empty), key: "side.random"},
		}},
		{name: "level", kind: numberOption, choices: levels},
		{name: "pace", kind: numberOption, choices: []choice{
			{value: seconds(game.BlitzClock), key: "pace.blitz"},
			{value: 0, key: "pace.normal"},
			{value: seconds(game.DailyClock), key: "pace.daily"},
		}},
		{name: "hints", kind: switchOption},
		{name: "swap", kind: switchOption},
		{name: "games", kind: numberOption, min: 1, max: game.MaxMatchGames},
	}
}

func newGameOptionsNamed(names ...string) []option {
	return slices.DeleteFunc(newGameOptions(), func(o option) bool { return !slices.Contains(names, o.name) })
}

// newGame fills in the server's own board and pace where the options name none.
func (h *Handler) newGame(ctx context.Context, r request) (reply.Reply, error) {
	terms, err := h.terms(r)
	if err != nil {
		return reply.Reply{}, err
	}
	rules, err := r.options.board()
	if err != nil {
		return reply.Reply{}, err
	}
	settings, err := h.store.Settings(ctx, r.Place.Guild)
	if err != nil {
		return reply.Reply{}, err
	}
	if !r.options.has("pace") {
		terms.Chosen.Pace = settings.Pace
	}
	if !r.options.namesBoard() && settings.Board != (board.Rules{}) {
		rules, terms.Chosen.Shape = settings.Board, settings.Board.Shape()
		if !r.options.has("swap", "games") {
			terms.Chosen = terms.Chosen.MadeFairOn(rules)
		}
	}
	return h.challenge(ctx, r, board.NewGame(rules), terms)
}

// challenge responds with a new card or, against the computer, a new board.
func (h *Handler) challenge(ctx context.Context, r request, start board.Game, terms game.Terms) (reply.Reply, error) {
	response := r.newMessage()
	g, err := h.play.Challenge(ctx, r.Asker, start, terms, response)
	if err != nil {
		return reply.Reply{}, err
	}
	return h.showGame(ctx, r, g, response), nil
}

// terms reads who is to play, and how. In the bot's own DM there is only the computer to play.
func (h *Handler) terms(r request) (game.Terms, error) {
	terms := game.Terms{
		Opponent:       r.person("opponent"),
		ChallengerMark: board.Mark(r.options.number("side")),
		Chosen: game.Choices{
			Pace:    r.options.seconds("pace"),
			NoHints: r.options.off("hints"),
			Swap:    r.options.on("swap"),
			Games:   min(r.options.number("games"), game.MaxMatchGames),
			Level:   cmp.Or(solver.Level(r.options.number("level")), solver.Medium),
			Shape:   board.Shape(r.options.number("shape")),
		},
	}
	switch opponent := terms.Opponent.ID; {
	case opponent == h.self.ID, opponent == 0 && r.inBotDM:
		terms.Opponent, terms.Level = h.self, terms.Chosen.Level
	case opponent == 0, opponent == r.ID:
	case r.isBot(opponent):
		return terms, game.ErrOtherBot
	case r.inBotDM:
		return terms, game.ErrBotDM
	case r.options.number("level") != 0:
		return terms, game.ErrLevelUnused
	}
	return terms, nil
}

func (h *Handler) accept(ctx context.Context, c click) (reply.Reply, error) {
	response := c.clickedMessage()
	g, err := h.play.Accept(ctx, c.Asker, c.button.Game, c.button.Step, response)
	return h.showClicked(ctx, c, g, response, err)
}

// playComputer posts a board below the card, and leaves the challenge open.
func (h *Handler) playComputer(ctx context.Context, c click) (reply.Reply, error) {
	challenge, err := h.store.Game(ctx, c.button.Game)
	if err != nil {
		return reply.Reply{}, err
	}
	terms, err := challenge.AgainstComputerMeanwhile(c.ID, h.self, c.button.Level())
	if err != nil {
		return reply.Reply{}, err
	}
	return h.challenge(ctx, c.request, challenge.Board, terms)
}

// amending returns the handler of a button that changes a challenge.
func amending(amendment game.Amendment) buttonHandler {
	return func(h *Handler, ctx context.Context, c click) (reply.Reply, error) { return h.amend(ctx, c, amendment) }
}

func (h *Handler) amendByMenu(ctx context.Context, c click) (reply.Reply, error) {
	for _, entry := range view.MenuEntries(c.button.Verb) {
		if slices.Contains(c.values, entry.Value) {
			return h.amend(ctx, c, entry.Amendment)
		}
	}
	return reply.Reply{}, view.ErrUnknown
}

func (h *Handler) amend(ctx context.Context, c click, amendment game.Amendment) (reply.Reply, error) {
	response := c.clickedMessage()
	g, err := h.play.Amend(ctx, c.Asker, c.button.Game, amendment, response)
	return h.showClicked(ctx, c, g, response, err)
}

// rematch leaves the finished board where it is, and posts the new one below.
func (h *Handler) rematch(ctx context.Context, c click) (reply.Reply, error) {
	asked := play.Rematch{
		Game: c.button.Game, Step: c.button.Step, NextLevel: c.button.Verb == view.NextLevel,
		Offered: c.clickedMessage(), Started: c.newMessage(),
	}
	g, err := h.play.Rematch(ctx, c.Asker, asked)
	if g.ID == asked.Game {
		return h.showClicked(ctx, c, g, asked.Offered, err)
	}
	return h.showClicked(ctx, c, g, asked.Started, err)
}
