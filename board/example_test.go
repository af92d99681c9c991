package board_test

import (
	"fmt"

	"tttbot/board"
)

func Example() {
	game, _ := board.ParseGame("3x3/3 b2 a1 b1 c1")
	position := game.Position()

	hint, _ := position.Rules().WinningHint(position.Grid(), position.Turn())
	won, _ := position.Play(hint)
	fmt.Println(hint, won.Grid(), won.Outcome().Winner())
	// Output: b3 OXO/.X./.X. X
}

func ExampleNewRules() {
	fmt.Println(board.NewRules(5, 5, 0, board.Line))
	fmt.Println(board.NewRules(4, 4, 0, board.L))
	fmt.Println(board.NewRules(3, 3, 0, board.L))
	// Output:
	// 5x5/4 <nil>
	// 4x4/L <nil>
	// 3x3/3 <nil>
}

func ExampleNewPosition() {
	rules, _ := board.ParseRules("3x3/3")
	grid, _ := board.ParseGrid("XXX/OOO/...")
	_, err := board.NewPosition(rules, grid)
	fmt.Println(err)
	// Output: impossible position: both X and O have won
}

func ExampleGrid_FillOrders() {
	grid, _ := board.NewGrid(3, 3)
	fmt.Println(grid.FillOrders())
	// Output: 362880
}
