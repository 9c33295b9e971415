package input_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"voxelstrike/game/input"
	"voxelstrike/sim/pilot"
)

var noon = time.Date(2000, 1, 1, 12, 0, 0, 0, time.UTC)

func inMenu() *input.Controls {
	c := new(input.Controls)
	c.Capture(false)
	return c
}

func events(c *input.Controls, now time.Time) (all []input.Event) {
	for event, more := c.Next(now); more; event, more = c.Next(now) {
		all = append(all, event)
	}
	return all
}

func kinds(c *input.Controls, now time.Time) (all []input.EventKind) {
	for _, event := range events(c, now) {
		all = append(all, event.Kind)
	}
	return all
}

func TestKeysAndThePadWorkAMenuAndNotTheVehicle(t *testing.T) {
	c := inMenu()
	for _, key := range []input.Key{input.KeyUp, input.KeyS, input.KeyEnter, input.KeyEscape, input.KeyV, input.KeyM} {
		c.Tap(key)
	}
	for _, key := range []input.Key{input.PadLeft, input.PadRight, input.PadA, input.PadB} {
		c.SetPad(holding(key))
	}
	c.Look(50, 50)
	assert.Equal(t, []input.EventKind{
		input.MenuUp, input.MenuDown, input.MenuAccept, input.MenuBack, input.MenuLeft, input.MenuRight, input.MenuAccept, input.MenuBack,
	}, kinds(c, noon))
	assert.Zero(t, c.Sample())
	assert.False(t, c.Take(input.Pause), "Escape went back")
	c.Tap(input.KeyF11)
	assert.True(t, c.Take(input.FullScreen))
}

func TestAHeldDirectionRepeatsAfterAPause(t *testing.T) {
	for name, hand := range map[string]func(c *input.Controls, down bool){
		"key": func(c *input.Controls, down bool) {
			if c.Release(input.KeyDown); down {
				c.Press(input.KeyDown)
			}
		},
		"stick": func(c *input.Controls, down bool) {
			if c.SetPad(input.Pad{}); down {
				for _, tremble := range []float64{-0.7, -0.5, -0.7} {
					c.SetPad(input.Pad{Move: input.Stick{Away: tremble}})
				}
			}
		},
	} {
		c, stepsAtMs := inMenu(), []int{}
		hand(c, true)
		for ms := 0; ms < 1000; ms += 10 {
			if ms == 550 {
				hand(c, false)
			}
			for range kinds(c, noon.Add(time.Duration(ms)*time.Millisecond)) {
				stepsAtMs = append(stepsAtMs, ms)
			}
		}
		assert.Equal(t, []int{0, 350, 430, 510}, stepsAtMs, name)
	}
}

func TestAClickKeepsItsPlaceHoweverLateTheFrame(t *testing.T) {
	c := inMenu()
	for x := range 500 {
		c.Point(input.Pixel{X: float32(x), Y: 7})
	}
	c.Press(input.MouseLeft)
	c.Point(input.Pixel{X: 520, Y: 8})
	c.Release(input.MouseLeft)
	c.Point(input.Pixel{X: 1, Y: 2})
	assert.Equal(t, []input.Event{
		{Kind: input.Pointed, X: 499, Y: 7}, {Kind: input.Clicked, X: 499, Y: 7, Key: input.MouseLeft},
		{Kind: input.Dragged, X: 520, Y: 8}, {Kind: input.Pointed, X: 1, Y: 2},
	}, events(c, noon))
}

func TestDigitsComeFromEitherRow(t *testing.T) {
	c := inMenu()
	c.Tap(input.Key7)
	c.Tap(input.KeyNumber3)
	c.Tap(input.KeyBackspace)
	assert.Equal(t, []input.Event{
		{Kind: input.Typed, Key: input.Key7, Digit: 7}, {Kind: input.Typed, Key: input.KeyNumber3, Digit: 3}, {Kind: input.Erased, Key: input.KeyBackspace},
	}, events(c, noon))
}

func TestACaughtKeyDoesNothingElse(t *testing.T) {
	for _, key := range []input.Key{input.KeyEnter, input.KeyUp, input.KeyF11, input.MouseLeft, input.PadB} {
		c := inMenu()
		c.Catch(true)
		c.Press(key)
		assert.Equal(t, []input.Event{{Kind: input.Caught, Key: key}}, events(c, noon))
		assert.Empty(t, events(c, noon.Add(time.Minute)))
		assert.False(t, c.Take(input.FullScreen))
	}
	c := inMenu()
	c.Catch(true)
	c.Tap(input.KeyEscape)
	c.Tap(input.KeyUp)
	assert.Equal(t, []input.EventKind{input.MenuBack, input.MenuUp}, kinds(c, noon))
}

func TestThePressThatClosesAMenuFiresNothingButAHandOnTheThrottleCounts(t *testing.T) {
	c := inMenu()
	for _, key := range []input.Key{input.MouseLeft, input.KeyEnter, input.KeySpace, input.KeyF, input.KeyP, input.KeyW} {
		c.Press(key)
	}
	c.SetPad(holding(input.PadA))
	c.Capture(true)
	c.SetPad(holding(input.PadA))
	assert.Equal(t, pilot.Input{Forward: pilot.FullAxis}, c.Sample())
	assert.False(t, c.Take(input.Pause))
	c.Release(input.KeyW)
	c.SetPad(input.Pad{})
	c.SetPad(holding(input.PadA))
	c.Capture(true)
	assert.Equal(t, pilot.Input{Buttons: pilot.FireSpecial}, c.Sample())
}

func TestHandsThatWerePlayingChooseNothingInAMenuThatOpens(t *testing.T) {
	var c input.Controls
	pad := holding(input.PadA)
	pad.Move.Away = 1
	c.SetPad(pad)
	c.Press(input.KeyW)
	c.Capture(false)
	c.SetPad(pad)
	assert.Empty(t, kinds(&c, noon))
	assert.Empty(t, kinds(&c, noon.Add(time.Minute)))
	assert.Zero(t, c.Sample())
}

func TestLosingTheFocusLetsGoOfEverythingAndIsNeverMissed(t *testing.T) {
	var c input.Controls
	c.Press(input.KeyW)
	c.Focus(false)
	c.SetPad(holding(input.PadRightTrigger))
	assert.False(t, c.Captured())
	assert.Zero(t, c.Sample())
	c.Focus(true)
	c.SetPad(holding(input.PadRightTrigger))
	c.Capture(false)
	c.Capture(true)
	assert.Zero(t, c.Sample())
	assert.True(t, c.LostFocus())
	assert.False(t, c.LostFocus())
}

func TestMenusAndLabelsDoNotAllocate(t *testing.T) {
	c, tuning := inMenu(), input.UsualTuning()
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		c.Capture(false)
		c.Tune(tuning)
		c.Tap(input.KeyUp)
		c.SetPad(input.Pad{Move: input.Stick{Away: 1}})
		c.Next(noon)
		c.LabelNamed("full_screen")
		c.Capture(true)
		c.Gaze(0.5)
	}))
}
