package game_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/internal/game"
	"tttbot/internal/testkit/seeded"
)

const ann, bob, cat, computer game.UserID = 1, 2, 3, 9

var noon = time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC)

func anyChallenge(t *rapid.T) game.Game {
	terms := game.Terms{
		Challenger:     ann,
		Opponent:       rapid.SampledFrom([]game.UserID{0, bob, computer}).Draw(t, "opponent"),
		ChallengerMark: rapid.SampledFrom([]board.Mark{board.X, board.O}).Draw(t, "side"),
		Clock:          time.Minute,
		Hints:          rapid.Bool().Draw(t, "hints"),
	}
	if terms.Opponent == computer {
		terms.Level = solver.Easy
	}
	g, err := game.New(1, rapid.SampledFrom(board.Variants()[:6]).Draw(t, "rules"), terms, time.Minute, noon)
	require.NoError(t, err)
	return g
}

// anyAction favours what keeps a game going, or few would get far.
func anyAction(t *rapid.T, g game.Game) (game.UserID, game.Action) {
	move := game.Move{Cell: board.Cell{Row: rapid.IntRange(0, 3).Draw(t, "row"), Col: rapid.IntRange(0, 3).Draw(t, "col")}}
	switch likely := rapid.IntRange(0, 9).Draw(t, "kind") < 8; {
	case likely && g.Phase == game.Pending:
		return bob, game.Accept{}
	case likely && g.Phase == game.Running:
		return g.Mover(), move
	}
	return rapid.SampledFrom([]game.UserID{ann, bob, cat}).Draw(t, "user"), rapid.SampledFrom([]game.Action{
		move, game.OfferDraw{}, game.Undo{}, game.TakeHint{}, game.OfferRematch{Wait: time.Minute}, game.Accept{}, game.Resign{},
		game.Decline{}, game.Cancel{}, game.Replace{}, game.PlayComputer{Computer: computer, Level: solver.Hard},
	}).Draw(t, "action")
}

func TestAnySequenceOfActionsKeepsAGameSound(t *testing.T) {
	endings := map[game.Ending]bool{}
	seeded.Check(t, func(t *rapid.T) {
		for range 5 {
			endings[liveOneLife(t).Ending] = true
		}
	})
	for _, ending := range []game.Ending{game.Completed, game.Blocked, game.Resigned, game.TimedOut, game.CalledOff, game.Lapsed} {
		assert.True(t, endings[ending], "no sequence reached ending %d", ending)
	}
}

func liveOneLife(t *rapid.T) game.Game {
	g, now := anyChallenge(t), noon
	for range 50 {
		before := g
		if rapid.IntRange(0, 59).Draw(t, "wait") == 30 {
			now = now.Add(time.Minute)
			g = g.Tick(now)
			require.True(t, g.Phase != game.Pending && (g.Phase != game.Running || g.ComputerToMove()), "a deadline was missed")
		} else {
			now = now.Add(time.Millisecond)
			g = act(t, g, now)
		}
		requireSound(t, before, g)
	}
	return g
}

func act(t *rapid.T, g game.Game, now time.Time) game.Game {
	by, action := anyAction(t, g)
	click := game.Seen{Step: g.Step, Action: action}
	next, err := game.Apply(g, by, click, now)
	require.Equal(t, err, game.Check(g, by, click))
	if err != nil {
		require.Equal(t, g, next, "a refusal changes nothing")
		return g
	}

	require.NotEqual(t, board.Empty, next.MarkOf(by), "an onlooker changed the game")
	again, _ := game.Apply(next, by, click, now)
	require.Equal(t, next, again, "the same click twice does no more than once")
	if _, moved := action.(game.Move); !moved && g.Phase == game.Running && next.Phase == game.Running {
		require.Equal(t, g.Deadline, next.Deadline, "only a move resets the clock")
	}
	return next
}

func requireSound(t *rapid.T, before, g game.Game) {
	position := g.Board.Position()
	require.GreaterOrEqual(t, g.Phase, before.Phase)
	require.Equal(t, g.Phase >= game.Finished, g.Ending != game.NotEnded)
	require.Equal(t, g.Ending == game.Completed || g.Ending == game.Resigned || g.Ending == game.TimedOut, g.Winner != board.Empty)
	require.Equal(t, g.Ending == game.Completed, position.Outcome().Winner() != board.Empty)
	require.Equal(t, g.Ending == game.Blocked, position.Unwinnable())
	require.True(t, g.Phase == game.Finished || !g.Due().IsZero(), "unfinished business never expires")
	require.True(t, g.Step > before.Step || g.Board == before.Board && g.Phase == before.Phase, "old buttons stayed live")
	if before.Ending != game.NotEnded {
		require.Equal(t, []any{before.Ending, before.Winner, before.Board}, []any{g.Ending, g.Winner, g.Board}, "a result changed")
	}
}

func TestRedrawsGiveUpAfterAFewTries(t *testing.T) {
	g := game.Game{Phase: game.Finished, Display: game.Display{Message: 1}}
	assert.False(t, g.BeginRedraw(noon).Redrawing(), "the bot cannot edit here")

	g.Place.Editable = true
	tries := 0
	for g = g.BeginRedraw(noon); g.Redrawing() && tries < 100; g = g.BeginRedraw(noon) {
		assert.True(t, g.Due().After(noon))
		tries++
	}
	assert.Equal(t, 5, tries)
	assert.Zero(t, g.Due())
}

func TestAListOfAllowedIdsHoldsEachOnceUpToItsLimit(t *testing.T) {
	var list []game.RoleID
	for id := range game.RoleID(game.MaxAllowed) {
		for range 2 {
			var err error
			list, err = game.ListEdit[game.RoleID]{Add: id + 1}.Apply(list)
			require.NoError(t, err)
		}
	}
	_, err := game.ListEdit[game.RoleID]{Add: 99}.Apply(list)
	require.ErrorIs(t, err, game.ErrListFull)

	list, err = game.ListEdit[game.RoleID]{Clear: true, Add: 99}.Apply(list)
	require.NoError(t, err)
	assert.Equal(t, []game.RoleID{99}, list)
}

func TestEmojiAreReadAsDiscordSendsThem(t *testing.T) {
	for _, text := range []string{"❌", " ⭕ ", "1️⃣", "👩🏽‍🚀", "🇳🇱", "<:cross:123>", "<a:spin_2:456>"} {
		_, err := game.ParseEmoji(text, "")
		assert.NoError(t, err, text)
	}
	for _, text := range []string{"X", ":x:", "❌ ⭕", "<@123>", "**❌**", "<:cross:123> hi"} {
		_, err := game.ParseEmoji("", text)
		assert.ErrorIs(t, err, game.ErrBadEmoji, text)
	}
}
