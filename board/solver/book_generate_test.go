package solver

// This file makes book.bin, when `go generate` runs it. It is a test file so that it
// can count a search's nodes, which the package does not export.

import (
	"cmp"
	"flag"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"tttbot/board"
)

var writeBook = flag.Bool("write-book", false, "search the openings and write book.bin, which takes about 15 minutes")

const (
	maxBookSize = 512 << 10
	// A position is worth a record if it takes more nodes than this. The slowest that fit are kept.
	bookNodes = 14_000
)

// sweep says which positions of a variant are searched for the book: all with up to
// allMarks marks, and beyond that those one move after a position that took over followNodes.
// That limit doubles with each further mark, since slow positions get rarer and all positions more numerous.
type sweep struct {
	variant     string
	allMarks    int
	followNodes int
}

// sweeps leaves out the variants in which no position is slow.
var sweeps = []sweep{
	{"4x5/4", 4, bookNodes / 2},
	{"5x4/4", 4, bookNodes / 2},
	{"4x5/L", 3, bookNodes / 2},
	{"5x4/L", 3, bookNodes / 2},
	{"5x5/L", 5, bookNodes / 2},
	{"5x5/4", 5, 10_000},
}

// searched is a standard layout, the values of its moves, and what they cost.
type searched struct {
	layout layout
	values values
	nodes  int
}

func searchWithoutBook(t testing.TB, p board.Position) searched {
	standard, _ := layoutOf(p).standard()
	s := newSearch(t.Context(), p.Rules())
	found := s.values(standard, maxCells)
	return searched{standard, found, s.nodes}
}

func TestWriteBook(t *testing.T) {
	if !*writeBook {
		t.Skip("only go generate writes the book")
	}
	var slow []searched
	for _, s := range sweeps {
		slow = append(slow, s.slowPositions(t, bookNodes)...)
	}
	slices.SortStableFunc(slow, func(a, b searched) int { return cmp.Compare(b.nodes, a.nodes) })
	kept := slow[:min(len(slow), maxBookSize/recordSize)]
	t.Logf("kept %d of %d positions, of %d to %d nodes", len(kept), len(slow), kept[len(kept)-1].nodes, kept[0].nodes)
	require.NoError(t, os.WriteFile("book.bin", []byte(encodeBook(kept)), 0o644))
}

// slowPositions returns the positions of the sweep that take more than so many nodes.
func (w sweep) slowPositions(t *testing.T, nodes int) (slow []searched) {
	t.Helper()
	positions := []board.Position{replay(t, w.variant).Position()}
	for marks := 0; len(positions) > 0 && layoutOf(positions[0]).mayBeSlow(); marks++ {
		var followed []board.Position
		before, worst := len(slow), 0
		for _, p := range positions {
			found := searchWithoutBook(t, p)
			worst = max(worst, found.nodes)
			if found.nodes > nodes {
				slow = append(slow, found)
			}
			if marks < w.allMarks || found.nodes > w.followNodes<<(marks-w.allMarks) {
				followed = append(followed, p)
			}
		}
		t.Logf("%s, %d marks: searched %d, of which %d are slow; at worst %d nodes", w.variant, marks, len(positions), len(slow)-before, worst)
		positions = oneMoveOn(followed)
	}
	return slow
}

// oneMoveOn lists the running positions that one move reaches, without rotations and mirror images.
func oneMoveOn(positions []board.Position) (next []board.Position) {
	seen := map[layout]bool{}
	for _, p := range positions {
		for c := range p.Grid().Cells(board.Empty).All() {
			after, _ := p.Play(c)
			if standard, _ := layoutOf(after).standard(); after.Outcome() == board.Running && !seen[standard] {
				seen[standard] = true
				next = append(next, after)
			}
		}
	}
	return next
}

func encodeBook(positions []searched) book {
	slices.SortFunc(positions, func(a, b searched) int { return keyOf(a.layout).compare(keyOf(b.layout)) })
	var file []byte
	for _, p := range positions {
		var record [recordSize]byte
		for cell, value := range p.values {
			code := value.Plies
			switch bit := board.Set(1) << cell; {
			case p.layout.mover&bit != 0:
				code = moverCode
			case p.layout.opponent&bit != 0:
				code = opponentCode
			}
			at, shift := cell*codeBits/8, cell*codeBits%8
			record[at] |= byte(code << shift)
			record[at+1] |= byte(code << shift >> 8)
		}
		record[recordSize-1] = keyOf(p.layout).variant
		file = append(file, record[:]...)
	}
	return book(file)
}
