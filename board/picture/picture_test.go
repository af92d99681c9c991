package picture

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/png"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"tttbot/board"
)

var update = flag.Bool("update", false, "rewrite the picture in testdata")

const won = "4x5/4 b2 c3 c2 d2 b4 a1 a2 e1 b3 b1 a4 d3 d1"

func replay(t testing.TB, notation string) board.Game {
	t.Helper()
	g, err := board.ParseGame(notation)
	require.NoError(t, err)
	return g
}

func decode(t *testing.T, file []byte) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(file))
	require.NoError(t, err)
	return picture
}

func TestAWonGameWithMistakesLooksAsRecorded(t *testing.T) {
	const golden = "testdata/won.png"
	g := replay(t, won)
	file, err := PNG(g, board.SetOf(g.Moves()[8], g.Moves()[11]))
	require.NoError(t, err)
	if *update {
		require.NoError(t, os.WriteFile(golden, file, 0o600))
	}
	recorded, err := os.ReadFile(golden)
	require.NoError(t, err)

	want, got := decode(t, recorded), decode(t, file)
	require.Equal(t, want.Bounds(), got.Bounds())
	for y := range want.Bounds().Dy() {
		for x := range want.Bounds().Dx() {
			if !alike(want.At(x, y), got.At(x, y)) {
				t.Fatalf("pixel %d,%d is %v, not %v; look at it with -update", x, y, got.At(x, y), want.At(x, y))
			}
		}
	}
}

// alike allows for processors that round a smooth edge differently.
func alike(a, b color.Color) bool {
	near := func(x, y uint32) bool { return max(x, y)-min(x, y) <= 0x0808 }
	ar, ag, ab, aa := a.RGBA()
	br, bg, bb, ba := b.RGBA()
	return near(ar, br) && near(ag, bg) && near(ab, bb) && aa == ba
}

func TestAnEmptyBoardIsOpaqueAndFitsItsCells(t *testing.T) {
	for variant, size := range map[string]image.Point{"3x3/3": {436, 436}, "5x3/L": {436, 692}} {
		file, err := PNG(replay(t, variant), 0)
		require.NoError(t, err)
		picture, ok := decode(t, file).(*image.Paletted)
		require.True(t, ok, "a picture with a palette is quick to encode")
		assert.Equal(t, size, picture.Bounds().Size(), variant)
		assert.True(t, picture.Opaque(), variant)
	}
}

func BenchmarkPNG(b *testing.B) {
	g := replay(b, won)
	b.ReportAllocs()
	for b.Loop() {
		_, err := PNG(g, board.SetOf(g.Moves()[11]))
		require.NoError(b, err)
	}
}
