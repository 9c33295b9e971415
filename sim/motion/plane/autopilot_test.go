package plane_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/terrain"
	"voxelstrike/world/worldtest"
)

func TestThePlaneBanksToTheAimAndLevelsItsWingsWithoutAWobble(t *testing.T) {
	for _, key := range planes {
		for _, turn := range []int{10, 90, 179} {
			s, in := aloft(key), simtest.HandsOff.Aimed(radians(turn), 0)
			var most, least, farthest float64
			for range 7 * second {
				s.Hold(1, in)
				roll := degrees(s.Me().Attitude.Roll())
				most, least = max(most, roll), min(least, roll)
				farthest = max(farthest, degrees(fixed.WrapAngle(s.Me().Velocity.Yaw()-in.AimYaw())))
			}
			assert.Greater(t, most, 35.0, "%s, %d°", key, turn)
			assert.Greater(t, least, -10.0, "%s, %d°", key, turn)
			assert.Less(t, farthest, 1.0, "%s, %d°", key, turn)
			assert.Less(t, between(s.Me().Velocity, in.Direction()), 0.1, "%s, %d°", key, turn)
			assert.InDelta(t, 0, degrees(s.Me().Attitude.Roll()), 1, "%s, %d°", key, turn)
			assert.InDelta(t, 1000, s.Height(), 30, "%s, %d°", key, turn)
		}
	}
}

func TestTheNoseAndTheShotsSettleWithinHalfASecondOfAStepOfTheAim(t *testing.T) {
	for _, key := range planes {
		for _, step := range [][2]int{{10, 0}, {0, 10}, {0, -10}, {-7, -7}} {
			s, in := aloft(key), simtest.HandsOff.Aimed(radians(step[0]), radians(step[1]))
			s.Hold(second/2-1, in)
			var nose, shots float64
			for range second {
				s.Hold(1, simtest.Pressing(in, pilot.FirePrimary))
				nose = max(nose, between(s.Me().Attitude.Ahead(), in.Direction()))
			}
			require.NotEmpty(t, s.State.Bullets)
			for _, bullet := range s.State.Bullets {
				shots = max(shots, between(bullet.Velocity, in.Direction()))
			}
			t.Logf("%s, %v: nose %.1f°, shots %.2f°", key, step, nose, shots)
			assert.Less(t, nose, 5.0, "%s, %v", key, step)
			assert.Less(t, shots, 1.2, "%s, %v: they allow for 2 km of drop", key, step)
		}
	}
}

func TestASidestepKeepsTheHeadingAndABoostedOneRolls(t *testing.T) {
	s := aloft("shrike")
	s.Hold(2*second, simtest.Strafing)
	s.Hold(3*second, simtest.HandsOff)
	assert.Greater(t, float(s.Me().Position.X), 50.0)
	assert.InDelta(t, 0, degrees(s.Me().Velocity.Yaw()), 0.2)
	s.Hold(second*9/10, simtest.Pressing(simtest.Strafing, pilot.Boost))
	assert.Greater(t, math.Abs(degrees(s.Me().Attitude.Roll())), 150.0)
}

// assisted is any input of the assisted controls that fires nothing.
var assisted = rapid.Custom(func(t *rapid.T) pilot.Input {
	axis := rapid.SampledFrom([]pilot.Axis{-pilot.FullAxis, 0, pilot.FullAxis})
	in := pilot.Input{Forward: axis.Draw(t, "forward"), Right: axis.Draw(t, "right"), Up: axis.Draw(t, "up")}
	in.Buttons = rapid.SampledFrom([]pilot.Buttons{0, 0, pilot.Boost, pilot.Act}).Draw(t, "buttons")
	return in.Aimed(radians(15*rapid.IntRange(-12, 12).Draw(t, "yaw")), radians(15*rapid.IntRange(-6, 6).Draw(t, "pitch")))
})

func requireFlying(t require.TestingT, s *simtest.Stage, ticks int, in pilot.Input) {
	for range ticks {
		s.Hold(1, in)
		if p := &s.Me().Plane; p.StallWarning(spec(s)) || !s.Unhurt() {
			require.Failf(t, "stalled or hurt", "%s, tick %d, %.0f m/s, %.0f m up, %.1f° of attack",
				s.Vehicle(s.Me()).Key, s.State.Tick, s.Speed(), s.Height(), degrees(p.Attack))
		}
	}
}

