package input_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/game/input"
	"voxelstrike/sim/pilot"
)

func holding(keys ...input.Key) (pad input.Pad) {
	for _, key := range keys {
		pad.Held[key-input.PadA] = true
	}
	return pad
}

func TestAStickHasARoundDeadZoneAndStillReachesEveryDeflection(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sin, cos := math.Sincos(rapid.Float64Range(-math.Pi, math.Pi).Draw(t, "way"))
		most := func(push float64) pilot.Axis {
			var c input.Controls
			c.SetPad(input.Pad{Move: input.Stick{Right: push * sin, Away: push * cos}})
			in := c.Sample()
			return max(in.Forward, -in.Forward, in.Right, -in.Right)
		}
		require.Zero(t, most(0.15))
		require.InDelta(t, 3, int(most(0.18)), 1, "no jump at the dead zone's edge")
		require.Equal(t, pilot.FullAxis, most(1))
	})
}

func TestAPadDoesAllThatTheKeysDoAndLetsGoWhenUnplugged(t *testing.T) {
	var c input.Controls
	pad := holding(input.PadRightTrigger, input.PadLeftTrigger, input.PadA, input.PadB, input.PadX, input.PadLeftStick, input.PadRightStick, input.PadBack, input.PadRightBumper)
	pad.Move.Away = 1
	for range 4 { // a button that stays down toggles once
		c.SetPad(pad)
	}
	assert.Equal(t, pilot.Input{Forward: pilot.FullAxis, Up: pilot.FullAxis, Buttons: math.MaxUint8}, c.Sample())
	assert.True(t, c.PadInUse())
	c.SetPad(input.Pad{})
	assert.Equal(t, pilot.Input{Buttons: pilot.Manual}, c.Sample())
	c.Press(input.KeyM)
	assert.Zero(t, c.Sample())
	assert.False(t, c.PadInUse())
}

func TestAStickTurnsTheAimSmoothlyAndMoreSlowlyOverAnEnemy(t *testing.T) {
	var c input.Controls
	c.SetPad(input.Pad{Look: input.Stick{Right: 1}})
	for range 30 {
		due := c.Gaze(1)
		c.Sample()
		require.Equal(t, due, c.Gaze(0), "no jump at a tick")
	}
	assert.InDelta(t, 85*degree, c.Gaze(0).YawRad, 1e-9)
	free := c.Gaze(1).YawRad - c.Gaze(0).YawRad
	c.Lead(input.Guide{OnEnemy: true})
	assert.Less(t, c.Gaze(1).YawRad-c.Gaze(0).YawRad, free/2)
}

func TestTheGunsightSlowsTheMouseAndTheOrbitLeavesTheAimAlone(t *testing.T) {
	var c input.Controls
	c.Press(input.KeyZ)
	c.Look(400, 0)
	assert.Equal(t, input.Gunsight, c.Gaze(0).View)
	assert.InDelta(t, 10*degree, c.Gaze(0).YawRad, 1e-9)
	c.Release(input.KeyZ)
	for _, view := range []input.View{input.Cockpit, input.Gunsight, input.Orbit} {
		c.Press(input.KeyV)
		require.Equal(t, view, c.Gaze(0).View)
	}
	aimed := c.Sample()
	c.Look(900, 0)
	assert.InDelta(t, 100*degree, c.Gaze(0).YawRad, 1e-9)
	assert.Equal(t, aimed, c.Sample())
	c.Press(input.KeyV)
	assert.InDelta(t, 10*degree, c.Gaze(0).YawRad, 1e-9)
}
