package input_test

import (
	"math"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/game/input"
	"voxelstrike/sim/pilot"
)

const degree = math.Pi / 180

func TestEachKeyActsUntilItIsReleased(t *testing.T) {
	const full = pilot.FullAxis
	for want, keys := range map[pilot.Input][]input.Key{
		{Forward: full}:                {input.KeyW, input.KeyUp},
		{Forward: -full}:               {input.KeyS, input.KeyDown},
		{Right: full}:                  {input.KeyD, input.KeyRight},
		{Right: -full}:                 {input.KeyA, input.KeyLeft},
		{Up: full}:                     {input.KeySpace},
		{Up: -full}:                    {input.KeyC, input.KeyLeftControl},
		{Buttons: pilot.Boost}:         {input.KeyLeftShift},
		{Buttons: pilot.FirePrimary}:   {input.MouseLeft},
		{Buttons: pilot.FireSecondary}: {input.MouseRight, input.KeyF},
	} {
		for _, key := range keys {
			var c input.Controls
			c.Press(key)
			assert.Equal(t, want, c.Sample(), "key %d, first tick", key)
			assert.Equal(t, want, c.Sample(), "key %d, second tick", key)
			c.Release(key)
			assert.Zero(t, c.Sample(), "key %d, released", key)
		}
	}
}

func TestAPressShorterThanATickCountsOnce(t *testing.T) {
	var c input.Controls
	c.Press(input.MouseLeft)
	c.Release(input.MouseLeft)
	assert.Equal(t, pilot.FirePrimary, c.Sample().Buttons)
	assert.Zero(t, c.Sample())
}

func TestOppositeKeysCancel(t *testing.T) {
	var c input.Controls
	for _, key := range []input.Key{input.KeyW, input.KeyUp, input.KeyS, input.KeyD} {
		c.Press(key)
	}
	assert.Equal(t, pilot.Input{Right: pilot.FullAxis}, c.Sample())
}

func TestAnActionLastsWhileEitherOfItsKeysIsHeld(t *testing.T) {
	var c input.Controls
	c.Press(input.KeyW)
	c.Press(input.KeyUp)
	assert.Equal(t, pilot.FullAxis, c.Sample().Forward)
	c.Release(input.KeyW)
	assert.Equal(t, pilot.FullAxis, c.Sample().Forward)
}

func TestReleaseAllDropsEveryPressAndKeepsTheAim(t *testing.T) {
	var c input.Controls
	c.SetAim(90*degree, 0)
	c.Press(input.KeyW)
	c.Press(input.MouseLeft)
	c.ReleaseAll()
	assert.Equal(t, pilot.Input{Yaw: 1 << 14}, c.Sample())
}

func TestTheMouseTurnsTheAimWithoutWaitingForATick(t *testing.T) {
	for _, step := range []struct{ dx, dy, yawDeg, pitchDeg float64 }{
		{dx: 300, dy: -100, yawDeg: 30, pitchDeg: 10},
		{dx: 1900, dy: -5000, yawDeg: -170, pitchDeg: 85},
		{dx: -3700, dy: 5000, yawDeg: -10, pitchDeg: -85},
	} {
		var c input.Controls
		c.Look(step.dx, step.dy)
		yaw, pitch := c.Aim()
		assert.InDelta(t, step.yawDeg, yaw/degree, 1e-9)
		assert.InDelta(t, step.pitchDeg, pitch/degree, 1e-9)
	}
}

func TestThePitchLeavesItsLimitAtOnce(t *testing.T) {
	var c input.Controls
	c.Look(0, -5000)
	c.Look(0, 10)
	_, pitch := c.Aim()
	assert.InDelta(t, 84, pitch/degree, 1e-9)
}

func TestTheSimulationAimsWhereTheCameraDoes(t *testing.T) {
	const step = 2 * math.Pi / (1 << 16)
	rapid.Check(t, func(t *rapid.T) {
		var c input.Controls
		c.SetAim(rapid.Float64Range(-20, 20).Draw(t, "yaw"), rapid.Float64Range(-3, 3).Draw(t, "pitch"))
		yaw, pitch := c.Aim()
		sample := c.Sample()
		require.InDelta(t, 0, math.Remainder(float64(sample.Yaw)*step-yaw, 2*math.Pi), 0.51*step)
		require.InDelta(t, pitch, float64(sample.Pitch)*step, 0.51*step)
	})
}

func TestGoroutinesLoseNoMotion(t *testing.T) {
	const counts = 1 << 17
	var c input.Controls
	var users sync.WaitGroup
	for range 3 {
		users.Go(func() {
			for range counts {
				c.Look(100.0/counts, 0)
				c.Aim()
				c.Sample()
			}
		})
	}
	users.Wait()
	yaw, _ := c.Aim()
	assert.InDelta(t, 30, yaw/degree, 1e-6)
}

func TestNothingAllocates(t *testing.T) {
	var c input.Controls
	assert.Zero(t, testing.AllocsPerRun(10, func() {
		c.Press(input.KeyW)
		c.Look(1, 1)
		c.Aim()
		c.Sample()
		c.Release(input.KeyW)
		c.ReleaseAll()
	}))
}
