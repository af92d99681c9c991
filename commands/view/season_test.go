package view_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"

	"tttbot/commands/reply"
	"tttbot/commands/view"
	"tttbot/internal/arena"
	"tttbot/internal/game"
	"tttbot/internal/locale"
	"tttbot/internal/puzzle"
	"tttbot/internal/season"
)

func TestTheLongestPostsOfASeasonFitAPlainMessageInEveryLanguage(t *testing.T) {
	const discordsLimit, labelLimit = 2000, 80
	length := func(text string) int { return len(utf16.Encode([]rune(text))) }
	// Each character of this name is escaped, which doubles its length.
	longest := game.Person{ID: math.MaxInt64, Name: strings.Repeat("*", 32)}
	a := arena.Arena{Phase: arena.Finished, SignedUp: arena.MaxPlayers}
	for n := range arena.MaxPlayers {
		a.Players = append(a.Players, arena.Player{User: longest.ID, Name: longest.Name, Number: n + 1, Wins: 1000})
	}
	card := view.PuzzleCard{Solvers: 100000, First: slices.Repeat([]season.Solve{{Solver: longest, Streak: 1000}}, view.MaxNamedSolvers)}
	top := slices.Repeat([]game.Standing{{Rank: 1, Person: longest, Points: 100000}}, 10)
	solvers := slices.Repeat([]season.Solver{{Rank: 1, Person: longest, Solved: 31, Tries: 1000}}, view.Podium)
	everything := season.New(1).HeldIn(game.Place{Channel: 2})
	everything.PingRole, everything.ChampionRole = 3, 4

	for _, tag := range locale.Languages() {
		v := view.In(tag)
		posts := []reply.Message{v.ArenaStart(a, 0, math.MaxInt64), v.ArenaResult(a), v.Announcement(202709, top, solvers)}
		for weekday := range puzzle.Day(7) {
			card.Day = puzzle.DayOf(time.Unix(9_999_999_999, 0)) + weekday
			card.Puzzle = puzzle.Daily(card.Day)
			posts = append(posts, v.PuzzleCard(card))
		}
		for _, post := range posts {
			assert.LessOrEqual(t, length(post.Content), discordsLimit, "%s: %.40s", tag, post.Content)
		}
		for _, row := range v.Season(season.Overview{Season: everything}, true).Components {
			for _, control := range row.Components {
				assert.LessOrEqual(t, length(control.Label), labelLimit, "%s: %s", tag, control.Label)
			}
		}
	}
}
