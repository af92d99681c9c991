package view

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"tttbot/board"
	"tttbot/board/solver"
	"tttbot/internal/game"
)

// Verb is what a button does. Old messages keep their buttons, so a verb never changes its meaning.
type Verb string

// The verbs of a challenge.
const (
	Accept         Verb = "accept"
	Decline        Verb = "decline"
	Cancel         Verb = "cancel"
	PlayComputer   Verb = "computer" // Arg is the level.
	MakeFair       Verb = "fair"
	DropSwap       Verb = "noswap"
	DropMatch      Verb = "nomatch"
	ChooseOpponent Verb = "opponent" // A menu of users. Arg is the level, in case the bot is chosen.
	ChooseBoard    Verb = "board"    // A menu, as are the next two.
	ChoosePace     Verb = "pace"
	ChooseLevel    Verb = "level"
)

// The verbs of a running game.
const (
	Move               Verb = "move" // Arg is the cell.
	Swap               Verb = "swap"
	Hint               Verb = "hint"
	ShowAll            Verb = "all"
	Draw               Verb = "draw"
	Undo               Verb = "undo"
	AskResign          Verb = "resign?"
	KeepPlaying        Verb = "keep"
	ConfirmResign      Verb = "resign"
	ConfirmResignMatch Verb = "concede"
	ConfirmAbort       Verb = "abort"
)

// The verbs of a finished game.
const (
	Rematch       Verb = "rematch"
	NextLevel     Verb = "harder"
	Review        Verb = "review"
	ShareReview   Verb = "sharereview"
	Analyze       Verb = "analyze"
	Retry         Verb = "retry"     // Arg is how many of the game's moves to start with.
	RetryWithSwap Verb = "retryswap" // A Retry in which the second player may still swap.
)

// The verbs of the records.
const (
	History       Verb = "history" // Arg is the page, as for the next three.
	Month         Verb = "month"
	LastMonth     Verb = "lastmonth"
	AllTime       Verb = "ever"
	ConfirmForget Verb = "forget"
	ConfirmReset  Verb = "reset"
	ConfirmErase  Verb = "erase" // See [Button.User].
	CancelErasure Verb = "noerase"
)

// label is the verb of a button that is always disabled.
const label Verb = "label"

// ErrUnknown means that a button or command is not one of this version's.
var ErrUnknown = errors.New("unknown button or command")

// Button is what a button's id says.
type Button struct {
	Verb Verb
	Game game.ID
	Step int // The game's step when the button was shown.
	Arg  int
}

func on(g game.Game, verb Verb) Button { return Button{Verb: verb, Game: g.ID, Step: g.Step} }

// forUser returns a button that is about a user. Their id takes the place of a game's.
func forUser(user game.UserID, verb Verb) Button { return Button{Verb: verb, Game: game.ID(user)} }

// User returns whom a button is about, if it is about a user.
func (b Button) User() game.UserID { return game.UserID(b.Game) }

func (b Button) with(arg int) Button {
	b.Arg = arg
	return b
}

func (b Button) at(c board.Cell) Button { return b.with(c.Row*board.MaxSide + c.Col) }

// Cell reads Arg as a cell.
func (b Button) Cell() board.Cell {
	return board.Cell{Row: b.Arg / board.MaxSide, Col: b.Arg % board.MaxSide}
}

// Level reads Arg as a level.
func (b Button) Level() solver.Level {
	return solver.Level(max(int(solver.Easy), min(b.Arg, int(solver.Perfect))))
}

// String returns the id: verb, game in base 36, step and argument, such as "move:1k2f9:3:6".
func (b Button) String() string {
	return string(b.Verb) + ":" + strconv.FormatInt(int64(b.Game), 36) + ":" + strconv.Itoa(b.Step) + ":" + strconv.Itoa(b.Arg)
}

// ParseButton reads an id that [Button.String] wrote.
func ParseButton(id string) (Button, error) {
	if parts := strings.SplitN(id, ":", 4); len(parts) == 4 {
		gameID, gameErr := strconv.ParseUint(parts[1], 36, 63)
		step, stepErr := strconv.ParseUint(parts[2], 10, 31)
		arg, argErr := strconv.ParseUint(parts[3], 10, 16)
		if errors.Join(gameErr, stepErr, argErr) == nil {
			return Button{Verb: Verb(parts[0]), Game: game.ID(gameID), Step: int(step), Arg: int(arg)}, nil
		}
	}
	return Button{}, fmt.Errorf("%.100q: %w", id, ErrUnknown)
}
