package commands_test

import (
	"database/sql"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/commands/view"
	discord "tttbot/internal/fakediscord"
	"tttbot/internal/game"
	"tttbot/internal/notation"
	"tttbot/internal/puzzle"
	"tttbot/internal/search"
)

const oneDay = 24 * time.Hour

// todaysPuzzle is the puzzle of the day on which every stage starts.
var todaysPuzzle = puzzle.Daily(puzzle.DayOf(noon))

// skipDays moves the bot's clock forward, without making the test live through the time between.
func (s *stage) skipDays(days int) { s.clockError.Add(int64(days) * int64(oneDay)) }

// shownPosition reads a puzzle's board as its user sees it.
func (s *stage) shownPosition(m discord.Message) board.Position {
	s.t.Helper()
	var rows []string
	for _, row := range m.Rows() {
		if !strings.HasPrefix(row[0].CustomID, string(view.PuzzleMove)+":") {
			break
		}
		var marks strings.Builder
		for _, cell := range row {
			mark := strings.TrimSuffix(cell.Label, "•")
			if mark != "X" && mark != "O" {
				mark = "."
			}
			marks.WriteString(mark)
		}
		rows = append(rows, marks.String())
	}
	goal := "L"
	if before, _, isLine := strings.Cut(m.Text(), " in a row"); isLine && !strings.Contains(m.Text(), "make an L") {
		goal = before[len(before)-1:]
	}
	shown, err := notation.Parse(fmt.Sprintf("%dx%d/%s %s", len(rows), len(rows[0]), goal, strings.Join(rows, "/")))
	require.NoError(s.t, err, m)
	return shown.Start
}

func (s *stage) puzzleMoves(m discord.Message) []solver.Move {
	s.t.Helper()
	moves, err := solver.Solve(s.t.Context(), s.shownPosition(m))
	require.NoError(s.t, err)
	return moves
}

func (s *stage) rightMove(m discord.Message) string {
	return puzzle.Best(s.puzzleMoves(m)).Cell.String()
}

// wrongMove returns the name of a cell that has the given verdict and is not the best, if there is one.
func (s *stage) wrongMove(m discord.Message, verdict solver.Verdict) (string, bool) {
	moves := s.puzzleMoves(m)
	n := slices.IndexFunc(moves, func(move solver.Move) bool {
		return move.Value.Verdict == verdict && move.Value != puzzle.Best(moves).Value
	})
	return moves[max(n, 0)].Cell.String(), n >= 0
}

// solve plays a puzzle's best moves to the end.
func (s *stage) solve(who discord.Client, m discord.Message) discord.Message {
	s.t.Helper()
	for range puzzle.MaxLength {
		if m = s.private(who.Click(m, s.rightMove(m))); strings.Contains(m.Text(), "solved") {
			return m
		}
	}
	require.Fail(s.t, "the puzzle was not solved", m)
	return m
}

func (s *stage) solveDaily(who discord.Client) discord.Message {
	s.t.Helper()
	return s.solve(who, s.private(who.Slash("/ttt puzzle")))
}

// holdSearchCores keeps every core of the large queue busy, on a stage with slow searches.
func (s *stage) holdSearchCores() {
	finished := s.duel("").play(xWins)
	for range runtime.GOMAXPROCS(0) {
		s.join("cat").Click(finished.board, "Review")
	}
	s.settle()
}

