package commands

import (
	"cmp"
	"context"
	"sync"

	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/diagram"
	"tttbot/internal/game"
	"tttbot/internal/outbox/message"
	"tttbot/internal/puzzle"
	"tttbot/internal/store"
)

// puzzleOfTheDay keeps the latest day's puzzle and its picture, which every server's card shares.
type puzzleOfTheDay struct {
	mu     sync.Mutex
	day    puzzle.Day
	puzzle puzzle.Puzzle
	png    []byte
}

func (p *puzzleOfTheDay) of(day puzzle.Day) (puzzle.Puzzle, []byte, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if day < p.day { // An earlier day's card is only edited, and keeps its picture.
		return puzzle.Daily(day), nil, nil
	}
	if day > p.day {
		daily := puzzle.Daily(day)
		png, err := diagram.Diagram{Grid: daily.Position.Grid()}.PNG()
		if err != nil {
			return puzzle.Puzzle{}, nil, err
		}
		p.day, p.puzzle, p.png = day, daily, png
	}
	return p.puzzle, p.png, nil
}

// renderPuzzleCard leaves unposted a card whose day is over, or whose channel no longer has the daily puzzle.
func (s renderer) renderPuzzleCard(tx *store.Tx, m message.Message) (content reply.Message, wanted bool, err error) {
	card := view.PuzzleCard{Day: puzzle.Day(m.Number)}
	if m.ID == 0 {
		current, err := tx.Season(m.Guild)
		if err != nil || card.Day < s.Today() || !current.DailyPuzzle || current.Place.Channel != m.Channel {
			return reply.Message{}, false, err
		}
	}
	settings, err := tx.Settings(m.Guild)
	if err != nil {
		return reply.Message{}, false, err
	}
	if card.Puzzle, card.PNG, err = s.daily.of(card.Day); err != nil {
		return reply.Message{}, false, err
	}
	if m.ID != 0 { // An edit that names no picture keeps the one that is there.
		card.PNG = nil
	}
	card.First, card.Solvers, err = tx.FirstSolves(m.Guild, card.Day, settings.Blocked, view.MaxNamedSolvers)
	return seasonVoice(settings).PuzzleCard(card), true, err
}

// renderAnnouncement leaves unposted a month in which nobody scored or solved anything.
func renderAnnouncement(tx *store.Tx, m message.Message) (content reply.Message, wanted bool, err error) {
	month := game.Period(m.Number)
	settings, err := tx.Settings(m.Guild)
	if err != nil {
		return reply.Message{}, false, err
	}
	standings, err := tx.Leaders(game.Place{Guild: m.Guild}.Community(), month)
	if err != nil {
		return reply.Message{}, false, err
	}
	top := game.TopThree(standings)
	solvers, err := tx.BestSolvers(m.Guild, month, settings.Blocked, view.Podium)
	return seasonVoice(settings).Announcement(month, top, solvers), len(top)+len(solvers) > 0, err
}

func seasonVoice(settings game.Settings) view.Voice {
	return view.In(cmp.Or(settings.Language, settings.AnnounceLocale))
}

func (h *Handler) solveFromCard(ctx context.Context, c click) (reply.Reply, error) {
	if err := h.play.OpenFromCard(ctx, c.Asker, c.button.Day()); err != nil {
		return reply.Reply{}, err
	}
	return h.dailyPuzzle(ctx, c.request, c.button.Day())
}

func (h *Handler) bestSolvers(ctx context.Context, c click) (reply.Reply, error) {
	settings, err := h.store.Settings(ctx, c.Place.Guild)
	if err != nil {
		return reply.Reply{}, err
	}
	month := game.MonthOf(h.now()).Add(-c.button.Arg)
	solvers, err := h.store.BestSolvers(ctx, c.Place.Guild, month, settings.Blocked, view.MaxListedSolvers)
	return private(c.voice().BestSolvers(month, solvers, c.button.Arg == 0)), err
}
