// Package diagram draws any position as a PNG, with numbered moves and marked cells.
// It has no words, so it serves every language.
package diagram

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"slices"
	"strconv"
	"sync"

	"tttbot/board"
)

// The layout, in pixels.
const (
	cellSize  = 120
	gap       = 8
	gutter    = 44 // above and left of the cells, for the coordinates
	margin    = 16 // below and right of them
	badgeSize = 40
)

// Diagram is a board, and what to point out on it. Only Grid is needed.
// X is a green cross and O a blue ring.
type Diagram struct {
	Grid board.Grid
	// Played lists marks on the grid, in order. Each gets its number in a corner.
	Played []board.Cell
	// Line lists moves yet to be made, the first of them by Mover. Each is a large number on a tint of its player's colour.
	Line  []board.Cell
	Mover board.Mark
	// Winning cells are filled with their player's colour.
	Winning board.Set
	// Good cells get an amber frame and "!", and Bad cells a red frame and "?".
	Good, Bad board.Set
	// Dead cells, which must be empty, are left grey.
	Dead board.Set
}

// PNG draws d.
func (d Diagram) PNG() ([]byte, error) {
	k, err := sharedKit()
	if err != nil {
		return nil, fmt.Errorf("draw %s: %w", d.Grid, err)
	}
	size := image.Pt(d.Grid.Cols(), d.Grid.Rows()).Mul(cellSize + gap).Add(image.Pt(gutter+margin-gap, gutter+margin-gap))
	c := canvas{k, image.NewPaletted(image.Rectangle{Max: size}, k.palette.colors)}
	for cell := range (d.Grid.Cells(board.Empty) | d.Grid.Cells(board.X) | d.Grid.Cells(board.O)).All() {
		c.paintCoordinates(cell)
		d.paintCell(c, cell)
	}
	c.paintFrames(d.Good, amber, darkGrey, "!")
	c.paintFrames(d.Bad, red, white, "?")

	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &encoderBuffers}
	if err := encoder.Encode(&file, c.image); err != nil {
		return nil, fmt.Errorf("encode %s: %w", d.Grid, err)
	}
	return file.Bytes(), nil
}

func centreOf(cell board.Cell) image.Point {
	return image.Pt(cell.Col, cell.Row).Mul(cellSize + gap).Add(image.Pt(gutter+cellSize/2, gutter+cellSize/2))
}

func (c canvas) paintCoordinates(cell board.Cell) {
	centre, name := centreOf(cell), cell.String()
	if cell.Row == 0 {
		c.paint(c.smallTexts[name[:1]], image.Pt(centre.X, gutter/2), darkGrey)
	}
	if cell.Col == 0 {
		c.paint(c.smallTexts[name[1:]], image.Pt(gutter/2, centre.Y), darkGrey)
	}
}

func (d Diagram) paintCell(c canvas, cell board.Cell) {
	mark, ahead := d.Grid.At(cell), slices.Index(d.Line, cell)
	if ahead >= 0 {
		mark = [2]board.Mark{d.Mover, d.Mover.Opponent()}[ahead%2]
	}
	strong, pale := green, paleGreen
	if mark == board.O {
		strong, pale = blue, paleBlue
	}
	ground, figure, number := white, strong, darkGrey
	switch {
	case d.Winning.Has(cell):
		ground, figure, number = strong, white, white
	case ahead >= 0:
		ground = pale
	case d.Dead.Has(cell):
		ground = lightGrey
	}

	centre := centreOf(cell)
	corner, offCentre := centre.Sub(image.Pt(36, 36)), centre.Add(image.Pt(4, 8))
	c.paint(c.tile, centre, ground)
	switch played := slices.Index(d.Played, cell); {
	case ahead >= 0:
		c.paint(c.smallMarks[mark], corner.Add(image.Pt(2, 2)), figure)
		c.paint(c.largeTexts[strconv.Itoa(ahead+1)], offCentre, figure)
	case played >= 0:
		c.paint(c.marks[mark], offCentre, figure)
		c.paint(c.smallTexts[strconv.Itoa(played+1)], corner.Sub(image.Pt(0, 3)), number)
	case mark != board.Empty:
		c.paint(c.marks[mark], centre, figure)
	}
}

func (c canvas) paintFrames(cells board.Set, edge, lettering ink, sign string) {
	const toCorner = (cellSize + gap - badgeSize) / 2
	for cell := range cells.All() {
		badge := centreOf(cell).Add(image.Pt(toCorner, -toCorner))
		c.paint(c.frame, centreOf(cell), edge)
		c.paint(c.badge, badge, edge)
		c.paint(c.smallTexts[sign], badge, lettering)
	}
}

// encoderBuffers saves each picture from allocating a compressor, which is over a megabyte.
var encoderBuffers bufferPool

type bufferPool struct{ pool sync.Pool }

func (p *bufferPool) Get() *png.EncoderBuffer {
	buffer, _ := p.pool.Get().(*png.EncoderBuffer) // The encoder makes one if this is nil.
	return buffer
}

func (p *bufferPool) Put(buffer *png.EncoderBuffer) { p.pool.Put(buffer) }
