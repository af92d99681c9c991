package play

import (
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tttbot/board"
	"tttbot/internal/arena"
	"tttbot/internal/game"
	"tttbot/internal/jobs/job"
	"tttbot/internal/outbox/message"
	"tttbot/internal/store"
	"tttbot/internal/testkit/seeded"
	"tttbot/internal/testkit/storagetest"
)

const clubRole game.RoleID = 77

var anyUser = rapid.SampledFrom([]game.UserID{ann, bob, cat, dan})

// history is a server in which random things happen. After each, it checks what must always hold.
type history struct {
	*table
	place    game.Place
	arena    arena.ID
	settings game.Settings
	// games are all that were ever stored, as they were after the last step.
	games map[game.ID]game.Game
	// points are what each user should have: what was paid since their points were last erased.
	points map[game.UserID]int
	// reached counts the kinds of event that some history has had.
	reached map[string]int
}

// member returns user as Discord shows them. Only dan lacks the club's role.
func (h *history) member(user game.UserID) Asker {
	a := asker(user, h.place)
	if a.Roles = []game.RoleID{game.RoleID(h.place.Guild)}; user != dan {
		a.Roles = append(a.Roles, clubRole)
	}
	return a
}

func (h *history) mayPlay(user game.UserID) bool {
	return !h.settings.Blocks(user) && (len(h.settings.Roles) == 0 || user != dan)
}

// tried requires that err is a refusal, if anything.
func (h *history) tried(t *rapid.T, err error) {
	require.False(t, store.IsBadRow(err), err)
}

func (h *history) anyGame(t *rapid.T, phase game.Phase) game.Game {
	var found []game.Game
	for _, id := range slices.Sorted(maps.Keys(h.games)) {
		if h.games[id].Phase == phase {
			found = append(found, h.games[id])
		}
	}
	if len(found) == 0 {
		t.Skip("no such game")
	}
	return found[len(found)-1-rapid.IntRange(0, min(len(found)-1, 1)).Draw(t, "age")]
}

func (h *history) challenge(t *rapid.T) {
	terms := game.Terms{
		Opponent: game.Person{ID: anyUser.Draw(t, "opponent")}, ChallengerMark: board.X, Chosen: game.Choices{Games: rapid.IntRange(1, 2).Draw(t, "games")},
	}
	_, err := h.Challenge(h.ctx, h.member(anyUser.Draw(t, "challenger")), board.NewGame(board.Variants()[0]), terms, nil)
	h.tried(t, err)
}

func (h *history) accept(t *rapid.T) {
	g := h.anyGame(t, game.Pending)
	_, err := h.Accept(h.ctx, h.member(g.Opponent.ID), g.ID, g.Step, nil)
	h.tried(t, err)
}

// win has X win a running game.
func (h *history) win(t *rapid.T) {
	g := h.anyGame(t, game.Running)
	for _, action := range []game.Action{game.Move{}, game.Move{Cell: board.Cell{Row: 1}}, game.Move{Cell: board.Cell{Row: 2}}, game.Resign{}} {
		var err error
		g, err = h.ActAs(h.ctx, h.member(g.Mover().ID), g.ID, action, nil)
		require.NoError(t, err)
	}
}

func (h *history) rematch(t *rapid.T) {
	g := h.anyGame(t, game.Finished)
	by := g.Challenger
	if g.Offer == g.ChallengerMark {
		by = g.Opponent
	}
	_, err := h.Rematch(h.ctx, h.member(by.ID), Rematch{Game: g.ID, Step: g.Step})
	h.tried(t, err)
}

func (h *history) joinArena(t *rapid.T) {
	for range 2 {
		_, err := h.JoinArena(h.ctx, h.member(anyUser.Draw(t, "user")), h.arena)
		h.tried(t, err)
	}
}

func (h *history) pairArena(t *rapid.T) {
	h.now = h.now.Add(15 * time.Second)
	require.NoError(t, h.RunJob(h.ctx, job.Key{Kind: job.ArenaTimer, Subject: int64(h.arena)}, h.now))
}

func (h *history) changeSettings(t *rapid.T) {
	blocked := rapid.SampledFrom([][]game.UserID{nil, nil, {bob}}).Draw(t, "blocked")
	roles := rapid.SampledFrom([][]game.RoleID{nil, {clubRole}}).Draw(t, "roles")
	noHints := rapid.Bool().Draw(t, "no hints")
	var err error
	h.settings, err = h.EditSettings(h.ctx, h.place.Guild, func(s *game.Settings) error {
		s.Blocked, s.Roles, s.NoHints = blocked, roles, noHints
		return nil
	})
	require.NoError(t, err)
}

