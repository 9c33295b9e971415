package input_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/game/input"
	"voxelstrike/sim"
)

// aimAfter plays some ticks, and gives the aim in degrees.
func aimAfter(c *input.Controls, ticks int) []float64 {
	for range ticks {
		c.Sample()
	}
	yaw, pitch := c.Aim()
	return []float64{yaw / degree, pitch / degree}
}

func TestEachDeviceHasItsOwnSensitivityAndInversion(t *testing.T) {
	mouse := func(t *input.Tuning) { t.MouseSensitivity, t.InvertMouse = 2, true }
	stick := func(t *input.Tuning) { t.StickSensitivity, t.InvertStick = 0.5, true }
	byMouse := func(c *input.Controls) []float64 { c.Look(100, -50); return aimAfter(c, 1) }
	byStick := func(c *input.Controls) []float64 {
		c.SetPad(input.Pad{Look: input.Stick{Right: 0.6, Away: 0.8}})
		return aimAfter(c, 30)
	}
	assert.InDeltaSlice(t, []float64{20, -10}, byMouse(tuned(mouse)), 1e-6)
	assert.InDeltaSlice(t, []float64{10, 5}, byMouse(tuned(stick)), 1e-6)
	assert.InDeltaSlice(t, []float64{51, 47.6}, byStick(tuned(mouse)), 1e-6)
	assert.InDeltaSlice(t, []float64{25.5, -23.8}, byStick(tuned(stick)), 1e-6)
}

func TestTheSlowdownCanBeTurnedOff(t *testing.T) {
	c := tuned(func(t *input.Tuning) { t.AimSlowdown = false })
	c.Lead(input.Guide{OnEnemy: true})
	c.SetPad(input.Pad{Look: input.Stick{Right: 1}})
	assert.InDelta(t, 85, aimAfter(c, 30)[0], 1e-6)
}

func TestKeysAimFinelyAtATapAndTurnRoundInTwoSeconds(t *testing.T) {
	var c input.Controls
	c.Press(input.KeyL)
	assert.InDelta(t, 170, aimAfter(&c, 110)[0], 10)
	c.Release(input.KeyL)
	c.Sample()
	c.SetAim(0, 0)
	c.Tap(input.KeyJ)
	c.Tap(input.KeyI)
	assert.InDeltaSlice(t, []float64{-0.17, 0.12}, aimAfter(&c, 5), 0.01)
}

func TestFreeLookLeavesTheAimAndSwingsBackSmoothly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var c input.Controls
		c.SetAim(rapid.Float64Range(-3, 3).Draw(t, "yaw"), rapid.Float64Range(-1, 1).Draw(t, "pitch"))
		ahead, aimed := c.Gaze(0), c.Sample()
		c.Press(input.KeyQ)
		dx := rapid.Float64Range(100, 3500).Draw(t, "dx")
		c.Look(dx, rapid.Float64Range(-3000, 3000).Draw(t, "dy"))
		require.Equal(t, aimed, c.Sample())
		require.True(t, c.Gaze(0).Averted)
		require.InDelta(t, 0, math.Remainder(c.Gaze(0).YawRad-ahead.YawRad-dx*input.RadiansPerCount, 2*math.Pi), 1e-9)

		c.Release(input.KeyQ)
		for range sim.TicksPerSecond / 2 {
			due := c.Gaze(1)
			require.Equal(t, aimed, c.Sample())
			require.Equal(t, due, c.Gaze(0), "no jump at a tick")
		}
		require.Equal(t, ahead, c.Gaze(0))
	})
}

func TestAFaultyDeviceCannotSpoilTheAim(t *testing.T) {
	for _, wild := range []float64{math.NaN(), math.Inf(1), math.Inf(-1)} {
		var c input.Controls
		c.Look(wild, wild)
		c.Scroll(wild)
		c.SetPad(input.Pad{Move: input.Stick{Right: wild}, Look: input.Stick{Away: wild}})
		assert.Zero(t, c.Sample())
	}
}
