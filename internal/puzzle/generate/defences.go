package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"tttbot/board"
	"tttbot/internal/puzzle"
)

const (
	gamesForDefences = 10_000 // On each variant.
	defencesPerKind  = 35     // For each length and shape.
	longestDefence   = 4
)

func generateDefences(ctx context.Context) error {
	daily, err := read("daily.txt")
	if err != nil {
		return err
	}
	practice, err := read("practice.txt")
	if err != nil {
		return err
	}
	known, random := len(practice), rand.New(rand.NewPCG(2, 2))
	for _, shape := range []board.Shape{board.Line, board.L} {
		found, err := findCandidates(ctx, variantsOf(shape), gamesForDefences, onlyDefence, random)
		if err != nil {
			return err
		}
		for length := puzzle.MinLength; length <= longestDefence; length++ {
			if practice, err = found.extend(practice, daily, length, defencesPerKind); err != nil {
				return err
			}
		}
	}
	return write("defences.txt", practice[known:])
}

func variantsOf(shape board.Shape) []board.Rules {
	return slices.DeleteFunc(slices.Clone(board.Variants()), func(r board.Rules) bool { return r.Shape() != shape })
}

func read(name string) ([]puzzle.Puzzle, error) {
	text, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	var puzzles []puzzle.Puzzle
	for line := range strings.Lines(string(text)) {
		p, err := puzzle.Parse(line)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}
