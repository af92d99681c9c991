package effects_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/internal/arena"
	"tttbot/internal/effects"
	"tttbot/internal/game"
	"tttbot/internal/score"
	"tttbot/internal/testkit/seeded"
)

const ann, bob game.UserID = 1, 2

var noon = time.Date(2026, time.December, 25, 12, 0, 0, 0, time.UTC)

// day is what a database would hold after ann and bob's games on one day. A copy can go on differently.
type day struct {
	facts              effects.Facts
	game               game.Game
	annsGain, bobsGain int
	// finished are the games of the present match, each with what it was paid.
	finished []game.Game
}

func (d day) points(user game.UserID) int {
	return map[game.UserID]int{ann: d.annsGain, bob: d.bobsGain}[user]
}

func (d day) over() bool { return d.game.Phase == game.Finished }

// store takes a change to the present game, and moves on to the match's next game if one starts.
func (d day) store(before, after game.Game) day {
	d.facts.NextID++
	e := effects.Of(effects.Change{Before: before, After: after}, d.facts, noon)
	d.game, d.facts.PairGames = e.Game, d.facts.PairGames+e.PairGames
	if e.Arena.ID != 0 {
		d.facts.Arena = e.Arena
	}
	for _, r := range e.Records {
		if r.Player.ID == ann {
			d.annsGain += r.Points
		} else {
			d.bobsGain += r.Points
		}
	}
	if e.Game.Phase == game.Finished {
		d.finished = append(slices.Clip(d.finished), e.Game)
	}
	for _, next := range e.Others {
		d = d.store(next.Before, next.After)
	}
	return d
}

func (d day) do(t *rapid.T, by game.UserID, action game.Action) day {
	next, err := game.Apply(d.game, by, action, noon)
	require.NoError(t, err)
	return d.store(d.game, next)
}

func newDay(used int) day {
	return day{facts: effects.Facts{PairGames: used, NextID: 100, Gate: game.Gate{DefaultClock: time.Minute, Now: noon}}}
}

func anyRules(t *rapid.T) board.Rules {
	rules, err := board.ParseRules(rapid.SampledFrom([]string{"3x3/3", "3x4/3", "4x4/L"}).Draw(t, "rules"))
	require.NoError(t, err)
	return rules
}

// startMatch begins a match on fair terms, with the gains counted from nothing.
func (d day) startMatch(t *rapid.T) day {
	rules := anyRules(t)
	chosen := game.Choices{Games: rapid.IntRange(1, game.MaxMatchGames).Draw(t, "games"), Swap: rapid.Bool().Draw(t, "swap")}
	return d.start(t, 1, rules, game.Terms{
		Challenger: game.Person{ID: ann}, Opponent: game.Person{ID: bob}, Chosen: chosen.MadeFairOn(rules),
		ChallengerMark: rapid.SampledFrom([]board.Mark{board.X, board.O}).Draw(t, "side"),
	})
}

func (d day) start(t *rapid.T, id game.ID, rules board.Rules, terms game.Terms) day {
	g, err := d.facts.Gate.Start(id, board.NewGame(rules), terms)
	require.NoError(t, err)
	d.annsGain, d.bobsGain, d.finished = 0, 0, nil
	return d.store(game.Game{}, g)
}

// startPairing begins the only pairing of an arena.
func (d day) startPairing(t *rapid.T) day {
	a, err := arena.New(1, game.Place{}, anyRules(t), time.Hour, noon.Add(-time.Minute))
	require.NoError(t, err)
	for _, user := range rapid.Permutation([]game.UserID{ann, bob}).Draw(t, "order of joining") {
		a, err = a.Join(game.Person{ID: user}, noon.Add(-time.Minute))
		require.NoError(t, err)
	}
	a, pairings := a.Advance(noon, arena.Limits{Pairings: 1}, func() game.ID { return 1 })
	d.facts.Arena = a
	return d.start(t, 1, a.Rules, a.Terms(pairings[0]))
}

func (d day) arenaPoints(user game.UserID) int {
	p, _ := d.facts.Arena.Player(user)
	return p.Points()
}

// playGame takes the present game to a result. Each of the hinted first takes a hint.
func (d day) playGame(t *rapid.T, hinted ...game.UserID) day {
	for !d.game.BothMoved() {
		mover, free := d.game.Mover().ID, slices.Collect(d.game.Board.Position().Grid().Cells(board.Empty).All())
		if slices.Contains(hinted, mover) {
			d = d.do(t, mover, game.TakeHint{})
		}
		if d.game.CanSwap() && rapid.Bool().Draw(t, "swaps") {
			d = d.do(t, mover, game.Swap{})
		} else {
			d = d.do(t, mover, game.Move{Cell: free[0]})
		}
	}
	loser := rapid.SampledFrom([]game.UserID{ann, bob, 0}).Draw(t, "loser")
	if loser == 0 && d.game.Arena == 0 {
		return d.do(t, ann, game.OfferDraw{}).do(t, bob, game.OfferDraw{})
	}
	return d.do(t, max(loser, ann), game.Resign{})
}

