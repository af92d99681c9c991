package solver

import (
	"cmp"
	_ "embed" // for the book
	"slices"
	"sort"

	"tttbot/board"
)

//go:generate go test -run ^TestWriteBook$ -write-book -timeout 0 -v

//go:embed book.bin
var bookFile string

// openingBook holds the positions that take longest to search. It is read in place,
// so it takes no memory but the pages of the program's file that a lookup touches.
var openingBook = book(bookFile)

// book is a sorted list of records. Each holds a standard layout and the value of its every move:
// a 5-bit code for each cell of the largest board, lowest bits first, and then a byte for the variant.
type book string

const (
	codeBits   = 5
	recordSize = (maxCells*codeBits+7)/8 + 1
)

// A cell's code is one of these, or else the plies of the move on it: odd for a win,
// even for a loss and 0 for a draw. A cell off the board has 0 too.
const (
	moverCode    = 30
	opponentCode = 31
)

// bookKey is what the records are sorted by.
type bookKey struct {
	variant byte // its index in [board.Variants]
	marks   uint64
}

func keyOf(l layout) bookKey {
	return bookKey{variant: byte(slices.Index(board.Variants(), l.rules)), marks: l.number()}
}

func (k bookKey) compare(other bookKey) int {
	return cmp.Or(cmp.Compare(k.variant, other.variant), cmp.Compare(k.marks, other.marks))
}

func (b book) len() int { return len(b) / recordSize }

// mayBeSlow reports whether l is early in a game on a large board. The book holds no other
// positions, so small boards and late positions never touch it.
func (l layout) mayBeSlow() bool {
	return l.rules.Cells().Len() >= largeBoard && (l.mover|l.opponent).Len() <= 9
}

// lookUp returns the values of the moves in a standard layout, if the book has it.
func (b book) lookUp(l layout) (values, bool) {
	if !l.mayBeSlow() {
		return values{}, false
	}
	want := keyOf(l)
	n, found := sort.Find(b.len(), func(n int) int {
		key, _ := b.record(n)
		return want.compare(key)
	})
	if !found {
		return values{}, false
	}
	_, known := b.record(n)
	return known, true
}

// record decodes the nth record.
func (b book) record(n int) (bookKey, values) {
	record := b[n*recordSize:][:recordSize]
	var marks layout
	var known values
	for cell := range maxCells {
		at, shift := cell*codeBits/8, cell*codeBits%8
		switch code := (int(record[at]) | int(record[at+1])<<8) >> shift % (1 << codeBits); {
		case code == moverCode:
			marks.mover |= 1 << cell
		case code == opponentCode:
			marks.opponent |= 1 << cell
		case code%2 == 1:
			known[cell] = Value{Win, code}
		case code != 0:
			known[cell] = Value{Loss, code}
		}
	}
	return bookKey{variant: record[recordSize-1], marks: marks.number()}, known
}
