package ground_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
)

const second = simtest.Second

func TestTankSitsOnTheSlopeAndSteers(t *testing.T) {
	ramp := simtest.Profile(func(north int) int { return 1000 + north })
	s := simtest.New(ramp, "bulwark")
	assert.InDelta(t, 45, simtest.Degrees(s.Me().Attitude.Pitch()), 0.1)
	s.Hold(3*second/2, simtest.Strafing)
	s.Hold(second, simtest.HandsOff)
	assert.InDelta(t, 90, simtest.Degrees(s.Me().Attitude.Yaw()), 0.1)
	assert.InDelta(t, 45, simtest.Degrees(s.Me().Attitude.Roll()), 0.5, "uphill is on its left")
	assert.InDelta(t, -90, simtest.Degrees(s.Me().Mounts[0].Yaw), 3, "the turret stays on the aim")
	assert.InDelta(t, 1000, simtest.Float(s.Me().Position.Y), 0.01)
}

func TestTankClimbsOutOfTheDeepestCrater(t *testing.T) {
	s := simtest.New(simtest.Plain, "bulwark")
	for range 5 {
		s.Land.Dig(world.Crater{Radius: fixed.Int(10), Depth: fixed.Int(4)})
	}
	s.Hold(2*second, simtest.HandsOff)
	require.Less(t, simtest.Float(s.Me().Position.Y), simtest.PlainHeight-7.0)
	s.Hold(8*second, simtest.Forward)
	assert.InDelta(t, simtest.PlainHeight, simtest.Float(s.Me().Position.Y), 0.1)
}