func (h *history) erase(t *rapid.T) {
	user := anyUser.Draw(t, "user")
	require.NoError(t, h.ErasePoints(h.ctx, h.place.Community(), user))
	h.reached["points erased"] += h.points[user]
	delete(h.points, user)
}

func (h *history) reset(t *rapid.T) {
	key, err := h.ResetRecords(h.ctx, h.place)
	require.NoError(t, err)
	for range 2 {
		require.NoError(t, h.RunJob(h.ctx, key, time.Time{}))
		h.now = h.now.Add(3 * time.Second)
	}
	clear(h.points)
	for _, g := range h.games {
		_, err := h.Store.Game(h.ctx, g.ID)
		if require.Equal(t, g.Phase == game.Finished, errors.Is(err, game.ErrNotFound)); g.Phase != game.Finished {
			continue
		}
		delete(h.games, g.ID)
		_, timer, err := h.Store.Job(h.ctx, job.TimerOf(g).Key)
		require.NoError(t, err)
		require.False(t, timer)
		if g.Offer != board.Empty {
			ping, _, err := h.Store.Message(h.ctx, message.PingOf(g.ID, g.CurrentPing()))
			require.NoError(t, err)
			require.Greater(t, ping.Revision, 1, "the offer's ping is not being deleted")
			h.reached["offer reset"]++
		}
		require.NoError(t, h.Store.Update(h.ctx, func(tx *store.Tx) error {
			used, err := tx.Uses(pairCounter(g, h.now))
			require.Zero(t, used, "the daily limit outlived the reset")
			return err
		}))
	}
}

func (h *history) check(t *rapid.T) {
	h.now = h.now.Add(time.Second)
	ids := slices.Collect(maps.Keys(h.games))
	for _, user := range []game.UserID{ann, bob, cat, dan} {
		open, err := h.GamesIn(h.ctx, h.place.Guild, user)
		require.NoError(t, err)
		for _, g := range open {
			ids = append(ids, g.ID)
		}
	}
	for _, id := range ids {
		before, g := h.games[id], h.load(game.Game{ID: id})
		h.games[id] = g
		h.checkGate(t, before, g)
		if g.Phase == game.Finished && before.Phase != game.Finished {
			for _, user := range g.People() {
				h.points[user] += g.Points.Of(g.MarkOf(user))
			}
		}
	}

	page, err := h.Store.Leaderboard(h.ctx, h.place.Community(), game.AllTime, 0)
	require.NoError(t, err)
	shown := map[game.UserID]int{}
	for _, s := range page.Items {
		require.False(t, h.settings.Blocks(s.ID), "a blocked person is on the leaderboard")
		shown[s.ID] = s.Points
	}
	for _, user := range []game.UserID{ann, bob, cat, dan} {
		if !h.settings.Blocks(user) {
			require.Equal(t, h.points[user], shown[user], "the points of user %d", user)
		}
	}
}

func (h *history) checkGate(t *rapid.T, before, g game.Game) {
	both := h.mayPlay(g.Challenger.ID) && h.mayPlay(g.Opponent.ID)
	switch {
	case g.Phase == game.Running && before.Phase != game.Running:
		require.True(t, both, "someone slipped past the gate")
		h.reached[fmt.Sprint("start ", before.Phase == game.Pending, g.Previous != 0, g.Arena != 0)]++
	case g.Phase == game.Pending:
		require.True(t, h.mayPlay(g.Challenger.ID) && !h.settings.Blocks(g.Opponent.ID), "a challenge outlived its right to stand")
		require.Equal(t, !h.settings.NoHints, g.Hints, "a challenge shows old terms")
	case g.Phase == game.Finished && g.Offer != board.Empty:
		require.True(t, both, "a rematch is offered by or to someone who may not play")
	case g.Ending == game.Disallowed:
		h.reached["challenge withdrawn"]++
	}
}