func TestTheDailyPuzzleIsTheSameForEveryoneAndIsSolvedMoveByMove(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		ann := s.join("ann")
		m := s.private(ann.Slash("/ttt puzzle"), "Daily puzzle for 2026-12-25", fmt.Sprintf("X to move and win in %d", todaysPuzzle.Length))
		require.Equal(t, todaysPuzzle.Position, s.shownPosition(m))
		assert.Equal(t, m.String(), s.private(s.join("bob").Slash("/ttt puzzle")).String())

		for left := todaysPuzzle.Length - 1; left > 0; left-- {
			cell := s.rightMove(m)
			m = s.private(ann.Click(m, cell), "**"+cell+"** is right", fmt.Sprintf("win in %d", left))
			assert.Contains(t, m.String(), "[O•]")
			assert.NotContains(t, m.Text(), "solved")
		}
		m = s.private(ann.Click(m, s.rightMove(m)), "solved on the first try", "**Puzzle streak:** 1 day")
		assert.Equal(t, board.XWins, s.shownPosition(m).Outcome())
		for _, cell := range slices.Concat(m.Rows()[:todaysPuzzle.Position.Rules().Rows()]...) {
			assert.True(t, cell.Disabled, cell.Label)
		}
		assert.Equal(t, m.String(), s.private(ann.Slash("/ttt puzzle")).String())
		assert.Empty(t, s.public(s.channel))
	})
}

func TestAPuzzleTakesNoSeatAndScoresNoPoints(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann := s.join("ann")
		m := s.private(ann.Slash("/ttt puzzle"))
		s.duelOf(ann, s.join("bob"), "").play("b2")
		s.solve(ann, m)
		assert.Contains(t, s.answer(ann.Slash("/ttt leaderboard")).Text(), "Nobody is here yet")
	})
}

func TestAWrongMoveShowsItsRefutationAndAllowsAnotherTry(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		unseen := map[solver.Verdict]string{solver.Win: "wins too slowly", solver.Draw: "holds the draw", solver.Loss: "lets O win: **X"}
		ann := s.join("ann")
		for day := 0; len(unseen) > 0; day++ {
			require.Less(t, day, 14, "no puzzle had these wrong moves: %v", unseen)
			m, tries := s.private(ann.Slash("/ttt puzzle")), 1
			for !strings.Contains(m.Text(), "solved") {
				for verdict, refutation := range unseen {
					if cell, exists := s.wrongMove(m, verdict); exists {
						before := s.shownPosition(m)
						m = s.private(ann.Click(m, cell), "**"+cell+"**", refutation, "Try again")
						assert.Equal(t, before, s.shownPosition(m))
						assert.Equal(t, m.String(), s.private(ann.Slash("/ttt puzzle")).String(), "it is stored")
						tries++
						delete(unseen, verdict)
					}
				}
				m = s.private(ann.Click(m, s.rightMove(m)))
			}
			if tries > 1 {
				assert.Contains(t, m.Text(), fmt.Sprintf("solved in %d tries", tries))
			}
			s.skipDays(1)
		}
	})
}

func TestGivingUpShowsTheSolutionAndEndsTheDaysPuzzle(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		ann := s.join("ann")
		open := s.private(ann.Slash("/ttt puzzle"))
		m := s.private(ann.Click(s.private(ann.Click(open, "Give up")), "Yes, give up"), "**The solution:** **X\u00a0"+s.rightMove(open)+"** → O")
		assert.Equal(t, board.XWins, s.shownPosition(m).Outcome())
		assert.Equal(t, todaysPuzzle.Length, strings.Count(m.Text(), "**X\u00a0"))
		assert.NotContains(t, m.String(), "solved")
		assert.NotContains(t, m.String(), "Share")

		assert.Equal(t, m.String(), s.private(ann.Click(open, s.rightMove(open))).String())
		s.private(ann.Slash("/ttt stats"), "0 solved · today's was given up")
	})
}

func TestDoubleAndStaleClicksInAPuzzleAreHarmless(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		ann := s.join("ann")
		old := s.private(ann.Slash("/ttt puzzle"))
		cell := s.rightMove(old)
		first, second := ann.Click(old, cell), ann.Click(old, cell)
		s.private(first)
		m := s.private(second, "**"+cell+"** is right", fmt.Sprintf("win in %d", todaysPuzzle.Length-1))

		assert.Equal(t, m.String(), s.private(ann.Click(old, "Give up")).String())
		s.private(ann.Click(m, "X"), "That cell is taken")
		assert.Contains(t, s.solve(ann, m).Text(), "on the first try")
	})
}