func (d day) playMatch(t *rapid.T) day {
	for !d.over() {
		d = d.playGame(t)
	}
	return d
}

// playPart plays some of the match's games. It reports false if that ended the match.
func (d day) playPart(t *rapid.T) (day, bool) {
	for n := rapid.IntRange(0, 3).Draw(t, "games played"); n > 0 && !d.over(); n-- {
		d = d.playGame(t)
	}
	return d, !d.over()
}

func wins(games []game.Game, user game.UserID) int {
	return len(slices.DeleteFunc(slices.Clone(games), func(g game.Game) bool { return g.Winner != g.MarkOf(user) }))
}

func other(user game.UserID) game.UserID { return ann + bob - user }

// often checks a property on enough histories to reach its rare cases, and requires that some reached its assertion.
func often(t *testing.T, property func(*rapid.T) (reached bool)) {
	t.Helper()
	reached := 0
	seeded.Check(t, func(t *rapid.T) {
		for range 10 {
			if property(t) {
				reached++
			}
		}
	})
	assert.Greater(t, reached, 20)
}

func TestALevelMatchPaysBothAlikeWhateverIsLeftOfTheDaysLimit(t *testing.T) {
	often(t, func(t *rapid.T) bool {
		d := newDay(rapid.IntRange(0, score.PairGamesPerDay).Draw(t, "used")).startMatch(t).playMatch(t)
		if wins(d.finished, ann) != wins(d.finished, bob) {
			return false
		}
		require.Equal(t, d.annsGain, d.bobsGain)
		return d.annsGain >= score.WinPoints
	})
}

func TestALevelPairingSharesThePlaceInAnArena(t *testing.T) {
	often(t, func(t *rapid.T) bool {
		d := newDay(0).startPairing(t).playMatch(t)
		level := wins(d.finished, ann) == wins(d.finished, bob)
		require.Equal(t, level, d.game.ArenaPlaces == game.BySide[int]{X: 1, O: 1})
		return level
	})
}

func TestOnlyAMatchsLastGamePaysAndNobodyGetsMoreThanThreeWinsADayFromOnePerson(t *testing.T) {
	often(t, func(t *rapid.T) bool {
		d, total := newDay(0), 0
		for range 5 {
			d = d.startMatch(t).playMatch(t)
			total += d.annsGain
			for _, g := range d.finished[:len(d.finished)-1] {
				require.Zero(t, g.Points)
			}
		}
		require.LessOrEqual(t, total, score.PairGamesPerDay*score.WinPoints)
		return total == score.PairGamesPerDay*score.WinPoints
	})
}

// leave has user walk away from the present game, before anyone has moved, in any of the ways that there are.
func (d day) leave(t *rapid.T, user game.UserID) day {
	if way := rapid.SampledFrom([]game.Action{game.Abort{}, game.Resign{Match: true}, nil}).Draw(t, "way"); way != nil {
		return d.do(t, user, way)
	}
	if d.game.Mover().ID != user {
		d = d.do(t, other(user), game.Move{})
	}
	late := noon.Add(time.Minute)
	return d.store(d.game, d.game.TurnShown(noon).Tick(late).BoardShown(late, late))
}

func TestLeavingNeverPaysAndNeverHurtsTheOther(t *testing.T) {
	often(t, func(t *rapid.T) bool {
		d, running := newDay(rapid.IntRange(0, 2).Draw(t, "used")).startMatch(t).playPart(t)
		if !running || len(d.finished) == 0 {
			return false
		}
		leaver := rapid.SampledFrom([]game.UserID{ann, bob}).Draw(t, "leaver")
		left, stayed := d.leave(t, leaver), d.playMatch(t)
		require.True(t, left.over())
		require.LessOrEqual(t, left.points(leaver), stayed.points(leaver))
		require.Equal(t, map[game.UserID]game.MatchResult{ann: game.OpponentWonMatch, bob: game.ChallengerWonMatch}[leaver], left.game.MatchResult())

		// The other gets at least what winning each remaining game would have paid.
		for !d.over() {
			d = d.do(t, d.game.Mover().ID, game.Move{})
			d = d.do(t, d.game.Mover().ID, game.Move{Cell: board.Cell{Row: 1}}).do(t, leaver, game.Resign{})
		}
		require.GreaterOrEqual(t, left.points(other(leaver)), d.points(other(leaver)))
		return true
	})
}

