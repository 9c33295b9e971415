package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
)

// assailed has the player hover with a weapon, and another's tank stand to the north with a defence.
func assailed(weapon, defence string, north int) *duel {
	d := newDuel(hovering(simtest.Plain, 30, weapon), "bulwark", north, 90)
	simtest.Refit(d.Game, "bulwark", defence)
	d.theirs = simtest.HandsOff
	return d
}

// pelt keeps the reticle on their hull.
func (d *duel) pelt(ticks int, buttons pilot.Buttons) {
	for range ticks {
		mine := pilot.Input{Buttons: buttons}.AimedAlong(d.HullOf(d.them().ID).Sub(d.SightPoint(d.Me())))
		d.Events = append(d.Events, d.Step([]sim.Control{{Input: mine}, {Input: d.theirs}})...)
	}
}

func TestACloseInGunShootsDownMissilesWhereverItPointsButNoShells(t *testing.T) {
	for weapon, stopped := range map[string]bool{"missile": true, "launcher": true, "tank-gun": false} {
		d := assailed(weapon, "close-in-gun", 380)
		d.pelt(second, 0)
		d.theirs = firing
		d.pelt(1, pilot.FirePrimary)
		d.pelt(3*second, 0)
		assert.Equal(t, stopped, len(d.All(sim.Foiled)) == 1, weapon)
		assert.Equal(t, stopped, lost(d.Stage, d.them().ID) == 0, weapon)
		requireSound(t, d.Game)
	}
}

func TestACloseInGunTurnsToTheMissileAndThenBackToTheAim(t *testing.T) {
	d := newDuel(hovering(simtest.Plain, 30, "missile"), "warden", 600, 90)
	d.theirs = simtest.HandsOff.Aimed(degrees(90), 0)
	bearingDeg := func() float64 {
		_, barrel := d.them().Muzzle(d.Vehicle(d.them()), 0)
		return simtest.Float(barrel.Yaw().Abs().Div(degrees(1)))
	}
	d.pelt(second, 0)
	d.theirs.Buttons = pilot.FirePrimary
	d.pelt(1, pilot.FirePrimary)
	furthestDeg := bearingDeg()
	require.InDelta(t, 90, furthestDeg, 5)
	for range 4 * second {
		d.pelt(1, 0)
		furthestDeg = max(furthestDeg, bearingDeg())
	}
	assert.Greater(t, furthestDeg, 135.0, "the missile comes from the south")
	d.pelt(second, 0)
	assert.InDelta(t, 90, bearingDeg(), 5)
}

func TestEachHardKillChargeStopsOneRocketAndIsNotSpentOnBullets(t *testing.T) {
	d := assailed("rockets", "hard-kill", 200)
	d.theirs = firing
	d.pelt(3*second/4, pilot.FirePrimary)
	d.pelt(second, 0)
	assert.Len(t, d.All(sim.Foiled), 3)
	assert.Zero(t, lost(d.Stage, d.them().ID))
	d.pelt(1, pilot.FirePrimary)
	d.pelt(second, 0)
	assert.Positive(t, lost(d.Stage, d.them().ID))

	d = assailed("cannon", "hard-kill", 200)
	d.theirs = firing
	d.pelt(second/2, pilot.FirePrimary)
	assert.Len(t, d.State.Ordnance, 3)
}

func TestChaffBreaksALockAndDeniesAnotherWhileItHangs(t *testing.T) {
	d := assailed("missile", "chaff", 600)
	d.pelt(second, 0)
	require.True(t, d.Me().Lock.Locked())
	d.theirs = firing
	d.pelt(2, 0)
	d.theirs = simtest.HandsOff
	d.pelt(4*second, 0)
	assert.Zero(t, d.Me().Lock)
	d.pelt(2*second, 0)
	assert.True(t, d.Me().Lock.Locked())
}

func TestAnEMPBurstStunsThoseRoundItsOwnerAndDownsTheirMissiles(t *testing.T) {
	d := assailed("missile", "emp-burst", 500)
	near := befriend(d.Stage, "jackal", 60, 500)
	d.pelt(second, 0)
	d.pelt(1, pilot.FirePrimary)
	for apart(d.State.Ordnance[0].Position, d.them().Position) > 200 {
		d.pelt(1, 0)
	}
	d.theirs = firing
	d.pelt(2*second, 0)
	assert.Greater(t, d.State.Unit(near).Stunned, d.State.Tick)
	assert.Zero(t, d.Me().Stunned+d.them().Stunned)
	assert.Len(t, d.All(sim.Foiled), 1)
	assert.Zero(t, lost(d.Stage, d.them().ID))
}

func TestARepulsorDrivesMachinesAway(t *testing.T) {
	s := simtest.New(simtest.Plain, "bulwark").Armed("repulsor")
	car := s.Enemy("jackal", 25, 110, sim.NoDriver)
	loose(s, plainAt(0, 100))
	s.Hold(4*second, simtest.HandsOff)
	assert.Greater(t, apart(s.State.Unit(car).Position, s.All(sim.Opened)[0].Position), 60.0)
}

func TestAirMinesHangUntilAnAircraftComesBy(t *testing.T) {
	s := hovering(simtest.Plain, 120, "air-mines")
	s.Hold(1, firing)
	s.Hold(10*second, simtest.Backward)
	require.Len(t, s.State.Ordnance, 3)
	assert.InDelta(t, simtest.PlainHeight+120, simtest.Float(s.State.Ordnance[0].Position.Y), 20)
	comer := s.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("condor"), Team: sim.Red, Z: fixed.Int(-10), Height: fixed.Int(120)})
	s.Hold(second, simtest.HandsOff)
	assert.Greater(t, lost(s, comer), int32(100))
}

func TestAJumpingMineLeapsAtALowHelicopterOnly(t *testing.T) {
	for height, leaps := range map[int]bool{60: true, 160: false} {
		s := simtest.New(simtest.Plain, "jackal").Armed("jumping-mine")
		s.Hold(1, firing)
		s.Hold(4*second, simtest.HandsOff)
		over := s.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("condor"), Team: sim.Red, X: fixed.Int(50), Height: fixed.Int(height)})
		s.Hold(2*second, simtest.HandsOff)
		assert.Equal(t, leaps, len(s.All(sim.Leapt)) == 1, height)
		assert.Equal(t, leaps, lost(s, over) > 100, height)
	}
}
