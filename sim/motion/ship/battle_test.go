package ship_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
)

func TestEachShipsWeaponsHitAnotherInASeaway(t *testing.T) {
	for _, c := range []struct {
		key         string
		trigger     pilot.Buttons
		east, north int
	}{
		{"marlin", pilot.FirePrimary, 200, 200}, {"marlin", pilot.FireSecondary, 50, 400},
		{"halberd", pilot.FirePrimary, 0, 900}, {"halberd", pilot.FirePrimary, 0, -900}, {"halberd", pilot.FireSpecial, -400, 100},
		{"citadel", pilot.FirePrimary, 0, 600}, {"citadel", pilot.FirePrimary, 0, -600},
	} {
		s := atSea(c.key, 8)
		target := s.Enemy("halberd", c.east, c.north, sim.NoDriver)
		whole, side := s.State.Unit(target).Health, s.State.Unit(target).Position.Add(motion.Up(3*fixed.One))
		s.Shoot(3*second, c.trigger, side)
		s.Hold(15*second, simtest.HandsOff)
		assert.Less(t, s.State.Unit(target).Health, whole, "%+v", c)
		assert.True(t, s.Unhurt(), "%+v", c)
	}
}

func TestABoatBouncesOffACarrier(t *testing.T) {
	s := atSea("marlin", 0)
	carrier := s.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("citadel"), Z: fixed.Int(-200), Yaw: fixed.HalfPi})
	s.Hold(second/3, ramming)
	s.Hold(25*second, simtest.Pressing(simtest.HandsOff, pilot.Manual))
	assert.InDelta(t, 175, s.North(), 12)
	assert.InDelta(t, -200, simtest.Float(s.State.Unit(carrier).Position.Z), 1)
}
