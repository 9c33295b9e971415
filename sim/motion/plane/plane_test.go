package plane_test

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
	"voxelstrike/world/structure"
	"voxelstrike/world/worldtest"
)

const second = simtest.Second

var (
	planes = []string{"shrike", "petrel", "harrow"}

	float, degrees = simtest.Float, simtest.Degrees

	// The full controls.
	stickFree = pilot.Input{Buttons: pilot.Manual}
	openUp    = pilot.Input{Buttons: pilot.Manual, Up: pilot.FullAxis}
	closeDown = pilot.Input{Buttons: pilot.Manual, Up: -pilot.FullAxis}
)

func radians(degrees int) fixed.Angle { return fixed.Radians(fixed.Int(degrees)) }

// pulling returns full controls with the stick back by a share, or forward if that is negative.
func pulling(in pilot.Input, share float64) pilot.Input {
	in.Forward = -pilot.Axis(max(min(share, 1), -1) * float64(pilot.FullAxis))
	return in
}

// aloft starts a plane a kilometre over the plain, trimmed.
func aloft(key string) *simtest.Stage {
	s := simtest.Placed(simtest.Plain, sim.Placement{Vehicle: simtest.Vehicle(key), Height: fixed.Int(1000)})
	s.Hold(second, simtest.HandsOff)
	return s
}

func spec(s *simtest.Stage) *catalogue.Plane { return s.Vehicle(s.Me()).Plane }

// between returns the angle between two directions, in degrees.
func between(a, b fixed.Vec3) float64 {
	return math.Acos(min(float(a.Unit().Dot(b.Unit())), 1)) * 180 / math.Pi
}

func TestEachPlaneReachesItsStatedSpeeds(t *testing.T) {
	for _, key := range everyPlane {
		s := aloft(key)
		for _, c := range []struct {
			in    pilot.Input
			speed fixed.MetresPerSecond
		}{
			{simtest.Forward, s.Vehicle(s.Me()).TopSpeed}, {simtest.Boosted, spec(s).BoostSpeed},
			{simtest.HandsOff, spec(s).CruiseSpeed}, {simtest.Backward, spec(s).SlowSpeed},
		} {
			s.Hold(8*second, c.in)
			assert.InEpsilon(t, float(c.speed), s.Speed(), 0.03, "%s, %+v", key, c.in)
			t.Logf("%s: %.1f of %.0f m/s", key, s.Speed(), float(c.speed))
		}
		assert.InDelta(t, 1000, s.Height(), 15, key)
	}
}

func TestLevelFlightNeedsAnAngleOfAttackThatFallsWithTheSquareOfTheSpeed(t *testing.T) {
	for _, key := range planes {
		for _, in := range []pilot.Input{simtest.Backward, simtest.HandsOff, simtest.Forward} {
			s := aloft(key)
			s.Hold(12*second, in)
			want := degrees(spec(s).StallAngle.Radians()) * math.Pow(float(spec(s).StallSpeed)/s.Speed(), 2)
			assert.InEpsilon(t, want, degrees(s.Me().Attitude.Pitch()-s.Me().Velocity.Pitch()), 0.08, "%s at %.0f m/s", key, s.Speed())
		}
	}
}

func TestAHardTurnCostsSpeed(t *testing.T) {
	straight, turning := aloft("shrike"), aloft("shrike")
	straight.Hold(2*second, closeDown)
	for range 2 * second {
		in := pulling(closeDown, 0.9)
		in.Right = pilot.AxisOf(radians(85) - turning.Me().Attitude.Roll())
		turning.Hold(1, in.AimedAlong(turning.Me().Attitude.Ahead()))
	}
	assert.Less(t, turning.Speed(), straight.Speed()-15)
}

func TestTheFullControlsLoopAndRoll(t *testing.T) {
	for _, key := range everyPlane {
		s := aloft(key)
		var inverted bool
		for !inverted || s.Me().Velocity.Y < 0 || s.Me().Velocity.Z > 0 {
			s.Hold(1, pulling(openUp, 0.85))
			inverted = inverted || s.Me().Velocity.Z > 0
			require.Less(t, s.State.Tick, sim.Tick(14*second), key)
			require.Zero(t, s.Me().Plane.Stall, key)
		}
		assert.InDelta(t, 1000, s.Height(), 150, key)

		s, rolled := aloft(key), 0.0
		for range 2 * second {
			was := s.Me().Attitude.Roll()
			s.Hold(1, pilot.Input{Buttons: pilot.Manual, Right: pilot.FullAxis})
			rolled += degrees(fixed.WrapAngle(s.Me().Attitude.Roll() - was))
		}
		assert.InEpsilon(t, 2*degrees(spec(s).RollRate.Radians()), rolled, 0.06, key)
	}
}

