package menu_test

import (
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/game/canvas"
	"voxelstrike/game/input"
	"voxelstrike/game/menu"
	"voxelstrike/scene"
)

// form is a page of a field and a button, in a player's hands. It is its own clipboard.
type form struct {
	menu.Menu
	controls input.Controls
	canvas   canvas.Canvas
	frame    scene.Frame

	field           menu.Field
	told, clipboard string
}

func (f *form) GetClipboardString() string     { return f.clipboard }
func (f *form) SetClipboardString(text string) { f.clipboard = text }

func newForm(field menu.Field) *form {
	f := &form{field: field}
	f.Copy = f.controls.Copy
	f.controls.Capture(false)
	f.Open(func() menu.Page {
		return menu.Page{Title: "Join", Items: []menu.Item{{Label: "Code", Field: &f.field, Changed: func(text string) { f.told = text }}, {Label: "Go"}}}
	})
	f.step()
	return f
}

func (f *form) step() {
	f.controls.Serve(f)
	for e, more := f.controls.Next(time.Time{}); more; e, more = f.controls.Next(time.Time{}) {
		f.Work(&f.canvas, e)
	}
	f.controls.Serve(f)
	f.controls.Write(f.Writing())
	f.frame.HUD = f.frame.HUD[:0]
	f.canvas.Begin(&f.frame, 1280, 720)
	f.Draw(&f.canvas, 1, false)
}

// press holds keys down together.
func (f *form) press(keys ...input.Key) {
	for _, key := range keys {
		f.controls.Press(key)
	}
	for _, key := range keys {
		f.controls.Release(key)
	}
	f.step()
}

func (f *form) write(text string) {
	f.controls.Type(text)
	f.step()
}

func (f *form) point(at canvas.Point) {
	pixel := f.canvas.ToPixel(at)
	f.controls.Point(input.Pixel{X: pixel[0], Y: pixel[1]})
	f.step()
}

func TestAFieldIsEditedAsAnyOther(t *testing.T) {
	f := newForm(menu.Field{Limit: 8})
	f.press(input.KeyS)
	f.write("Zoë")
	f.press(input.KeyLeft)
	f.press(input.KeyBackspace)
	f.write("ж")
	f.press(input.KeyHome)
	f.press(input.KeyDelete)
	f.press(input.KeyEnd)
	f.clipboard = "  a\r\x00b\u202ecdefgh\n"
	f.press(input.KeyLeftControl, input.KeyV)
	assert.Equal(t, "жëa bcde", f.told)

	f.press(input.KeyLeftControl, input.KeyC)
	assert.Equal(t, "жëa bcde", f.clipboard)
	f.press(input.KeyLeftControl, input.KeyA)
	f.write("x")
	assert.Equal(t, "x", f.told)
	f.press(input.KeyEnter)
	assert.Equal(t, 1, f.Focus())
	f.press(input.KeyW)
	assert.Equal(t, 0, f.Focus(), "letters are the menu's again")
}

func TestAPadPastesOverTheTextAndChoosesPhrases(t *testing.T) {
	f := newForm(menu.Field{Phrases: []string{"Yes", "No", "Help"}})
	f.press(input.PadLeft)
	assert.Equal(t, "Help", f.told)
	f.press(input.PadRight)
	assert.Equal(t, "Yes", f.told)
	f.clipboard = "code"
	f.press(input.PadY)
	assert.Equal(t, "code", f.told)
}

func TestAPasswordIsNeitherShownNorCopied(t *testing.T) {
	one, other := newForm(menu.Field{Masked: true}), newForm(menu.Field{Masked: true})
	one.write("secret")
	other.write("WWWжжж")
	assert.True(t, slices.Equal(one.frame.HUD, other.frame.HUD))
	one.press(input.KeyLeftControl, input.KeyC)
	assert.Empty(t, one.clipboard)
}

func TestAPassingPointerLeavesTheKeysWithAFieldAndAClickMovesItsCaret(t *testing.T) {
	f := newForm(menu.Field{})
	f.write("bc")
	f.point(f.Row(1).Centre())
	f.point(f.Row(1).Centre().Add(canvas.Point{5, 0}))
	assert.True(t, f.Writing())
	f.point(canvas.Point{f.Row(0).Left + 5, f.Row(0).Centre()[1]})
	f.press(input.MouseLeft)
	f.write("a")
	assert.Equal(t, "abc", f.told)
}

func TestAFieldKeepsToItsLimitAndItsBoxWhateverIsDone(t *testing.T) {
	keys := []input.Key{input.KeyLeft, input.KeyRight, input.KeyHome, input.KeyEnd, input.KeyBackspace, input.KeyDelete, input.PadY}
	rapid.Check(t, func(t *rapid.T) {
		f := newForm(menu.Field{Limit: 120, Masked: rapid.Bool().Draw(t, "masked"), Placeholder: strings.Repeat("long ", 30)})
		f.clipboard = strings.Repeat(rapid.String().Draw(t, "clipboard"), 40) + "\xff"
		for range 20 {
			f.write(rapid.StringN(0, 30, -1).Draw(t, "text"))
			f.press(rapid.SampledFrom(keys).Draw(t, "key"))
			text := f.field.Text()
			require.True(t, utf8.ValidString(text) && utf8.RuneCountInString(text) <= 120 && !strings.ContainsFunc(text, unicode.IsControl), "%q", text)

			box := canvas.Box(0, 0, 200, 30)
			f.frame.HUD = f.frame.HUD[:0]
			f.field.Draw(&f.canvas, box, true)
			for _, q := range f.frame.HUD { // the caret among them
				require.True(t, box.Holds(f.canvas.FromPixel(q.Centre)), "%q", text)
			}
		}
	})
}
