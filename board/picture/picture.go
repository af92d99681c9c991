// Package picture renders a game as a PNG. It has no words, so it serves every language.
package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strconv"

	"tttbot/board"
)

// The layout, in pixels.
const (
	cellSize = 120
	gap      = 8
	gutter   = 44 // above and left of the cells, for the coordinates
	margin   = 16 // below and right of them
)

// The palette. The picture has its own background, so it looks the same in any chat theme.
var (
	lightGrey = color.RGBA{R: 0xe3, G: 0xe6, B: 0xeb, A: 0xff}
	white     = color.RGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
	darkGrey  = color.RGBA{R: 0x3c, G: 0x42, B: 0x4d, A: 0xff}
	green     = color.RGBA{R: 0x1a, G: 0x7f, B: 0x45, A: 0xff}
	blue      = color.RGBA{R: 0x3b, G: 0x5b, B: 0xdb, A: 0xff}
	red       = color.RGBA{R: 0xd9, G: 0x2d, B: 0x20, A: 0xff}
)

// PNG renders the board after g's last move, with coordinates and each move's number.
// X is a green cross and O a blue ring; the winning cells are filled with the winner's colour.
// Each move in mistakes gets a red frame and a question mark.
func PNG(g board.Game, mistakes board.Set) ([]byte, error) {
	rules := g.Rules()
	c, err := newCanvas(corner(board.Cell{Row: rules.Rows(), Col: rules.Cols()}).Add(image.Pt(margin-gap, margin-gap)))
	if err != nil {
		return nil, fmt.Errorf("render %s: %w", g, err)
	}
	paintGrid(c, rules)
	winning := g.Position().WinningCells()
	for n, cell := range g.Moves() {
		paintMove(c, tile(cell), g.Position().Grid().At(cell), n+1, winning.Has(cell))
		if mistakes.Has(cell) {
			paintMistake(c, tile(cell))
		}
	}
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&file, c.image); err != nil {
		return nil, fmt.Errorf("encode %s: %w", g, err)
	}
	return file.Bytes(), nil
}

func corner(cell board.Cell) image.Point {
	return image.Pt(cell.Col, cell.Row).Mul(cellSize + gap).Add(image.Pt(gutter, gutter))
}

func tile(cell board.Cell) image.Rectangle {
	return image.Rect(0, 0, cellSize, cellSize).Add(corner(cell))
}

func paintGrid(c *canvas, rules board.Rules) {
	draw.Draw(c.image, c.image.Bounds(), image.NewUniform(lightGrey), image.Point{}, draw.Src)
	for cell := range rules.Cells().All() {
		box, name := tile(cell), cell.String()
		c.fill(box, white, rounded(12))
		if cell.Row == 0 {
			c.write(image.Rect(box.Min.X, 0, box.Max.X, gutter), darkGrey, name[:1])
		}
		if cell.Col == 0 {
			c.write(image.Rect(0, box.Min.Y, gutter, box.Max.Y), darkGrey, name[1:])
		}
	}
}

func paintMove(c *canvas, box image.Rectangle, mark board.Mark, number int, winning bool) {
	markColor, numberColor, figure := green, darkGrey, cross(12)
	if mark == board.O {
		markColor, figure = blue, frame(32, 11)
	}
	if winning {
		c.fill(box, markColor, rounded(12))
		markColor, numberColor = white, white
	}
	c.fill(box.Inset(28).Add(image.Pt(4, 8)), markColor, figure)
	c.write(image.Rect(6, 6, 42, 36).Add(box.Min), numberColor, strconv.Itoa(number))
}

func paintMistake(c *canvas, box image.Rectangle) {
	c.fill(box.Inset(-2), red, frame(14, 6))
	badge := image.Rect(cellSize-36, -2, cellSize+2, 36).Add(box.Min)
	c.fill(badge, red, rounded(14))
	c.write(badge, white, "?")
}