func TestAStallDropsTheNoseHarderWhenSlowerAndCanBeRecovered(t *testing.T) {
	for _, key := range planes {
		drop := func(shareOfStallSpeed float64) float64 {
			s := aloft(key)
			s.Hold(2*second, closeDown)
			s.Me().Attitude, s.Me().Spin = fixed.Euler(0, radians(30), 0), fixed.Vec3{}
			s.Me().Velocity = fixed.Vec3{Z: -fixed.Num(shareOfStallSpeed * float64(spec(s).StallSpeed))}
			s.Hold(second/2, pulling(stickFree, 0.5))
			return 30 - degrees(s.Me().Attitude.Pitch())
		}
		assert.Greater(t, drop(0.4), drop(0.9)+2, key)
		assert.Greater(t, drop(0.9), 10.0, key)

		s := aloft(key)
		for s.Me().Plane.Stall < fixed.One {
			s.Hold(1, pulling(closeDown, (15-degrees(s.Me().Velocity.Pitch()))/10))
			require.Less(t, s.State.Tick, sim.Tick(20*second), "%s never stalled", key)
		}
		assert.True(t, s.Me().Plane.StallWarning(spec(s)), key)
		stalledAt := s.Height()
		s.Hold(2*second, openUp)
		for s.Me().Velocity.Y < 0 {
			s.Hold(1, pulling(openUp, 0.5))
			require.Less(t, s.State.Tick, sim.Tick(60*second))
		}
		assert.Zero(t, s.Me().Plane.Stall, key)
		assert.Less(t, stalledAt-s.Height(), 150.0, key)
	}
}

func TestNoInputOrShoveOverflows(t *testing.T) {
	s := simtest.New(simtest.Plain, "shrike")
	var empty sim.State
	empty.CopyFrom(&sim.New(simtest.Plain, 1).State)
	rapid.Check(t, func(t *rapid.T) {
		s.Restore(&empty)
		s.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle(rapid.SampledFrom(everyPlane).Draw(t, "plane")), Parked: rapid.Bool().Draw(t, "parked")})
		shove := rapid.Custom(func(t *rapid.T) fixed.Num { return fixed.Int(rapid.IntRange(-3000, 3000).Draw(t, "shove")) })
		for range 4 {
			in := rapid.Make[pilot.Input]().Draw(t, "input")
			in.Buttons &^= pilot.Boost - 1
			s.Hold(second, in)
			s.Me().Velocity = fixed.Vec3{X: shove.Draw(t, "x"), Y: shove.Draw(t, "y"), Z: shove.Draw(t, "z")}
			s.Me().Spin = fixed.Vec3{X: shove.Draw(t, "x"), Y: shove.Draw(t, "y"), Z: shove.Draw(t, "z")}
		}
		require.InDelta(t, 1, float(s.Me().Attitude.Ahead().Length()), 1e-3)
	})
}

func TestAWreckFallsAndADeadEngineGlidesDown(t *testing.T) {
	for _, key := range planes {
		s := simtest.New(simtest.Plain, key)
		s.Me().Health, s.Me().Faults = 0, motion.Wrecked
		s.Hold(15*second, simtest.Forward)
		assert.Zero(t, s.Height(), key)
		assert.Len(t, s.All(sim.Crashed), 1, key)

		s = simtest.New(simtest.Plain, key)
		s.Me().Faults = motion.EngineOut
		s.Hold(70*second, simtest.HandsOff)
		assert.Zero(t, s.Speed(), key)
		assert.True(t, s.Unhurt(), key)
	}
}

// A jet covers 5 m in a tick, and the wall is 0.6 m thick.
func TestNoJetTunnelsAndItsCrashBringsTheWallDown(t *testing.T) {
	wall := simtest.Turned(worldtest.Build(structure.Wall, worldtest.At(0, 0, 3000), 1, 200, 100), 90)
	s := simtest.New(simtest.Town(wall), "shrike")
	s.Hold(6*second, simtest.Forward)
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
