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
		Opponent:       game.Person{ID: rapid.SampledFrom([]game.UserID{0, bob, computer}).Draw(t, "opponent")},
		ChallengerMark: rapid.SampledFrom([]board.Mark{board.X, board.O}).Draw(t, "side"),
		Chosen:         game.Choices{NoHints: rapid.Bool().Draw(t, "no hints"), Swap: rapid.Bool().Draw(t, "swap")},
	}
	if terms.Opponent.ID == computer {
		terms.Level = solver.Easy
	}
	g, err := gateAt(noon).Challenge(1, board.NewGame(rapid.SampledFrom(board.Variants()[:6]).Draw(t, "rules")), terms, member(ann))
	require.NoError(t, err)
	return g
}

func gateAt(now time.Time) game.Gate {
	return game.Gate{DefaultClock: time.Minute, ChallengeTime: time.Minute, Now: now}
}

func member(user game.UserID) game.Member { return game.Member{Person: game.Person{ID: user}} }

// anyAction favours what keeps a game going, or few would get far.
func anyAction(t *rapid.T, g game.Game) (game.UserID, game.Action) {
	move := game.Move{Cell: board.Cell{Row: rapid.IntRange(0, 3).Draw(t, "row"), Col: rapid.IntRange(0, 3).Draw(t, "col")}}
	if rapid.IntRange(0, 9).Draw(t, "kind") < 8 && g.Phase == game.Running {
		return g.Mover().ID, move
	}
	return rapid.SampledFrom([]game.UserID{ann, bob, cat}).Draw(t, "user"), rapid.SampledFrom([]game.Action{
		move, game.OfferDraw{}, game.Undo{}, game.TakeHint{}, game.OfferRematch{Wait: time.Minute}, game.Swap{},
		game.Resign{}, game.Abort{}, game.Decline{}, game.Cancel{},
	}).Draw(t, "action")
}

func TestAnySequenceOfActionsKeepsAGameSound(t *testing.T) {
	endings := map[game.Ending]bool{}
	seeded.Check(t, func(t *rapid.T) {
		for range 5 {
			endings[liveOneLife(t).Ending] = true
		}
	})
	for _, ending := range []game.Ending{game.Completed, game.Unwinnable, game.Resigned, game.TimedOut, game.CalledOff, game.Expired, game.Aborted} {
		assert.True(t, endings[ending], "no sequence reached ending %d", ending)
	}
}

func liveOneLife(t *rapid.T) game.Game {
	g, now := anyChallenge(t).TurnShown(noon), noon
	for range 50 {
		before := g
		switch {
		case rapid.IntRange(0, 59).Draw(t, "wait") == 30:
			now = now.Add(time.Minute)
			g = g.Tick(now).BoardShown(now, now)
			require.True(t, g.Phase != game.Pending && (g.Phase != game.Running || g.ComputerToMove()), "a deadline was missed")
		case g.Phase == game.Pending && rapid.IntRange(0, 9).Draw(t, "accept") < 8:
			var err error
			g, err = gateAt(now).Accept(g, g.Step, member(bob))
			require.NoError(t, err)
		default:
			now = now.Add(time.Millisecond)
			g = act(t, g, now)
		}
		g = g.TurnShown(now)
		requireSound(t, before, g)
	}
	return g
}

func act(t *rapid.T, g game.Game, now time.Time) game.Game {
	by, action := anyAction(t, g)
	click := game.IfUnchanged{Step: g.Step, Action: action}
	next, err := game.Apply(g, by, click, now)
	require.Equal(t, err, game.Check(g, by, click))
	if err != nil {
		require.Equal(t, g, next, "a refusal changes nothing")
		return g
	}

	require.NotEqual(t, board.Empty, next.MarkOf(by), "an onlooker changed the game")
	again, _ := game.Apply(next, by, click, now)
	require.Equal(t, next, again, "the same click twice does no more than once")
	if _, moved := action.(game.Move); !moved && action != (game.Swap{}) && g.Phase == game.Running && next.Phase == game.Running {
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
	require.Equal(t, g.Ending == game.Unwinnable, position.Unwinnable())
	require.True(t, g.Phase == game.Finished || !g.Due().IsZero(), "unfinished business never expires")
	require.True(t, g.Step > before.Step || g.Board == before.Board && g.Phase == before.Phase, "old buttons stayed live")
	require.True(t, g.BothMoved() || !before.BothMoved(), "the game could be aborted again")
	for _, user := range g.People() {
		require.True(t, g.Hinted.Of(g.MarkOf(user)) || !before.Hinted.Of(before.MarkOf(user)), "a hint did not follow its taker")
	}
	if before.Ending != game.NotEnded {
		require.Equal(t, []any{before.Ending, before.Winner, before.Board}, []any{g.Ending, g.Winner, g.Board}, "a result changed")
	}
}

func TestThePingThatStartsAGameStaysThroughItsMoves(t *testing.T) {
	terms := game.Terms{Challenger: game.Person{ID: ann}, Opponent: game.Person{ID: bob}, ChallengerMark: board.X}
	g, err := gateAt(noon).Start(1, board.NewGame(board.Variants()[0]), terms, ann, bob)
	require.NoError(t, err)
	assert.Zero(t, g.CurrentPing(), "the ping waits for the board")

	for col := range 3 {
		g = g.TurnShown(noon)
		assert.Equal(t, 1, g.CurrentPing())
		g, err = game.Apply(g, g.Mover().ID, game.Move{Cell: board.Cell{Col: col}}, noon)
		require.NoError(t, err)
		assert.Equal(t, 1, g.CurrentPing(), "the ping would be deleted and posted again")
	}

	g, err = game.Apply(g, ann, game.Resign{}, noon)
	require.NoError(t, err)
	assert.Zero(t, g.CurrentPing())
}

func TestAListOfAllowedIdsHoldsEachOnceUpToItsLimit(t *testing.T) {
	var list []game.RoleID
	for id := range game.RoleID(game.MaxAllowed) {
		for range 2 {
			var err error
			list, err = game.ListEdit[game.RoleID]{Add: id + 1}.Apply(list, game.MaxAllowed)
			require.NoError(t, err)
		}
	}
	_, err := game.ListEdit[game.RoleID]{Add: 99}.Apply(list, game.MaxAllowed)
	require.ErrorIs(t, err, game.ErrListFull)

	list, err = game.ListEdit[game.RoleID]{Clear: true, Add: 99}.Apply(list, game.MaxAllowed)
	require.NoError(t, err)
	assert.Equal(t, []game.RoleID{99}, list)
}
