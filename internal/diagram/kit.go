package diagram

import (
	"image"
	"math"
	"strconv"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"tttbot/board"
)

// kit has a stencil for everything that a picture can show. Tracing them is the slow part of drawing, so it is done once.
type kit struct {
	palette                *palette
	tile, frame, badge     *image.Alpha
	marks, smallMarks      map[board.Mark]*image.Alpha
	smallTexts, largeTexts map[string]*image.Alpha
}

var sharedKit = sync.OnceValues(func() (*kit, error) {
	k := &kit{
		palette:    newPalette(),
		tile:       stencil(cellSize, rounded(12)),
		frame:      stencil(cellSize+gap, frame(16, 10)),
		badge:      stencil(badgeSize, rounded(14)),
		marks:      map[board.Mark]*image.Alpha{board.X: stencil(64, cross(12)), board.O: stencil(64, frame(32, 11))},
		smallMarks: map[board.Mark]*image.Alpha{board.X: stencil(26, cross(6)), board.O: stencil(26, frame(13, 5))},
	}
	texts := []string{"a", "b", "c", "d", "e", "?", "!"}
	for n := range board.MaxSide * board.MaxSide {
		texts = append(texts, strconv.Itoa(n+1))
	}
	var err error
	if k.smallTexts, err = lettering(28, texts); err != nil {
		return nil, err
	}
	k.largeTexts, err = lettering(60, texts)
	return k, err
})

// lettering centres each text on a stencil. It goes by the height of a capital, so that texts side by side line up.
func lettering(size int, texts []string) (map[string]*image.Alpha, error) {
	bold, err := opentype.Parse(gobold.TTF)
	if err != nil {
		return nil, err
	}
	face, err := opentype.NewFace(bold, &opentype.FaceOptions{Size: float64(size), DPI: 72})
	if err != nil {
		return nil, err
	}
	stencils := map[string]*image.Alpha{}
	for _, text := range texts {
		stencils[text] = image.NewAlpha(image.Rect(0, 0, font.MeasureString(face, text).Ceil(), size))
		baseline := fixed.P(0, (size+face.Metrics().CapHeight.Round())/2)
		(&font.Drawer{Dst: stencils[text], Src: image.Opaque, Face: face, Dot: baseline}).DrawString(text)
	}
	return stencils, nil
}

// stencil traces a figure that spans a square.
func stencil(size int, trace figure) *image.Alpha {
	pen, mask := vector.NewRasterizer(size, size), image.NewAlpha(image.Rect(0, 0, size, size))
	trace(pen, float32(size), float32(size))
	pen.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}

// figure traces an outline in a box of the given size.
type figure func(pen *vector.Rasterizer, width, height float32)

// rounded is the whole box, with round corners.
func rounded(radius float32) figure {
	return func(pen *vector.Rasterizer, width, height float32) {
		traceRounded(pen, 0, 0, width, height, radius, radius)
	}
}

// frame is the edge of the box, with round corners. A radius of half the box makes a ring.
func frame(radius, thickness float32) figure {
	return func(pen *vector.Rasterizer, width, height float32) {
		rounded(radius)(pen, width, height)
		// Traced from right to left, the inner outline winds the other way and cuts a hole.
		traceRounded(pen, width-thickness, thickness, thickness, height-thickness, thickness-radius, radius-thickness)
	}
}

// cross is the box's two diagonals.
func cross(thickness float32) figure {
	return func(pen *vector.Rasterizer, width, height float32) {
		end := thickness / math.Sqrt2
		pen.MoveTo(end, 0)
		pen.LineTo(width, height-end)
		pen.LineTo(width-end, height)
		pen.LineTo(0, end)
		pen.ClosePath()
		pen.MoveTo(width, end)
		pen.LineTo(end, height)
		pen.LineTo(0, height-end)
		pen.LineTo(width-end, 0)
		pen.ClosePath()
	}
}

// traceRounded goes round a rectangle, starting each turn rx or ry short of its corner.
func traceRounded(pen *vector.Rasterizer, x0, y0, x1, y1, rx, ry float32) {
	const handle = 0.448 // A curve is a quarter circle when its handles lie this many radii from the corner.
	hx, hy := rx*handle, ry*handle
	pen.MoveTo(x1-rx, y0)
	pen.CubeTo(x1-hx, y0, x1, y0+hy, x1, y0+ry)
	pen.LineTo(x1, y1-ry)
	pen.CubeTo(x1, y1-hy, x1-hx, y1, x1-rx, y1)
	pen.LineTo(x0+rx, y1)
	pen.CubeTo(x0+hx, y1, x0, y1-hy, x0, y1-ry)
	pen.LineTo(x0, y0+ry)
	pen.CubeTo(x0, y0+hy, x0+hx, y0, x0+rx, y0)
	pen.ClosePath()
}
