package solver_test

import (
	"context"
	"fmt"
	"math/rand/v2"

	"tttbot/board"
	"tttbot/board/solver"
)

func ExampleSolve() {
	game, _ := board.ParseGame("3x3/3 a1 b2 c3")
	moves, _ := solver.Solve(context.Background(), game.Position())
	for _, m := range moves {
		fmt.Println(m.Cell, m.Value)
	}
	// Output:
	// b1 draw
	// c1 loss 4
	// a2 draw
	// c2 draw
	// a3 loss 4
	// b3 draw
}

func ExampleAdvise() {
	game, _ := board.ParseGame("3x3/3 a1")
	hint, _ := solver.Advise(context.Background(), game.Position())
	fmt.Println(hint.Cell, hint.Value, hint.Reason == solver.OnlyDraw)
	// Output: b2 draw true
}

func ExampleChoose() {
	game, _ := board.ParseGame("3x3/3 a1 b2 b1")
	cell, _ := solver.Choose(context.Background(), game.Position(), solver.Medium, rand.New(rand.NewPCG(1, 2)))
	fmt.Println(cell)
	// Output: c1
}

func ExampleReview() {
	game, _ := board.ParseGame("3x3/3 a1 b2 c3 c1 a3 a2 b3")
	mistakes, _ := solver.Review(context.Background(), game)
	for _, m := range mistakes {
		fmt.Printf("Move %d, %s, turned a %s into a %s; %s was better\n", m.Number, m.Cell, m.Before, m.After, m.Better)
	}
	// Output: Move 4, c1, turned a draw into a loss; b1 was better
}
