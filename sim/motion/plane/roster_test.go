package plane_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/motion/plane"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
)

// everyPlane is the keys of all that a player can start in.
var everyPlane = func() (keys []string) {
	for _, v := range catalogue.Builtin().Vehicles {
		if v.Class == catalogue.Planes && !v.Folded {
			keys = append(keys, v.Key)
		}
	}
	return keys
}()

func TestEveryPlaneTurnsAboutAndThenFliesLevelHandsOff(t *testing.T) {
	for _, key := range everyPlane {
		s, about := aloft(key), simtest.HandsOff.Aimed(radians(179), 0)
		requireFlying(t, s, 14*second, about)
		assert.Less(t, between(s.Me().Velocity, about.Direction()), 0.1, key)
		assert.InDelta(t, 0, degrees(s.Me().Attitude.Roll()), 1, key)
		assert.InDelta(t, 1000, s.Height(), 30, key)
	}
}

func TestEveryPlaneGlidesToALandingWithADeadEngine(t *testing.T) {
	for _, key := range everyPlane {
		s := simtest.Placed(simtest.Plain, sim.Placement{Vehicle: simtest.Vehicle(key), Height: fixed.Int(80)})
		s.Me().Faults = motion.EngineOut
		s.Hold(70*second, simtest.HandsOff)
		assert.Zero(t, s.Speed(), key)
		assert.True(t, s.Unhurt(), key)
	}
}

func TestEveryPlaneCatchesAWireFromAheadOfTheCarrierAndFromAstern(t *testing.T) {
	var start sim.State
	v := newVoyage(0)
	start.CopyFrom(&v.State)
	for _, key := range everyPlane {
		for _, bearing := range []fixed.Angle{radians(30), radians(195)} {
			v.Restore(&start)
			from := fixed.Direction(bearing, 0).Scale(fixed.Int(1100))
			v.join(sim.Placement{Vehicle: simtest.Vehicle(key), X: from.X, Z: from.Z, Yaw: bearing + fixed.Pi})
			for ticks := 0; v.plane().Plane.Phase != plane.Arrested; ticks++ {
				require.True(t, v.whole() && ticks < 60*second, "%s from %.0f°", key, degrees(bearing))
				v.play(1, simtest.Backward.AimedAlong(v.ship().Position.Sub(v.plane().Position)))
			}
		}
	}
}

func TestAGunshipCirclesItsAimAndKeepsItToTheLeft(t *testing.T) {
	for bearing, metres := range map[int]int{0: 900, 10: 150, 90: 450, 180: 700, 225: 200, 270: 900} {
		s, place := simtest.New(simtest.Plain, "buzzard"), fixed.Direction(radians(bearing), 0).Scale(fixed.Int(metres))
		place.Y = s.Land.Height(place.X, place.Z)
		for range 25 * second {
			s.Hold(1, simtest.Strafing.AimedAlong(place.Sub(s.SightPoint(s.Me()))))
		}
		line := place.Sub(s.Me().Position)
		assert.InDelta(t, -90, degrees(fixed.WrapAngle(line.Yaw()-s.Me().Velocity.Yaw())), 12, bearing)
		assert.InDelta(t, -degrees(spec(s).Circling.Radians()), degrees(line.Pitch()), 5, bearing)
		assert.False(t, s.Me().Mounts[catalogue.Primary].OffTarget, bearing)
	}
}

func TestAGunshipDestroysATankAheadOfItByOneHeldTrigger(t *testing.T) {
	s := simtest.New(simtest.Plain, "buzzard")
	tank := s.Enemy("bulwark", 0, 800, sim.NoDriver)
	for s.State.Unit(tank).Alive() {
		s.Track(1, simtest.Pressing(simtest.HandsOff, pilot.FirePrimary), s.HullOf(tank))
		require.Less(t, s.State.Tick, sim.Tick(15*second))
	}
}

func TestTheComputerCirclesInAGunshipAndNeverFliesOverItsTarget(t *testing.T) {
	s := simtest.New(simtest.Plain, "bulwark")
	id := s.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("buzzard"), Team: sim.Red, Z: fixed.Int(900), Orders: sim.Advance, Reach: fixed.Int(900)})
	for tick := range 60 * second {
		s.Me().Health = 100_000
		s.Hold(1, simtest.HandsOff)
		if tick > 15*second {
			require.InDelta(t, 450, float(s.State.Unit(id).Position.Sub(s.Me().Position).Flat().Length()), 150, tick)
		}
	}
	assert.NotEmpty(t, s.All(sim.HitUnit))
}
