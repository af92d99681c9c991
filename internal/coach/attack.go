package coach

import (
	"cmp"
	"context"
	"slices"

	"tttbot/board"
	"tttbot/board/solver"
)

// Forcing returns the shortest win by threats alone that m would have if it were their turn:
// a [Threat], an [OpenRun], a [Fork] or a [Chain]. It does not use the solver, and takes microseconds.
func Forcing(p board.Position, m board.Mark) Attack {
	if p.Outcome() != board.Running {
		return Attack{}
	}
	start := sidesOf(p, m)
	for moves := 1; ; moves++ {
		search := chainSearch{tried: map[[2]board.Set]bool{}}
		if line := search.find(start, moves); line != nil {
			return preferOpenRun(p, describe(p, m, line))
		}
		if !search.ranOutOfMoves {
			return Attack{}
		}
	}
}

// preferOpenRun replaces a fork with an open run if there is one, since that is easier to see.
func preferOpenRun(p board.Position, a Attack) Attack {
	if s := sidesOf(p, a.By); a.Idea == Fork && s.defenderThreats() == 0 {
		for move := range s.attackerNeeds(2).All() {
			if run := s.attack(move).openRun(p.Rules()); run != 0 {
				return openRunAttack(s, a.By, move, run)
			}
		}
	}
	return a
}

// chainSearch looks for a win in which every move of the attacker's makes a threat.
type chainSearch struct {
	// tried has the positions that failed. Each is as many moves from the start whichever way it is reached.
	tried         map[[2]board.Set]bool
	ranOutOfMoves bool
}

// find returns both sides' moves, if the attacker can win within so many of their own.
func (c *chainSearch) find(s sides, moves int) []board.Cell {
	if wins := s.attackerNeeds(1); wins != 0 {
		return []board.Cell{first(wins)}
	}
	if moves == 1 {
		c.ranOutOfMoves = true
		return nil
	}
	key, mustBlock := [2]board.Set{s.attacker, s.defender}, s.defenderThreats()
	if c.tried[key] || mustBlock.Len() > 1 {
		return nil
	}
	c.tried[key] = true
	candidates := s.attackerNeeds(2)
	if mustBlock != 0 {
		candidates &= mustBlock
	}
	for move := range candidates.All() {
		after := s.attack(move)
		block := first(after.attackerNeeds(1))
		if rest := c.find(after.defend(block), moves-1); rest != nil {
			return append([]board.Cell{move, block}, rest...)
		}
	}
	return nil
}

// Win returns the quickest win of the player to move, if they have one.
func Win(ctx context.Context, p board.Position) (Attack, error) {
	if p.Outcome() != board.Running {
		return Attack{}, nil
	}
	best, err := solver.Advise(ctx, p)
	return winOf(p, best), err
}

// winOf explains the solver's advice for p, if that wins. Of equally quick wins it prefers one by threats alone.
func winOf(p board.Position, best solver.Hint) Attack {
	if best.Value.Verdict != solver.Win {
		return Attack{}
	}
	if forcing := Forcing(p, p.Turn()); forcing.Moves() == best.Value.Moves() {
		return forcing
	}
	return describe(p, p.Turn(), best.Line)
}

// Danger returns how the opponent would win if it were their turn in p, given the values of the moves in p.
// It finds an attack whenever one of those moves loses. It prefers a win by threats alone, as the easiest to follow.
func Danger(ctx context.Context, p board.Position, moves []solver.Move) (Attack, error) {
	opponent := p.Turn().Opponent()
	losing := losingMoves(moves)
	if forcing := Forcing(p, opponent); forcing.Exists() || len(losing) == 0 {
		return forcing, nil
	}
	// A mark never harms its owner, so whatever beats the weakest move would also beat no move at all.
	weakest := slices.MinFunc(losing, func(a, b solver.Move) int { return cmp.Compare(a.Value.Plies, b.Value.Plies) })
	after, err := p.Play(weakest.Cell)
	if err != nil {
		return Attack{}, err
	}
	punishment, err := solver.Advise(ctx, after)
	if err != nil {
		return Attack{}, err
	}
	return describe(p, opponent, punishment.Line), nil
}

func losingMoves(moves []solver.Move) []solver.Move {
	return slices.DeleteFunc(slices.Clone(moves), func(m solver.Move) bool { return m.Value.Verdict != solver.Loss })
}