func TestAnAssistedPlaneNeverStallsOrHitsThePlain(t *testing.T) {
	s := simtest.New(simtest.Plain, "shrike")
	var empty sim.State
	empty.CopyFrom(&sim.New(simtest.Plain, 1).State)
	rapid.Check(t, func(t *rapid.T) {
		s.Restore(&empty)
		s.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle(rapid.SampledFrom(everyPlane).Draw(t, "plane"))})
		for range 8 {
			requireFlying(t, s, rapid.IntRange(5, 4*second).Draw(t, "ticks"), assisted.Draw(t, "input"))
		}
	})
}

func TestPointingStraightUpWithTheThrottleBackEndsAtTheCeiling(t *testing.T) {
	for _, key := range planes {
		s := aloft(key)
		requireFlying(t, s, 140*second, simtest.Backward.Aimed(0, fixed.HalfPi))
		assert.InDelta(t, float(spec(s).MaxAltitude), float(s.Me().Position.Y), 50, key)
	}
}

func TestHoldingForwardAcrossRidgesNeverCrashesEvenAimedDown(t *testing.T) {
	for i, key := range planes {
		for j, in := range []pilot.Input{simtest.Forward.Aimed(radians(40), radians(-89)), simtest.Boosted.Aimed(radians(200), radians(-20))} {
			requireFlying(t, simtest.New(terrain.NewEndless(uint64(2*i+j)), key), 120*second, in)
		}
	}
}

func TestAskedToFlyLowItGoesDownACanyonAndUnderABridge(t *testing.T) {
	canyon := worldtest.Plot{Shape: func(s *world.Sample, east, north int) {
		if north > 1500 && (east < -20 || east > 20) {
			s.Ground += worldtest.Relief
		}
	}}
	for _, key := range planes {
		for name, plot := range map[string]worldtest.Plot{"canyon": canyon, "bridge": simtest.Town(simtest.Flyover(2000, 25))} {
			s, in := simtest.New(plot, key), simtest.Descending.Aimed(0, radians(-12))
			for s.North() < 1600 {
				require.Less(t, s.State.Tick, sim.Tick(60*second))
				s.Hold(1, in)
			}
			_, highest := s.Altitudes(8*second, in)
			assert.Less(t, highest, 12.0, "%s, %s", key, name)
			assert.True(t, s.Unhurt(), "%s, %s", key, name)
		}
	}
}

func TestAStrafingRunHitsATankAndPullsOut(t *testing.T) {
	for _, key := range planes {
		s := simtest.New(simtest.Plain, key)
		tank := s.Enemy("bulwark", 60, 1200, sim.NoDriver)
		s.Track(2*second, simtest.HandsOff, s.HullOf(tank))
		for s.North() < 1100 {
			require.Less(t, s.State.Tick, sim.Tick(60*second))
			s.Track(1, simtest.Pressing(simtest.HandsOff, pilot.FirePrimary), s.HullOf(tank))
		}
		s.Hold(3*second, simtest.HandsOff)
		assert.Greater(t, len(s.All(sim.HitUnit)), 20, key)
		assert.True(t, s.Unhurt(), key)
	}
}

func TestTheComputerAttacksInPasses(t *testing.T) {
	for _, key := range planes {
		s := simtest.New(simtest.Plain, "bulwark")
		id := s.AddUnit(sim.Placement{Vehicle: simtest.Vehicle(key), Team: sim.Red, Z: fixed.Int(900), Orders: sim.Advance, Reach: fixed.Int(900)})
		passes, near := 0, false
		for range 60 * second {
			s.Me().Health = 100_000
			s.Hold(1, simtest.HandsOff)
			distance := float(s.State.Unit(id).Position.Flat().Length())
			if near && distance > 250 {
				passes++
			}
			near = distance < 60 || near && distance <= 250
		}
		t.Logf("%s: %d passes, %d hits of %d", key, passes, len(s.All(sim.HitUnit)), len(s.All(sim.Fired)))
		assert.GreaterOrEqual(t, passes, 4, key)
		assert.NotEmpty(t, s.All(sim.HitUnit), key)
		assert.EqualValues(t, s.Vehicle(s.State.Unit(id)).Health, s.State.Unit(id).Health, key)
	}
}
