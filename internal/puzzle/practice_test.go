package puzzle

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
)

func TestPracticeGivesAnotherPuzzleOfTheKindAskedFor(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	requests := []Request{{Theme: Defend, Shapes: OnlyL, Length: 3}}
	for length := MinLength; length <= MaxLength; length++ {
		requests = append(requests, Request{Length: length})
	}
	for _, theme := range []Theme{NoTheme, Fork, Defend, Chain} {
		requests = append(requests, Request{Theme: theme}, Request{Theme: theme, Shapes: OnlyLines}, Request{Theme: theme, Shapes: OnlyL})
	}
	var previous Attempt
	for _, request := range requests {
		require.Equal(t, request, RequestOf(request.Code()))
		for n := range 50 {
			a, err := OpenPractice(previous, request, Skills{request.Theme: {Level: n % Levels}}, random)
			require.NoError(t, err)
			require.Contains(t, []int{0, a.Puzzle.Length}, request.Length)
			require.Contains(t, []Theme{NoTheme, a.Puzzle.Theme()}, request.Theme)
			require.Contains(t, []Shapes{AnyShape, Only(a.Puzzle.Position.Rules().Shape())}, request.Shapes)
			require.False(t, a.Puzzle.Defence && request.Theme == NoTheme && request.Length != 0, "a length alone asks for a win")
			require.NotEqual(t, previous.Puzzle, a.Puzzle)
			require.Greater(t, a.Step, previous.Step)
			require.Zero(t, a.Day)

			again, err := OpenPractice(a, request, nil, random)
			require.NoError(t, err)
			require.Equal(t, a, again, "an unfinished puzzle is kept")
			previous = a
			previous.Status = Solved
		}
	}
}

func TestARequestThatNoPuzzleMatchesIsRefused(t *testing.T) {
	for _, code := range []int{-20, 1, 7, 40, 300, 25610, Request{Theme: Chain, Length: 2}.Code(), Request{Theme: Fork, Length: 6}.Code()} {
		_, err := OpenPractice(Attempt{}, RequestOf(code), nil, rand.New(rand.NewPCG(1, 1)))
		assert.ErrorIs(t, err, ErrNoMatch, code)
	}
}

func TestEachThemeGetsHarderWithTheLevel(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, theme := range Themes {
		for _, shapes := range []Shapes{AnyShape, OnlyLines, OnlyL} {
			at := func(level int) Puzzle {
				a, err := OpenPractice(Attempt{}, Request{Theme: theme, Shapes: shapes}, Skills{theme: {Level: level}}, random)
				require.NoError(t, err)
				return a.Puzzle
			}
			for range 20 {
				easy, middling, hard := at(0), at(Levels/2), at(Levels-1)
				require.Negative(t, byDifficulty(easy, middling), "%s and %s", easy, middling)
				require.LessOrEqual(t, byDifficulty(middling, hard), 0, "%s and %s", middling, hard)
			}
		}
	}
}

func TestOnlyTheFirstTryChangesASkill(t *testing.T) {
	fresh := Attempt{Puzzle: mustParse("3x3/3 XO./.X./..O 2"), Tries: 1}
	const wrong, right = "c1", "a2 a3"
	for _, want := range []struct {
		from   int
		moves  string
		giveUp bool
		skill  Skill
	}{
		{from: 3, moves: right, skill: Skill{Level: 4}},
		{from: Levels - 1, moves: right, skill: Skill{Level: Levels - 1}},
		{from: 3, moves: wrong + " " + wrong + " " + right, skill: Skill{Level: 2, Missed: 1}},
		{from: 3, moves: wrong, giveUp: true, skill: Skill{Level: 2, Missed: 1}},
		{from: 0, giveUp: true, skill: Skill{Missed: 1}},
	} {
		moves, err := ParseLine(want.moves)
		require.NoError(t, err)
		a, skill := fresh, Skill{Level: want.from}
		for _, c := range moves {
			next := try(t, a, c)
			a, skill = next, skill.After(a, next)
		}
		if want.giveUp {
			skill = skill.After(a, giveUp(t, a))
		}
		assert.Equal(t, want.skill, skill, want.moves)
	}
}

func TestAGamesMistakesCountOnceTowardsTheThemeMissedMost(t *testing.T) {
	ended := time.Unix(1000, 0)
	skills := Skills{Fork: {Level: 5}}
	assert.Equal(t, NoTheme, skills.MostMissed())

	skills[Fork], skills[Chain] = Skill{Missed: 3}, Skill{}.AfterReview(ended, 2).AfterReview(ended, 2)
	assert.Equal(t, Fork, skills.MostMissed())
	skills[Chain] = skills[Chain].AfterReview(ended.Add(time.Second), 2)
	assert.Equal(t, Chain, skills.MostMissed())
}

func TestOnlyNamesTheChoiceOfOneShape(t *testing.T) {
	assert.Equal(t, []Shapes{OnlyLines, OnlyL}, []Shapes{Only(board.Line), Only(board.L)})
}