func TestProgressAndTheStreakSurviveRestartsAndMidnight(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		ann := s.join("ann")
		assert.NotContains(t, s.private(ann.Slash("/ttt stats")).Text(), "uzzle")
		m := s.private(ann.Slash("/ttt puzzle"))
		m = s.private(ann.Click(m, s.rightMove(m)))
		s.kill(time.Minute)
		assert.Equal(t, m.String(), s.private(ann.Slash("/ttt puzzle")).String())
		s.private(ann.Slash("/ttt stats"), "0 solved · today's is in progress")

		s.restart(13 * time.Hour)
		assert.Contains(t, s.solve(ann, m).Text(), "Daily puzzle for 2026-12-25")
		s.private(ann.Slash("/ttt stats"), "1 solved · today's is not started", "**Puzzle streak:** 1 day")
		assert.Contains(t, s.solveDaily(ann).Text(), "**Puzzle streak:** 2 days")
		s.private(s.join("bob").Slash("/ttt stats user:"+ann.User.Mention()), "2 solved · today's is solved", "2 days · longest: 2 days")

		s.skipDays(2)
		s.private(ann.Slash("/ttt stats"), "**Puzzle streak:** 0 days · longest: 2 days")
	})
}

func TestADamagedPuzzleStartsAfresh(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		ann := s.join("ann")
		fresh := s.private(ann.Slash("/ttt puzzle"))
		s.private(ann.Click(fresh, s.rightMove(fresh)), "is right")

		s.stop()
		db, err := sql.Open("sqlite3", s.source)
		require.NoError(t, err)
		_, err = db.ExecContext(t.Context(), "UPDATE puzzles SET moves = 'nonsense'")
		require.NoError(t, err)
		require.NoError(t, db.Close())
		s.start()
		assert.Equal(t, fresh.String(), s.private(ann.Slash("/ttt puzzle")).String())
	})
}

func TestForgetErasesOnesOwnPuzzlesAndOldButtonsDoNotBringThemBack(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		ann, bob := s.join("ann"), s.join("bob")
		solved, practice := s.solveDaily(ann), s.private(ann.Slash("/ttt puzzle length:2"))
		s.solveDaily(bob)
		s.private(ann.Click(s.private(ann.Slash("/ttt forget"), "puzzles"), "Yes, erase"))

		s.private(ann.Click(solved, "Share"), "no longer stored")
		s.private(ann.Click(practice, "Give up"), "no longer stored")
		for _, day := range []puzzle.Day{puzzle.Practice, puzzle.DayOf(noon)} {
			_, err := s.store.Attempt(t.Context(), id[game.UserID](ann.User.ID), day)
			assert.ErrorIs(t, err, puzzle.ErrNotFound)
		}
		s.private(bob.Slash("/ttt stats"), "1 solved")
	})
}

func TestASharedResultGivesNothingAwayAndLetsOthersTry(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		ann, bob, cat := s.join("ann"), s.join("bob"), s.join("cat")
		solved := s.solveDaily(ann)
		first, second := ann.Click(solved, "Share"), ann.Click(solved, "Share")
		assert.Contains(t, s.answer(first).Text()+s.answer(second).Text(), "just shared")
		require.Len(t, s.public(s.channel), 1)
		shared := s.latest()
		assert.Contains(t, shared.Text(), named(ann)+" solved it in 1 try")
		assert.NotRegexp(t, `\b[a-e][1-5]\b`, shared.String())
		assert.Empty(t, shared.Pings)

		assert.Equal(t, todaysPuzzle.Position, s.shownPosition(s.private(bob.Click(shared, "Try this puzzle"), "Daily puzzle")))

		s.skipDays(1)
		missed := s.private(cat.Click(shared, "Try this puzzle"), "Practice puzzle")
		assert.Equal(t, todaysPuzzle.Position, s.shownPosition(missed))
		s.solve(cat, missed)
		assert.NotContains(t, s.private(cat.Slash("/ttt stats")).Text(), "uzzle", "a missed day cannot be made up")
		assert.False(t, s.answer(ann.Click(solved, "Share")).Ephemeral())
	})
}

