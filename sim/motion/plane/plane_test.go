package plane_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/simtest"
	"voxelstrike/world/structure"
	"voxelstrike/world/worldtest"
)

const second = simtest.Second

func TestJetFollowsTheAimAndBanks(t *testing.T) {
	s := simtest.New(simtest.Plain, "shrike")
	in := simtest.Forward.Aimed(fixed.HalfPi, fixed.Pi/6)
	s.Hold(second, in)
	assert.Greater(t, simtest.Degrees(s.Me().Attitude.Roll()), 60.0)
	s.Hold(3*second, in)
	assert.InDelta(t, 90, simtest.Degrees(s.Me().Velocity.Yaw()), 0.1)
	assert.InDelta(t, 30, simtest.Degrees(s.Me().Velocity.Pitch()), 0.1)
	assert.InDelta(t, 0, simtest.Degrees(s.Me().Attitude.Roll()), 1)
}

// A jet covers 5 m in a tick, and the wall is 0.6 m thick.
func TestNoJetTunnelsAndItsCrashBringsTheWallDown(t *testing.T) {
	wall := simtest.Turned(worldtest.Build(structure.Wall, worldtest.At(0, 0, 3000), 1, 200, 100), 90)
	s := simtest.New(simtest.Town(wall), "shrike")
	s.Hold(4*second, simtest.Forward)
	var start sim.State
	start.CopyFrom(&s.State)
	rapid.Check(t, func(t *rapid.T) {
		s.Restore(&start)
		s.Me().Position.Z = fixed.Ratio(-rapid.IntRange(298_000, 299_000).Draw(t, "centimetres"), 100)
		s.Hold(6, simtest.Forward)
		require.False(t, s.Me().Alive())
		require.Less(t, s.North(), 3000.0)
		require.True(t, s.Fallen(wall))
	})
}
