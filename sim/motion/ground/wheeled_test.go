package ground_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
)

func wheeledKeys() (keys []string) {
	for _, v := range catalogue.Builtin().Vehicles {
		if v.Ground != nil && !v.Ground.Tracked && !v.Folded {
			keys = append(keys, v.Key)
		}
	}
	return keys
}

// firstFeel is what a driver learns in five seconds: the speed after one and after four, and the turn in the fifth.
func firstFeel(s *simtest.Stage, key string) [3]float64 {
	reseat(s, sim.Placement{Vehicle: simtest.Vehicle(key)})
	s.Hold(second, simtest.Forward)
	start := s.Speed()
	s.Hold(3*second, simtest.Forward)
	pace := s.Speed()
	s.Hold(second, veering)
	return [3]float64{start, pace, yaw(s)}
}

func TestNoTwoOnWheelsHandleAlike(t *testing.T) {
	s, keys := simtest.New(simtest.Plain, "jackal"), wheeledKeys()
	var feels [][3]float64
	for i, key := range keys {
		feels = append(feels, firstFeel(s, key))
		for j, other := range feels[:i] {
			var ratio float64
			for n, figure := range feels[i] {
				ratio = max(ratio, figure/other[n], other[n]/figure)
			}
			assert.Greater(t, ratio, 1.15, "%s %.1f and %s %.1f", key, feels[i], keys[j], other)
		}
	}
}

func TestNoneOnWheelsRollsOverInATurn(t *testing.T) {
	s := simtest.New(paved(world.Road), "jackal")
	for _, key := range wheeledKeys() {
		for _, in := range []pilot.Input{veering, manual(veering)} {
			reseat(s, sim.Placement{Vehicle: simtest.Vehicle(key)})
			s.Hold(5*second, simtest.Forward)
			assert.Less(t, mostTilt(s, 5*second, simtest.Pressing(in, pilot.Boost)), 25.0, key)
		}
	}
}

func TestEachOnWheelsRightsItselfAndDrivesOutOfACrater(t *testing.T) {
	s, keys := simtest.New(simtest.Plain, "jackal"), wheeledKeys()
	rapid.Check(t, func(t *rapid.T) {
		reseat(s, sim.Placement{Vehicle: simtest.Vehicle(rapid.SampledFrom(keys).Draw(t, "vehicle"))})
		radius := fixed.Int(rapid.IntRange(2, 24).Draw(t, "radius"))
		s.Land.Dig(world.Crater{Radius: radius, Depth: radius / 3})
		s.Me().Attitude, s.Me().Position = fixed.Euler(angle(t, "yaw"), angle(t, "pitch"), angle(t, "roll")), s.Me().Position.Add(motion.Up(fixed.Int(3)))
		s.Hold(3*second, simtest.HandsOff)
		for s.Me().Position.Flat().Length() < fixed.Int(60) {
			s.Hold(1, simtest.Forward)
			require.Less(t, s.State.Tick, sim.Tick(30*second))
		}
		require.Less(t, math.Abs(roll(s)), 20.0)
		require.True(t, s.Unhurt())
	})
}
