package solver

import "tttbot/board"

// The table starts small, since most searches are short, and grows with use to a fixed limit.
const (
	minEntries = 1 << 5
	maxEntries = 1 << 13 // 128 KiB
	growth     = 4
)

// key is a position with the attacker to move.
type key struct{ attacker, defender board.Set }

// entry is what has been proved about a position.
type entry struct {
	key key
	// The attacker cannot force a win within tooFew moves, and can within enough moves. Each is 0 until proved.
	tooFew, enough int8
	// zone has the free cells that the defence against tooFew moves depends on.
	zone board.Set
}

// table remembers positions, each in one slot. A new position replaces the one in its slot.
type table struct {
	entries []entry
	puts    int
}

func newTable() table { return table{entries: make([]entry, minEntries)} }

func (t *table) slot(k key) *entry {
	const goldenRatio = 0x9E3779B97F4A7C15 // Fibonacci hashing
	hash := (uint64(k.attacker)<<maxCells | uint64(k.defender)) * goldenRatio >> 32
	return &t.entries[hash*uint64(len(t.entries))>>32]
}

func (t *table) get(k key) entry {
	if e := t.slot(k); e.key == k {
		return *e
	}
	return entry{key: k}
}

func (t *table) put(e entry) {
	if t.puts++; t.puts > len(t.entries)/2 && len(t.entries) < maxEntries {
		old := t.entries
		t.entries = make([]entry, growth*len(old))
		for _, kept := range old {
			*t.slot(kept.key) = kept
		}
	}
	*t.slot(e.key) = e
}
