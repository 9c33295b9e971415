package rotorcraft_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
)

// handling is what a pilot feels in the first seconds of each control.
type handling struct{ sprintMPS, dashMPS, sidestepMPS, climbMPS, turnDeg float64 }

func handlingOf(key string) handling {
	after := func(ticks int, in pilot.Input) *simtest.Stage {
		s := aloft(key, 100)
		s.Hold(ticks, in)
		return s
	}
	return handling{
		sprintMPS:   after(second, simtest.Forward).Speed(),
		dashMPS:     after(5*second, simtest.Boosted).Speed(),
		sidestepMPS: after(3*second, simtest.Strafing).Speed(),
		climbMPS:    after(2*second, pilot.Input{Up: pilot.FullAxis}).Speed(),
		turnDeg:     simtest.Degrees(after(second/3, simtest.HandsOff.Aimed(fixed.Radians(fixed.Int(170)), 0)).Me().Attitude.Yaw()),
	}
}

// unlikeness is the greatest ratio between two like figures.
func (h handling) unlikeness(o handling) (most float64) {
	for _, ratio := range []float64{h.sprintMPS / o.sprintMPS, h.dashMPS / o.dashMPS, h.sidestepMPS / o.sidestepMPS, h.climbMPS / o.climbMPS, h.turnDeg / o.turnDeg} {
		most = max(most, ratio, 1/ratio)
	}
	return most
}

func TestNoTwoHandleAlike(t *testing.T) {
	all, nearest := make([]handling, len(helicopters)), math.Inf(1)
	for i, key := range helicopters {
		all[i] = handlingOf(key)
		t.Logf("%-10s %+.0f", key, all[i])
		for j, other := range all[:i] {
			assert.Greater(t, all[i].unlikeness(other), 1.25, "%s and %s", key, helicopters[j])
			nearest = min(nearest, all[i].unlikeness(other))
		}
	}
	t.Logf("the nearest two differ by a factor of %.2f", nearest)
}

// The pilot keeps the reticle on the target, holds the first trigger, and presses the second once a second.
func TestEachKillsATankAndAHelicopterFromAHover(t *testing.T) {
	for _, key := range helicopters {
		for _, prey := range []string{"bulwark", "kestrel"} {
			s := aloft(key, 40)
			target := s.Enemy(prey, 0, 150, sim.NoDriver)
			for range 20 {
				if u := s.State.Unit(target); u.Alive() {
					s.Track(second/2, simtest.Pressing(simtest.HandsOff, pilot.FirePrimary), s.Centre(u))
					s.Track(second/2, simtest.Pressing(simtest.HandsOff, pilot.FirePrimary|pilot.FireSecondary), s.Centre(s.State.Unit(target)))
				}
			}
			assert.False(t, s.State.Unit(target).Alive(), "%s against %s", key, prey)
			assert.True(t, s.Unhurt(), "%s against %s", key, prey)
		}
	}
}

func TestBulletsBounceOffTheGorgonsNoseButNotItsBack(t *testing.T) {
	harm := func(yaw fixed.Angle) int32 {
		s := aloft("gnat", 40)
		id := s.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("gorgon"), Team: sim.Red, Z: fixed.Int(-120), Height: fixed.Int(40), Yaw: yaw})
		s.Shoot(second, pilot.FirePrimary, s.Centre(s.State.Unit(id)))
		return int32(s.Vehicle(s.State.Unit(id)).Health) - s.State.Unit(id).Health
	}
	assert.Greater(t, harm(0), 4*harm(fixed.Pi))
}
