package solver

import (
	"context"

	"tttbot/board"
)

// search answers one question: can the attacker force a win within so many moves?
// The defender succeeds by drawing, by making the win take longer, or by winning first.
//
// A defence comes with its zone: the free cells that it depends on. It would hold even
// if the attacker were given all the others. So once one attack fails, only those
// inside its zone remain to be tried.
type search struct {
	ctx    context.Context
	shapes []board.Set
	table  table
	// line has a node for each ply being looked at, so that searching allocates nothing.
	line []node
	// nodes counts the positions visited, those found in the table included.
	nodes int
}

type node struct{ attacker, defender player }

func newSearch(ctx context.Context, r board.Rules) *search {
	s := &search{ctx: ctx, shapes: r.WinningShapes(), table: newTable(), line: make([]node, r.Cells().Len()+1)}
	size := len(s.shapes)
	memory := make([]board.Set, 2*size*len(s.line))
	for ply := range s.line {
		s.line[ply].attacker.needs, s.line[ply].defender.needs = memory[:0], memory[size:size]
		memory = memory[2*size:]
	}
	return s
}

// attack searches the attacker's turn at ply, just after the defender has taken cell.
// It reports whether the attacker wins within moves. If not, it returns the zone of the defence.
func (s *search) attack(ply int, cell board.Set, moves int) (wins bool, zone board.Set) {
	s.nodes++
	before, now := &s.line[ply-1], &s.line[ply]
	known := s.table.get(key{before.attacker.marks, before.defender.marks | cell})
	switch {
	case moves <= int(known.tooFew):
		return false, known.zone
	case known.enough > 0 && moves >= int(known.enough):
		return true, 0
	case s.ctx.Err() != nil:
		return true, 0 // Claiming a win ends the search soonest, and the caller discards the result.
	}
	now.attacker.advance(&before.attacker, 0, cell, moves)
	now.defender.advance(&before.defender, cell, 0, moves-1)
	if wins, zone = s.tryAttacks(ply, moves); wins {
		known.enough = int8(moves)
	} else {
		known.tooFew, known.zone = int8(moves), zone
	}
	s.table.put(known)
	return wins, zone
}

// tryAttacks is attack for a position that the table does not know.
func (s *search) tryAttacks(ply, moves int) (wins bool, zone board.Set) {
	attacker, defender := &s.line[ply].attacker, &s.line[ply].defender
	_, canFork := attacker.forkAnswers()
	if attacker.wins != 0 || canFork && defender.wins == 0 {
		return true, 0
	}
	if paired, ok := attacker.pairUp(); ok {
		return false, paired
	}
	if block := first(defender.wins); block != 0 {
		wins, zone = s.defend(ply+1, block, moves-1)
		return wins, forcedZone(attacker, block, zone)
	}

	cells := attacker.useful | defender.useful
	if answers, canFork := defender.forkAnswers(); canFork {
		// Any other move loses to the fork, provided that it makes no threat.
		cells &= answers | attacker.forcing
		zone = attacker.useful | defender.forcing
	}
	var order ratings
	order.rateAttacks(attacker, defender)
	for cells != 0 {
		wins, defence := s.defend(ply+1, order.best(cells), moves-1)
		if wins {
			return true, 0
		}
		cells &= defence
		zone |= defence
	}
	return false, zone
}

// forcedZone widens the zone of a defence that starts by forcing a block. The
// cells outside it must not give the attacker a win to play instead.
func forcedZone(attacker *player, block, zone board.Set) board.Set {
	for _, need := range attacker.needs {
		for need&block == 0 && (need&zone).Len() < 2 {
			zone |= first(need &^ zone)
		}
	}
	return zone | block
}

// defend searches the defender's turn at ply, just after the attacker has taken cell. It
// reports whether the attacker wins within so many more moves, whatever the reply.
// If not, it returns the zone of the defence.
func (s *search) defend(ply int, cell board.Set, moves int) (wins bool, zone board.Set) {
	s.nodes++
	before := &s.line[ply-1]
	attacker, defender := &s.line[ply].attacker, &s.line[ply].defender
	attacker.advance(&before.attacker, cell, 0, moves)
	defender.advance(&before.defender, 0, cell, moves)

	var order ratings
	var replies board.Set
	switch {
	case attacker.useful == 0 || defender.wins != 0:
		return false, attacker.late | attacker.useful | first(defender.wins)
	case attacker.wins.Len() > 1:
		return true, 0
	case attacker.wins != 0:
		replies = attacker.wins
	default:
		answers, _ := attacker.forkAnswers()
		replies = (attacker.useful|defender.useful)&answers | defender.forcing
		if known := s.knownDefence(ply, replies, moves); known != 0 {
			replies = known
		} else {
			order.rateReplies(attacker, defender)
		}
	}
	for replies != 0 {
		reply := order.best(replies)
		if wins, zone := s.attack(ply+1, reply, moves); !wins {
			// The zone includes the shapes dropped for lack of moves, since another first move might have finished one in time.
			return false, zone | reply | attacker.late
		}
		replies &^= reply
	}
	return true, 0
}

// knownDefence returns one of replies that the table already knows to hold, if there is one.
func (s *search) knownDefence(ply int, replies board.Set, moves int) board.Set {
	now := &s.line[ply]
	for ; replies != 0; replies &^= first(replies) {
		if known := s.table.get(key{now.attacker.marks, now.defender.marks | first(replies)}); moves <= int(known.tooFew) {
			break
		}
	}
	return first(replies)
}
