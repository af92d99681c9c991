// Command generate writes the puzzle lists into the current folder: with the argument "wins",
// daily.txt and practice.txt, and with "defences", defences.txt. It is seeded and uses only
// the solver's exact values, so every run writes the same lists.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"tttbot/board"
	"tttbot/internal/puzzle"
)

const (
	weeks             = 523 // Ten years are at most 3,653 days, and 523 weeks are 3,661.
	practicePerLength = 150
	gamesForWins      = 16_000 // On each variant.
)

// weekLengths are the puzzles' lengths from Monday to Sunday.
var weekLengths = [7]int{2, 3, 3, 4, 4, 5, 6}

func main() {
	err := errors.New("usage: generate wins|defences")
	switch ctx := context.Background(); strings.Join(os.Args[1:], " ") {
	case "wins":
		err = generateWins(ctx)
	case "defences":
		err = generateDefences(ctx)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func generateWins(ctx context.Context) error {
	random := rand.New(rand.NewPCG(1, 1))
	found, err := findCandidates(ctx, board.Variants(), gamesForWins, onlyWin, random)
	if err != nil {
		return err
	}
	daily, err := chooseDaily(found, random)
	if err != nil {
		return err
	}
	var practice []puzzle.Puzzle
	for length := puzzle.MinLength; length <= puzzle.MaxLength; length++ {
		if practice, err = found.extend(practice, daily, length, practicePerLength); err != nil {
			return err
		}
	}
	return errors.Join(write("daily.txt", daily), write("practice.txt", practice))
}

// chooseDaily returns whole weeks of puzzles, each from Monday to Sunday.
func chooseDaily(found candidates, random *rand.Rand) ([]puzzle.Puzzle, error) {
	var chosen []puzzle.Puzzle
	byLength := map[int][]puzzle.Puzzle{}
	for _, length := range weekLengths {
		taken, err := found.take(length, weeks, func(p puzzle.Puzzle) bool {
			isNew := !slices.ContainsFunc(chosen, func(q puzzle.Puzzle) bool { return same(p, q) })
			if isNew {
				chosen = append(chosen, p)
			}
			return isNew
		})
		if err != nil {
			return nil, err
		}
		byLength[length] = append(byLength[length], taken...)
	}

	// Small boards run out of puzzles first. Shuffling spreads them over all the years.
	for length := puzzle.MinLength; length <= puzzle.MaxLength; length++ {
		list := byLength[length]
		random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
	}
	days := make([][7]puzzle.Puzzle, weeks)
	for w := range days {
		for d, length := range weekLengths {
			days[w][d], byLength[length] = byLength[length][0], byLength[length][1:]
		}
	}
	varyWeeks(days, random)

	var daily []puzzle.Puzzle
	for _, week := range days {
		daily = append(daily, week[:]...)
	}
	return daily, nil
}

// varyWeeks exchanges puzzles between weeks, each keeping its weekday, until every week is varied.
func varyWeeks(days [][7]puzzle.Puzzle, random *rand.Rand) {
	for w := range days {
		for !varied(days[w]) {
			other, d := random.IntN(len(days)), random.IntN(7)
			mine, theirs := days[w], days[other]
			mine[d], theirs[d] = theirs[d], mine[d]
			if other != w && varied(theirs) {
				days[w], days[other] = mine, theirs
			}
		}
	}
}

// varied reports whether a week has at least five variants, with both a line and the L among them.
func varied(week [7]puzzle.Puzzle) bool {
	variants, shapes := map[board.Rules]bool{}, map[board.Shape]bool{}
	for _, p := range week {
		variants[p.Position.Rules()], shapes[p.Position.Rules().Shape()] = true, true
	}
	return len(variants) >= 5 && len(shapes) == 2
}

// extend adds count puzzles of one length to practice. None leads to a daily puzzle or follows from one.
func (c candidates) extend(practice, daily []puzzle.Puzzle, length, count int) ([]puzzle.Puzzle, error) {
	_, err := c.take(length, count, func(p puzzle.Puzzle) bool {
		usable := !slices.ContainsFunc(practice, func(q puzzle.Puzzle) bool { return same(p, q) }) &&
			!slices.ContainsFunc(daily, func(q puzzle.Puzzle) bool { return p.LeadsTo(q.Position) || q.LeadsTo(p.Position) })
		if usable {
			practice = append(practice, p)
		}
		return usable
	})
	return practice, err
}

// same reports whether two puzzles differ at most by turning or mirroring the board.
func same(p, q puzzle.Puzzle) bool {
	return p.Length == q.Length && p.LeadsTo(q.Position) && q.LeadsTo(p.Position)
}

func write(name string, puzzles []puzzle.Puzzle) error {
	var text strings.Builder
	for _, p := range puzzles {
		fmt.Fprintln(&text, p)
	}
	return os.WriteFile(name, []byte(text.String()), 0o644)
}