func TestSharingAPuzzleFollowsTheServersLanguageAndChannels(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t)
		other := s.AddChannel(discord.Channel{Guild: s.guild, Name: "puzzles"})
		s.private(s.admin().Slash("/ttt-admin channels add:#puzzles"))
		s.private(s.admin().Slash("/ttt-admin language language:Français"))
		ann := s.join("ann")
		s.private(ann.Click(s.solveDaily(ann), "Share"), "only in these channels")
		assert.Empty(t, s.public(s.channel))

		there := s.Client(ann.User, other)
		shared := s.answer(there.Click(s.private(there.Slash("/ttt puzzle"), "solved"), "Share"))
		assert.False(t, shared.Ephemeral())
		assert.Contains(t, shared.String(), "["+view.In("fr").Text("button.try_puzzle")+"]")
	})
}

func TestAnotherGivesPracticePuzzlesAtAChosenLength(t *testing.T) {
	onBothEngines(t, func(t *testing.T, s *stage) {
		ann := s.join("ann")
		daily := s.solveDaily(ann)
		task := fmt.Sprintf("win in %d", todaysPuzzle.Length)
		practice := s.private(ann.Click(daily, "Another"), "Practice puzzle", task)
		assert.Equal(t, practice.String(), s.private(ann.Click(daily, "Another")).String(), "a double click gives one puzzle")
		assert.Contains(t, s.current(daily).String(), "[Share]")

		for length := puzzle.MinLength; length <= puzzle.MaxLength; length++ {
			finished := s.private(ann.Click(practice, "Give up"), "The solution")
			practice = s.private(ann.Choose(finished, fmt.Sprintf("Win in %d moves", length)), fmt.Sprintf("win in %d", length))
			assert.Equal(t, finished.ID, practice.ID)
		}

		short := s.private(ann.Slash("/ttt puzzle length:2"), "win in 2")
		assert.Equal(t, short.String(), s.private(ann.Click(practice, "Give up")).String(), "the replaced puzzle's button is stale")
		assert.NotContains(t, s.solve(ann, short).String(), "Share")
		s.private(ann.Slash("/ttt stats"), "1 solved")
	})
}

// largePuzzle opens the next daily puzzle that is searched in the large queue.
func (s *stage) largePuzzle(who discord.Client) discord.Message {
	for day := puzzle.DayOf(noon); puzzle.Daily(day).Position.Grid().Cells(board.Empty).Len() <= 16; day++ {
		s.skipDays(1)
	}
	return s.private(who.Slash("/ttt puzzle"))
}

func TestASlowPuzzleMoveKeepsTheBoardUntilItIsJudged(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		s := newStage(t, withSlowSearches(time.Second))
		ann := s.join("ann")
		m := s.largePuzzle(ann)
		s.holdSearchCores()
		waiting := s.private(ann.Click(m, s.rightMove(m)), "One moment")
		assert.Equal(t, s.shownPosition(m), s.shownPosition(waiting))
		s.pass(5 * time.Second)
		assert.Contains(t, s.current(m).Text(), "is right")
	})
}

func TestAPuzzleMoveThatNeverGetsItsSearchLosesNothing(t *testing.T) {
	onFakeTime(t, func(t *testing.T) {
		const tooLong = time.Duration(search.Long) + 5*time.Second
		s := newStage(t, withSlowSearches(tooLong))
		ann := s.join("ann")
		m := s.largePuzzle(ann)
		s.holdSearchCores()
		click := ann.Click(m, s.rightMove(m))
		s.private(click, "One moment")
		s.pass(2 * tooLong)
		assert.Equal(t, m.String(), s.current(m).String())
		require.Len(t, click.FollowUps(), 1)
		assert.True(t, click.FollowUps()[0].Ephemeral())
		assert.Contains(t, click.FollowUps()[0].Text(), "too many positions")
	})
}
