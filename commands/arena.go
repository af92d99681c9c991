package commands

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"tttbot/board"
	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/arena"
	"tttbot/internal/game"
	"tttbot/internal/store"
)

func arenaFeature() feature {
	return feature{
		admin: []command{{name: "arena", run: (*Handler).openArena, options: arenaOptions()}},
		buttons: []button{
			{view.JoinArena, anyone, (*Handler).joinArena},
			{view.LeaveArena, anyone, (*Handler).leaveArena},
			{view.PlaceInArena, anyone, (*Handler).placeInArena},
			{view.AskStopArena, managers, (*Handler).askStopArena},
			{view.ConfirmStopArena, managers, (*Handler).confirmStopArena},
		},
	}
}

func arenaOptions() []option {
	minutes := option{
		name: "minutes", kind: numberOption, required: true, min: int(arena.MinDuration.Minutes()), max: int(arena.MaxDuration.Minutes()),
	}
	notOfTheBoard := func(o option) bool { return !slices.Contains([]string{"rows", "cols", "length", "shape"}, o.name) }
	return append([]option{minutes}, slices.DeleteFunc(newGameOptions(), notOfTheBoard)...)
}

// openArena responds with a new arena's card.
func (h *Handler) openArena(ctx context.Context, r request) (reply.Reply, error) {
	rows, cols := cmp.Or(r.options.number("rows"), board.MaxSide), cmp.Or(r.options.number("cols"), board.MaxSide)
	rules, err := board.NewRules(rows, cols, r.options.number("length"), board.Shape(r.options.number("shape")))
	if err != nil {
		return reply.Reply{}, err
	}
	voice, err := h.publicVoice(ctx, r)
	if err != nil {
		return reply.Reply{}, err
	}
	response := r.newMessage()
	a, err := h.play.OpenArena(ctx, r.Asker, rules, time.Duration(r.options.number("minutes"))*time.Minute, response)
	if occupied, ok := errors.AsType[arena.OccupiedError](err); ok {
		return refused(r.voice().ArenaOccupied(occupied.By)), nil
	}
	if err != nil {
		return reply.Reply{}, err
	}
	return h.outbox.Reply(response, voice.ArenaCard(a)), nil
}

// renderArenaCard is [renderer.Render] for an arena's card.
func renderArenaCard(tx *store.Tx, id arena.ID) (content reply.Message, wanted bool, err error) {
	a, err := tx.Arena(id)
	if errors.Is(err, arena.ErrNotFound) {
		return reply.Message{}, false, nil
	}
	if err != nil {
		return reply.Message{}, false, err
	}
	settings, err := tx.Settings(a.Place.Guild)
	return view.In(cmp.Or(settings.Language, a.Locale)).ArenaCard(a), true, err
}

// joinArena responds privately, as every button on the card does. So the outbox alone edits the card, at its own pace.
func (h *Handler) joinArena(ctx context.Context, c click) (reply.Reply, error) {
	if err := h.play.JoinArena(ctx, c.Asker, c.button.Arena()); err != nil {
		return reply.Reply{}, err
	}
	obstacle, _ := h.obstacleToPairing(ctx, c.request) // The user has joined, even if this cannot be read.
	return private(c.voice().ArenaJoined(obstacle)), nil
}

func (h *Handler) leaveArena(ctx context.Context, c click) (reply.Reply, error) {
	return private(c.voice().ArenaLeft()), h.play.LeaveArena(ctx, c.ID, c.button.Arena())
}

func (h *Handler) placeInArena(ctx context.Context, c click) (reply.Reply, error) {
	a, err := h.store.Arena(ctx, c.button.Arena())
	if err != nil {
		return reply.Reply{}, err
	}
	if _, joined := a.Player(c.ID); !joined && a.Phase == arena.Open {
		return reply.Reply{}, arena.ErrNotJoined
	}
	obstacle, err := h.obstacleToPairing(ctx, c.request)
	return private(c.voice().ArenaPlace(a, c.ID, obstacle)), err
}

// obstacleToPairing returns what, outside the arena, keeps the asker from being paired.
func (h *Handler) obstacleToPairing(ctx context.Context, r request) (view.Obstacle, error) {
	settings, err := h.store.Settings(ctx, r.Place.Guild)
	if err != nil {
		return view.NoObstacle, err
	}
	if settings.Blocks(r.ID) {
		return view.BlockedInServer, nil
	}
	switch g, err := h.store.RunningGame(ctx, r.Place.Channel, r.ID); {
	case errors.Is(err, game.ErrNoGame):
		return view.NoObstacle, nil
	case err != nil, g.Arena != 0:
		return view.NoObstacle, err
	default:
		return view.InAnotherGame, nil
	}
}

func (h *Handler) askStopArena(_ context.Context, c click) (reply.Reply, error) {
	return private(c.voice().AskStopArena(c.button.Arena())), nil
}

func (h *Handler) confirmStopArena(ctx context.Context, c click) (reply.Reply, error) {
	return update(c.voice().ArenaStopped()), h.play.StopArena(ctx, c.button.Arena())
}
