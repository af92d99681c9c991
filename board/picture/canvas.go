package picture

import (
	"image"
	"image/color"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

const textSize = 26

// canvas is an image on which figures and text are painted with smooth edges.
type canvas struct {
	image *image.RGBA
	face  font.Face
	pen   vector.Rasterizer
}

func newCanvas(size image.Point) (*canvas, error) {
	bold, err := opentype.Parse(gobold.TTF)
	if err != nil {
		return nil, err
	}
	face, err := opentype.NewFace(bold, &opentype.FaceOptions{Size: textSize, DPI: 72})
	if err != nil {
		return nil, err
	}
	return &canvas{image: image.NewRGBA(image.Rectangle{Max: size}), face: face}, nil
}

// write centres text in box. It goes by the height of a capital, so that texts side by side line up.
func (c *canvas) write(box image.Rectangle, ink color.RGBA, text string) {
	d := font.Drawer{Dst: c.image, Src: image.NewUniform(ink), Face: c.face}
	d.Dot = fixed.Point26_6{
		X: (fixed.I(box.Min.X+box.Max.X) - d.MeasureString(text)) / 2,
		Y: fixed.I((box.Min.Y + box.Max.Y + c.face.Metrics().CapHeight.Round()) / 2),
	}
	d.DrawString(text)
}

// fill paints a figure that spans box.
func (c *canvas) fill(box image.Rectangle, ink color.RGBA, trace figure) {
	c.pen.Reset(box.Dx(), box.Dy())
	trace(&c.pen, float32(box.Dx()), float32(box.Dy()))
	c.pen.Draw(c.image, box, image.NewUniform(ink), image.Point{})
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