func TestInAnyHistoryBothPlayersPassTheGateAtEveryDoorAndErasingRemovesExactlyWhatItSays(t *testing.T) {
	db, err := store.Open(t.Context(), storagetest.SQLite(t))
	require.NoError(t, err)
	defer db.Close()
	tb := &table{t: t, ctx: t.Context(), now: noon}
	tb.Service = tb.replica(db)
	place, reached := hall, map[string]int{}

	seeded.Check(t, func(t *rapid.T) {
		place.Guild, place.Channel, tb.now = place.Guild+2, place.Channel+2, noon
		h := &history{table: tb, place: place, games: map[game.ID]game.Game{}, points: map[game.UserID]int{}, reached: reached}
		a, err := h.OpenArena(h.ctx, h.member(ann), ArenaRequest{Rules: board.Variants()[0], Duration: time.Hour}, nil)
		require.NoError(t, err)
		h.arena = a.ID
		t.Repeat(map[string]func(*rapid.T){
			"challenge": h.challenge, "accept": h.accept, "win": h.win, "win again": h.win, "rematch": h.rematch, "rematch again": h.rematch,
			"join": h.joinArena, "pair": h.pairArena, "settings": h.changeSettings, "erase": h.erase, "reset": h.reset, "": h.check,
		})
		for _, g := range h.games { // The next history has the same players.
			if g.Phase == game.Pending || g.Phase == game.Running {
				_, err := h.Act(h.ctx, g.ID, ann, game.Stop{}, nil)
				require.NoError(t, err)
			}
		}
	})
	const accepted, rematch, secondGame, paired = "start true false false", "start false false false", "start false true false", "start false false true"
	for _, event := range []string{accepted, rematch, secondGame, paired, "challenge withdrawn", "points erased", "offer reset"} {
		assert.NotZero(t, reached[event], event)
	}
}

func TestOneDamagedRowKeepsNoOtherGameFromEndingAndScoring(t *testing.T) {
	path := storagetest.SQLite(t)
	db, err := store.Open(t.Context(), path)
	require.NoError(t, err)
	defer db.Close()
	raw, err := sql.Open("sqlite3", path+"?_busy_timeout=5000")
	require.NoError(t, err)
	defer raw.Close()
	tb := &table{t: t, ctx: t.Context(), now: noon}
	tb.Service = tb.replica(db)
	place := hall

	seeded.Check(t, func(t *rapid.T) {
		place.Guild, place.Channel = place.Guild+2, place.Channel+2
		h := &history{table: tb, place: place, games: map[game.ID]game.Game{}, points: map[game.UserID]int{}, reached: map[string]int{}}
		rules := board.Variants()[rapid.IntRange(0, 1).Draw(t, "board")]
		a, err := h.OpenArena(h.ctx, h.member(ann), ArenaRequest{Rules: rules, Duration: time.Hour}, nil)
		require.NoError(t, err)
		h.arena = a.ID
		for _, user := range []game.UserID{ann, bob, cat, dan} {
			_, err := h.JoinArena(h.ctx, h.member(user), a.ID)
			require.NoError(t, err)
		}
		h.pairArena(t)
		anns, err := db.RunningGame(h.ctx, place.Channel, ann)
		require.NoError(t, err)
		if rapid.Bool().Draw(t, "it is the arena's last game") {
			others, err := h.GamesIn(h.ctx, place.Guild, slices.DeleteFunc([]game.UserID{bob, cat}, func(u game.UserID) bool { return anns.MarkOf(u) != board.Empty })[0])
			require.NoError(t, err)
			require.NoError(t, h.StopArena(h.ctx, a.ID))
			_, err = h.Act(h.ctx, others[0].ID, ann, game.Stop{}, nil)
			require.NoError(t, err)
		}

		_, err = raw.Exec(rapid.SampledFrom([]string{
			"UPDATE arenas SET rules = 'round' WHERE id = :arena",
			"UPDATE arena_players SET status = -1 WHERE arena_id = :arena",
			"DELETE FROM arenas WHERE id = :arena",
			"UPDATE games SET board = 'none' WHERE arena_id = :arena AND id <> :game",
			"UPDATE messages SET requests = '{' WHERE subject = :arena",
			"UPDATE jobs SET cutoff = 'never' WHERE subject = :arena",
			"UPDATE members SET roles = 'many' WHERE guild_id = :guild",
			"UPDATE guilds SET blocked = 'all' WHERE id = :guild",
		}).Draw(t, "damage"), sql.Named("arena", a.ID), sql.Named("game", anns.ID), sql.Named("guild", place.Guild))
		require.NoError(t, err)

		for err == nil {
			h.games = map[game.ID]game.Game{anns.ID: anns}
			h.win(t)
			last := h.load(anns)
			if anns, err = db.RunningGame(h.ctx, place.Channel, ann); err != nil {
				require.ErrorIs(t, err, game.ErrNoGame)
				require.Contains(t, []game.Scoring{game.Scored, game.OneSideOnly}, last.Scoring)
			}
		}
	})
}
