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
	"tttbot/internal/outbox/message"
	"tttbot/internal/play"
	"tttbot/internal/store"
)

func arenaFeature() feature {
	return feature{
		admin: []command{{name: "arena", run: (*Handler).openArena, options: arenaOptions()}},
		buttons: []button{
			{view.JoinArena, anyone, (*Handler).joinArena},
			{view.LeaveArena, anyone, (*Handler).leaveArena},
			{view.PlaceInArena, anyone, (*Handler).placeInArena},
			{view.ArenaStandings, anyone, (*Handler).arenaStandings},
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
	start := option{name: "start", kind: textOption, max: maxTimeLength}
	return slices.Concat([]option{minutes}, slices.DeleteFunc(newGameOptions(), notOfTheBoard), []option{start})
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
	asked := play.ArenaRequest{Rules: rules, Duration: time.Duration(r.options.number("minutes")) * time.Minute, Start: r.options.text("start")}
	a, err := h.play.OpenArena(ctx, r.Asker, asked, response)
	if occupied, ok := errors.AsType[arena.OccupiedError](err); ok {
		return refused(r.voice().ArenaOccupied(occupied)), nil
	}
	if err != nil {
		return reply.Reply{}, err
	}
	return h.outbox.Reply(response, voice.ArenaCard(a)), nil
}

// renderArena is [renderer.Render] for an arena's messages. It leaves unposted those that have come too late to be of use.
func renderArena(tx *store.Tx, m message.Message) (content reply.Message, wanted bool, err error) {
	a, err := tx.Arena(arena.ID(m.Subject))
	if errors.Is(err, arena.ErrNotFound) {
		return reply.Message{}, false, nil
	}
	if err != nil {
		return reply.Message{}, false, err
	}
	settings, err := tx.Settings(a.Place.Guild)
	if err != nil {
		return reply.Message{}, false, err
	}
	a = a.Without(settings.Blocked)
	voice := view.In(cmp.Or(settings.Language, a.Locale))
	if m.Kind == message.ArenaCard {
		return voice.ArenaCard(a), m.ID != 0 || a.Cancelled == arena.NotCancelled, nil
	}
	if m.Kind == message.ArenaResult {
		return voice.ArenaResult(a), true, nil
	}
	current, err := tx.Season(a.Place.Guild)
	if err != nil && !store.IsBadRow(err) {
		return reply.Message{}, false, err
	}
	return voice.ArenaStart(a, m.Number, current.RoleCalledTo(a.ID)), m.ID != 0 || a.Phase == arena.Open, nil
}

// joinArena responds privately, as every button on the card does. So the outbox alone edits the card, at its own pace.
func (h *Handler) joinArena(ctx context.Context, c click) (reply.Reply, error) {
	a, err := h.play.JoinArena(ctx, c.Asker, c.button.Arena())
	if err != nil {
		return reply.Reply{}, err
	}
	if a.Phase == arena.Scheduled {
		return private(c.voice().ArenaSignedUp(a)), nil
	}
	obstacle, _ := h.obstacleToPairing(ctx, c.request) // The user has joined, even if this cannot be read.
	return private(c.voice().ArenaJoined(obstacle)), nil
}

func (h *Handler) leaveArena(ctx context.Context, c click) (reply.Reply, error) {
	return private(c.voice().ArenaLeft()), h.play.LeaveArena(ctx, c.ID, c.button.Arena())
}

// shownArena returns the arena that a button is about, without those who are blocked.
func (h *Handler) shownArena(ctx context.Context, c click) (arena.Arena, error) {
	a, err := h.store.Arena(ctx, c.button.Arena())
	if err != nil {
		return arena.Arena{}, err
	}
	settings, err := h.store.Settings(ctx, a.Place.Guild)
	return a.Without(settings.Blocked), err
}

// arenaStandings responds with a private copy of the card, which may be far up the channel.
func (h *Handler) arenaStandings(ctx context.Context, c click) (reply.Reply, error) {
	a, err := h.shownArena(ctx, c)
	if err != nil {
		return reply.Reply{}, err
	}
	return private(c.voice().ArenaCard(a)), nil
}

func (h *Handler) placeInArena(ctx context.Context, c click) (reply.Reply, error) {
	a, err := h.shownArena(ctx, c)
	if err != nil {
		return reply.Reply{}, err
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

func (h *Handler) askStopArena(ctx context.Context, c click) (reply.Reply, error) {
	a, err := h.store.Arena(ctx, c.button.Arena())
	switch {
	case err != nil:
		return reply.Reply{}, err
	case a.Phase == arena.Ending:
		return reply.Reply{}, arena.ErrEnding
	case a.Phase == arena.Finished:
		return reply.Reply{}, arena.ErrOver
	}
	return private(c.voice().AskStopArena(a)), nil
}

func (h *Handler) confirmStopArena(ctx context.Context, c click) (reply.Reply, error) {
	return update(c.voice().ArenaStopped()), h.play.StopArena(ctx, c.button.Arena())
}