func TestLeavingAnArenaPairingLosesItEvenInItsFirstGame(t *testing.T) {
	often(t, func(t *rapid.T) bool {
		d, running := newDay(0).startPairing(t).playPart(t)
		if !running {
			return false
		}
		leaver := rapid.SampledFrom([]game.UserID{ann, bob}).Draw(t, "leaver")
		left, stayed := d.leave(t, leaver), d.playMatch(t)
		require.LessOrEqual(t, left.arenaPoints(leaver), stayed.arenaPoints(leaver))
		require.GreaterOrEqual(t, left.arenaPoints(other(leaver)), stayed.arenaPoints(other(leaver)))
		if len(d.finished) == 0 {
			require.Zero(t, left.annsGain+left.bobsGain, "the leaderboard pays for no match in which nothing was played")
		}
		return true
	})
}

func TestNobodyKeepsPointsFromTheStrongSideAlone(t *testing.T) {
	often(t, func(t *rapid.T) bool {
		d := newDay(0).startMatch(t)
		strong, rules, chosen := d.game.Mover().ID, d.game.Board.Rules(), d.game.Chosen
		if chosen.Swap {
			strong = other(strong)
		}
		if (game.Choices{Swap: chosen.Swap}).FairOn(rules) {
			return false
		}
		switch rapid.IntRange(0, 2).Draw(t, "how it is cut short") {
		case 0:
			d.facts.Gate.Settings.Blocked = []game.UserID{rapid.SampledFrom([]game.UserID{ann, bob}).Draw(t, "blocked")}
			d = d.playGame(t)
			require.Equal(t, game.MatchDisallowed, d.game.MatchResult())
		case 1:
			d = d.playGame(t).do(t, 0, game.Stop{})
		default:
			d = d.playGame(t).leave(t, strong)
		}
		require.Less(t, d.points(strong), score.WinPoints)
		require.GreaterOrEqual(t, d.points(other(strong)), score.WinPoints*wins(d.finished[:1], other(strong)))
		return wins(d.finished[:1], strong) == 1
	})
}

func TestOnlyGamesThatScoreUseUpTheDaysLimit(t *testing.T) {
	often(t, func(t *rapid.T) bool {
		used := rapid.IntRange(0, score.PairGamesPerDay).Draw(t, "used")
		d := newDay(used).startMatch(t)
		require.Equal(t, used < score.PairGamesPerDay, d.game.ForPoints(), "only a game that can score warns of a hint's cost")
		for !d.over() {
			d = d.playGame(t, rapid.SliceOfN(rapid.SampledFrom([]game.UserID{ann, bob}), 0, 3).Draw(t, "hinted")...)
		}
		scoring := slices.DeleteFunc(d.finished, func(g game.Game) bool {
			paid := func(m board.Mark) bool { return g.Winner != m.Opponent() && !g.Hinted.Of(m) }
			return used == score.PairGamesPerDay || !paid(board.X) && !paid(board.O)
		})
		require.Equal(t, used+len(scoring), d.facts.PairGames)
		require.Equal(t, len(scoring) == 0, d.annsGain+d.bobsGain == 0)
		return len(scoring) == 0 && used == 0
	})
}

func TestHelpIsMarkedInTheRecordsAndARetryStartsNoSeries(t *testing.T) {
	often(t, func(t *rapid.T) bool {
		start, err := board.ParseGame(rapid.SampledFrom([]string{"3x3/3", "3x3/3 c3 c2"}).Draw(t, "start"))
		require.NoError(t, err)
		terms := game.Terms{Challenger: game.Person{ID: ann}, Opponent: game.Person{ID: bob}, ChallengerMark: board.X, Level: solver.Hard}
		d := newDay(0)
		d.game, err = d.facts.Gate.Start(1, start, terms)
		require.NoError(t, err)
		help := rapid.SampledFrom([]game.Action{nil, game.TakeHint{}, game.Undo{}}).Draw(t, "help")
		d = d.do(t, ann, game.Move{}).do(t, bob, game.Move{Cell: board.Cell{Row: 1}})
		if help != nil {
			d = d.do(t, ann, help)
		}
		won, err := game.Apply(d.game, bob, game.Resign{}, noon)
		require.NoError(t, err)

		want, series := game.Won, game.Series{Games: 1, ChallengerWins: 1}
		if start.Len() > 0 {
			want, series = game.Void, game.Series{}
		} else if help != nil {
			want = game.WonWithHelp
		}
		records := effects.Of(effects.Change{Before: d.game, After: won}, d.facts, noon).Records
		require.Equal(t, []game.Record{{Player: terms.Challenger, Opponent: bob, Outcome: want}}, records)
		require.Equal(t, series, won.NextTerms().Earlier)
		return want == game.WonWithHelp
	})
}

func TestAMoveWritesNoSeatRecordOrJob(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		shown := newDay(0).startMatch(t).game.TurnShown(noon)
		moved, err := game.Apply(shown, shown.Mover().ID, game.Move{}, noon)
		require.NoError(t, err)
		e := effects.Of(effects.Change{Before: shown, After: moved}, effects.Facts{}, noon)
		require.Len(t, e.Messages, 1)
		require.Equal(t, effects.Effects{Game: moved, Messages: e.Messages}, e)
	})
}
