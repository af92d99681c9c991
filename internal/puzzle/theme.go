package puzzle

import (
	"tttbot/board"
	"tttbot/internal/coach"
)

// Theme is an idea that can be practised. The numbers are stored, and must not change.
type Theme uint8

// The themes.
const (
	NoTheme Theme = iota
	// Fork is a win by a first move that makes two threats.
	Fork
	// Defend is the only move that stops the opponent's fork or forcing chain.
	Defend
	// Chain is a win of three moves or more, each of which makes a threat.
	Chain
)

// Themes lists the themes in the order in which they are offered.
var Themes = [...]Theme{Fork, Defend, Chain}

// Theme returns the idea that solves the puzzle. A win with a quiet move in it has none.
func (p Puzzle) Theme() Theme {
	switch attack := p.Attack(); {
	case p.Defence:
		return Defend
	case attack.Idea == coach.Chain:
		return Chain
	case attack.Exists():
		return Fork
	default:
		return NoTheme
	}
}

// Attack returns the win by threats alone that solves the puzzle or, in a
// defence, that X must stop. There is none if the solution needs a quiet move.
func (p Puzzle) Attack() coach.Attack {
	if p.Defence {
		return coach.Forcing(p.Position, board.O)
	}
	if attack := coach.Forcing(p.Position, board.X); attack.Moves() == p.Length {
		return attack
	}
	return coach.Attack{}
}

// ThemeOf returns the theme that practises what a mistake overlooked, if any does.
func ThemeOf(lesson coach.Lesson) Theme {
	switch idea := lesson.Attack.Idea; {
	case lesson.Defence:
		return Defend
	case idea == coach.Chain:
		return Chain
	case idea == coach.Fork || idea == coach.OpenRun:
		return Fork
	default:
		return NoTheme
	}
}
