package ship_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
)

func TestAHydrofoilFliesLevelOverChop(t *testing.T) {
	s := atSea("skipjack", 8)
	keel := -simtest.Float(s.Vehicle(s.Me()).HitBoxes[0].Min.Y)
	rises := trace(s, simtest.Forward, rise)
	assert.Greater(t, slices.Min(rises), keel)
	assert.Less(t, span(rises), span(trace(atSea("marlin", 8), simtest.Forward, rise))/2)
}

func TestASubmarineIsSeenOnlyNearOrAsItFires(t *testing.T) {
	seenFrom := func(key string, north int, trigger pilot.Buttons) bool {
		s := atSea(key, 0)
		lookout := s.Enemy("halberd", 0, north, sim.NoDriver)
		s.Hold(2*second, simtest.Pressing(simtest.HandsOff, trigger))
		return s.Sees(s.State.Unit(lookout), s.Me())
	}
	assert.True(t, seenFrom("marlin", 900, 0))
	assert.False(t, seenFrom("narwhal", 900, 0))
	assert.True(t, seenFrom("narwhal", 400, 0))
	assert.True(t, seenFrom("narwhal", 900, pilot.FirePrimary))
}

func TestAGunSparesABoatInItsBlindSpot(t *testing.T) {
	hurts := func(key string, east, north int) bool {
		s := atSea(key, 0)
		target := s.Enemy("marlin", east, north, sim.NoDriver)
		whole, side := s.State.Unit(target).Health, s.State.Unit(target).Position.Add(motion.Up(fixed.One))
		s.Track(8*second, simtest.HandsOff, side)
		s.Shoot(3*second, pilot.FirePrimary, side)
		return s.State.Unit(target).Health < whole
	}
	assert.True(t, hurts("sovereign", 700, 0))
	assert.False(t, hurts("sovereign", 150, 0), "under its guns")
	assert.True(t, hurts("sawfish", 200, 0))
	assert.False(t, hurts("sawfish", 0, -200), "astern")
}
