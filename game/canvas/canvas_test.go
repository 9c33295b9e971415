package canvas_test

import (
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/game/canvas"
	"voxelstrike/scene"
)

var plain = canvas.Style{Size: 20, Colour: canvas.Ink, Flat: true}

func drawn(draw func(*canvas.Canvas)) []scene.Quad {
	var c canvas.Canvas
	var f scene.Frame
	c.Begin(&f, 1280, 720)
	draw(&c)
	return f.HUD
}

func glyphOf(letter string, style canvas.Style) scene.Quad {
	return drawn(func(c *canvas.Canvas) { c.Text(0, 0, letter, style) })[0]
}

func TestFiguresAreOfOneWidthAndLettersAreNot(t *testing.T) {
	for _, style := range []canvas.Style{plain, {Size: 20, Bold: true}} {
		for _, figure := range "123456789" {
			assert.InDelta(t, style.Width("0"), style.Width(string(figure)), 1e-6)
		}
		assert.Less(t, 2*style.Width("i"), style.Width("m"))
	}
}

func TestTheFontHasEuropesLetters(t *testing.T) {
	for _, style := range []canvas.Style{plain, {Size: 20, Colour: canvas.Ink, Flat: true, Bold: true}} {
		unknown := glyphOf("?", style).Atlas
		for _, letter := range "éñßÅøŁőčșİΩЖї–’“…€×←" {
			assert.NotEqual(t, unknown, glyphOf(string(letter), style).Atlas, "%c", letter)
		}
		assert.Equal(t, unknown, glyphOf("字", style).Atlas)
		assert.Equal(t, unknown, glyphOf("\xff", style).Atlas)
	}
}

func TestAnOHasAHoleAndAStrokeOnEachSide(t *testing.T) {
	atlas, cell := canvas.Glyphs(), glyphOf("O", plain).Atlas
	size, runs := atlas.Rect.Size(), ""
	for x := int(cell[0] * float32(size.X)); x < int(cell[2]*float32(size.X)); x++ {
		run := "."
		if atlas.GrayAt(x, int((cell[1]+cell[3])/2*float32(size.Y))).Y > scene.GlyphEdge*255 {
			run = "#"
		}
		if !strings.HasSuffix(runs, run) {
			runs += run
		}
	}
	assert.Equal(t, ".#.#.", runs)
}

func anyText() *rapid.Generator[string] {
	return rapid.StringOfN(rapid.RuneFrom([]rune("Wil 0é \n{}%\t字")), 0, 120, -1)
}

func TestWrappingLosesNoLetterAndNoLineIsTooWide(t *testing.T) {
	letters := func(text string) string { return strings.Join(strings.FieldsFunc(text, unicode.IsSpace), "") }
	rapid.Check(t, func(t *rapid.T) {
		text, width, kept := anyText().Draw(t, "text"), rapid.Float32Range(25, 400).Draw(t, "width"), ""
		for rest := text; rest != ""; {
			line, after := plain.Break(rest, width)
			require.Less(t, len(after), len(rest))
			require.LessOrEqual(t, plain.Width(line), width+0.01)
			kept, rest = kept+line, after
		}
		require.Equal(t, letters(text), letters(kept))
	})
}

func TestFittedAndWrappedTextStaysInItsRectangle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := anyText().Draw(t, "text")
		r := canvas.Box(0, 0, rapid.Float32Range(45, 400).Draw(t, "width"), rapid.Float32Range(30, 200).Draw(t, "height"))
		for _, q := range drawn(func(c *canvas.Canvas) {
			c.Paragraph(r, text, plain)
			c.Fit(r.Right, 15, r.Width(), text, plain.Aligned(canvas.Right))
		}) {
			require.True(t, r.Holds(q.Centre.Sub(canvas.Point{640, 360})), "%v", q.Centre)
		}
	})
}

func TestTheSafeAreaIsRoomyAndNearTheMiddle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		height := rapid.IntRange(270, 2160).Draw(t, "height")
		c := canvas.Canvas{Scale: rapid.Float32Range(0, 3).Draw(t, "scale")}
		c.Begin(&scene.Frame{}, rapid.IntRange(height*4/3, height*32/9).Draw(t, "width"), height)
		require.Greater(t, c.Safe.Width(), float32(975))
		require.Greater(t, c.Safe.Height(), float32(527))
		require.Less(t, c.Safe.Width(), 2*c.Whole.Height())
	})
}
