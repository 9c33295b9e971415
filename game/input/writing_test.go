package input_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"voxelstrike/game/input"
	"voxelstrike/sim/pilot"
)

type clipboard struct {
	text  string
	reads int
}

func (c *clipboard) GetClipboardString() string     { c.reads++; return c.text }
func (c *clipboard) SetClipboardString(text string) { c.text = text }

func chord(c *input.Controls, keys ...input.Key) {
	for _, key := range keys {
		c.Press(key)
	}
	for _, key := range keys {
		c.Release(key)
	}
}

func TestWritingInPlayReleasesKeysAndNoLetterDoesAnythingElse(t *testing.T) {
	c := new(input.Controls)
	c.Press(input.KeyW)
	c.Press(input.MouseLeft)
	c.Write(true)
	for key := range input.KeyCount {
		if key.Prints() || key == input.KeySpace {
			c.Tap(key)
		}
	}
	assert.Empty(t, events(c, noon))
	c.Tap(input.KeyEnter)
	assert.Equal(t, []input.EventKind{input.MenuAccept}, kinds(c, noon))
	assert.Equal(t, pilot.Input{}.Aimed(0, 0), c.Sample())
	assert.True(t, c.Captured(), "the mouse still aims")

	c.Write(false)
	assert.Equal(t, pilot.Input{}.Aimed(0, 0), c.Sample(), "the Enter that sent the line fires nothing")
	for action := range input.ActionCount {
		assert.False(t, c.Take(action), action)
	}
}

func TestALetterThatIsBoundToAScreenshotIsOnlyALetterInText(t *testing.T) {
	c := tuned(func(t *input.Tuning) { t.Bindings.Bind(input.Screenshot, 1, input.KeyO) })
	c.Write(true)
	c.Tap(input.KeyO)
	assert.False(t, c.Take(input.Screenshot))
	c.Tap(input.KeyF12)
	assert.True(t, c.Take(input.Screenshot))
}

func TestTheKeyThatOpensALineWritesNothingInIt(t *testing.T) {
	c := new(input.Controls)
	c.Type("x")
	c.Press(input.KeyY)
	c.Write(true)
	c.Type("yyy")
	c.Press(input.KeyE) // before Y is up
	c.Type("é")
	assert.Equal(t, []input.Event{{Kind: input.Wrote, Char: 'é'}}, events(c, noon))
}

func TestErasingRepeatsEitherWay(t *testing.T) {
	for key, kind := range map[input.Key]input.EventKind{input.KeyBackspace: input.Erased, input.KeyDelete: input.ErasedAhead} {
		c := inMenu()
		c.Write(true)
		c.Press(key)
		assert.Equal(t, []input.EventKind{kind}, kinds(c, noon))
		assert.Equal(t, []input.EventKind{kind}, kinds(c, noon.Add(time.Second)))
		c.Release(key)
		assert.Empty(t, kinds(c, noon.Add(2*time.Second)))
	}
}

func TestTheClipboardIsReadOnlyToPaste(t *testing.T) {
	c, board := inMenu(), &clipboard{}
	chord(c, input.KeyLeftControl, input.KeyV)
	c.Write(true)
	chord(c, input.KeyLeftControl, input.KeyRightAlt, input.KeyV) // AltGr, on Windows
	c.Copy("code")
	c.Serve(board)
	assert.Equal(t, clipboard{text: "code"}, *board)

	c.SetLabel(input.KeyV, "K") // Dvorak
	c.SetLabel(input.KeyPeriod, "V")
	for _, keys := range [][]input.Key{{input.KeyRightControl, input.KeyPeriod}, {input.KeyLeftShift, input.KeyInsert}, {input.PadY}} {
		chord(c, keys...)
		c.Serve(board)
		assert.Contains(t, events(c, noon), input.Event{Kind: input.Pasted, Text: "code"}, keys)
	}
}
