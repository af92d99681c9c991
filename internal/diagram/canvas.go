package diagram

import (
	"image"
	"image/color"
)

// ink is one of the plain colours, and its index in the palette.
type ink uint8

// The picture has its own background, so it looks the same in any chat theme.
const (
	lightGrey ink = iota
	white
	darkGrey
	green
	blue
	red
	amber
	paleGreen
	paleBlue
	inks
)

var colors = [inks]color.RGBA{
	lightGrey: {0xe3, 0xe6, 0xeb, 0xff},
	white:     {0xff, 0xff, 0xff, 0xff},
	darkGrey:  {0x3c, 0x42, 0x4d, 0xff},
	green:     {0x1a, 0x7f, 0x45, 0xff},
	blue:      {0x3b, 0x5b, 0xdb, 0xff},
	red:       {0xd9, 0x2d, 0x20, 0xff},
	amber:     {0xff, 0xb0, 0x00, 0xff},
	paleGreen: {0xcd, 0xec, 0xd8, 0xff},
	paleBlue:  {0xd3, 0xdc, 0xfb, 0xff},
}

// steps is how finely a smooth edge fades from one ink to another. All the shades fit in one palette.
const steps = 7

// palette has the inks, and the shades between each two. A PNG with a palette takes a
// fraction of the time to encode, as it has one byte to a pixel and needs no filtering.
type palette struct {
	colors color.Palette
	// shade is the index of the colour that lies so many steps from one ink to another.
	shade [inks][inks][steps + 1]uint8
	// nearest is the ink that each colour is most like.
	nearest [256]ink
}

func newPalette() *palette {
	p := new(palette)
	for i, c := range colors {
		p.colors, p.nearest[i] = append(p.colors, c), ink(i)
	}
	for from := range inks {
		for to := range from + 1 {
			for step := range steps + 1 {
				near := from
				if 2*step > steps {
					near = to
				}
				index := uint8(near)
				if from != to && step > 0 && step < steps {
					index = uint8(len(p.colors))
					p.colors, p.nearest[index] = append(p.colors, mix(colors[from], colors[to], step)), near
				}
				p.shade[from][to][step], p.shade[to][from][steps-step] = index, index
			}
		}
	}
	return p
}

func mix(from, to color.RGBA, step int) color.RGBA {
	part := func(a, b uint8) uint8 { return uint8((int(a)*(steps-step) + int(b)*step) / steps) }
	return color.RGBA{part(from.R, to.R), part(from.G, to.G), part(from.B, to.B), 0xff}
}

// canvas is an image on which stencils are painted. It starts out light grey.
type canvas struct {
	*kit
	image *image.Paletted
}

// paint colours a stencil, with its middle at centre.
func (c canvas) paint(stencil *image.Alpha, centre image.Point, with ink) {
	size := stencil.Rect.Size()
	corner := centre.Sub(size.Div(2))
	for y := range size.Y {
		row := c.image.Pix[c.image.PixOffset(corner.X, corner.Y+y):]
		for x, cover := range stencil.Pix[y*stencil.Stride:][:size.X] {
			switch cover {
			case 0:
			case 0xff:
				row[x] = uint8(with)
			default:
				row[x] = c.palette.shade[c.palette.nearest[row[x]]][with][(int(cover)*steps+0x7f)/0xff]
			}
		}
	}
}
