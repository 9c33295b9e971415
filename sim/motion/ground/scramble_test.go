package ground_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/worldtest"
)

func angle(t *rapid.T, name string) fixed.Angle {
	return fixed.Radians(fixed.Int(rapid.IntRange(-180, 180).Draw(t, name)))
}

func vector(t *rapid.T, name string, most int) fixed.Vec3 {
	part := rapid.IntRange(-most, most)
	return fixed.Vec3{X: fixed.Int(part.Draw(t, name)), Y: fixed.Int(part.Draw(t, name)), Z: fixed.Int(part.Draw(t, name))}
}

// placement puts any of the members at a place, facing any way.
func placement(t *rapid.T, x, z int) sim.Placement {
	return sim.Placement{Vehicle: simtest.Vehicle(rapid.SampledFrom(members).Draw(t, "vehicle")), X: fixed.Int(x), Z: fixed.Int(z), Yaw: angle(t, "yaw")}
}

// reseat begins a game again, which is much quicker than making another.
func reseat(s *simtest.Stage, p sim.Placement) {
	s.Restore(&sim.State{})
	s.AddPlayer(p)
}

// recovering is what a pilot does to get out of trouble: nothing, or with the full controls a press of a button.
func recovering(t *rapid.T) pilot.Input {
	return rapid.SampledFrom([]pilot.Input{simtest.HandsOff, manual(pilot.Input{Buttons: pilot.Act})}).Draw(t, "controls")
}

func TestItClimbsOutOfAnyCraters(t *testing.T) {
	s := simtest.New(simtest.Plain, "bulwark")
	rapid.Check(t, func(t *rapid.T) {
		reseat(s, placement(t, 0, 0))
		for range rapid.IntRange(1, 5).Draw(t, "stacks") {
			at := vector(t, "at", 12)
			crater := world.Crater{
				X: at.X, Z: at.Z, Radius: fixed.Ratio(rapid.IntRange(1, 48).Draw(t, "radius"), 2),
				Depth: fixed.Ratio(rapid.IntRange(1, 100).Draw(t, "depth"), 10),
			}
			for range rapid.SampledFrom([]int{1, 2, 5, 30}).Draw(t, "craters") {
				s.Land.Dig(crater)
			}
		}
		s.Hold(2*second, simtest.HandsOff)
		in := rapid.SampledFrom([]pilot.Input{simtest.Forward, simtest.Backward, simtest.Boosted}).Draw(t, "input")
		for s.Me().Position.Flat().Length() < fixed.Int(60) {
			s.Hold(1, in)
			require.Less(t, s.State.Tick, sim.Tick(30*second))
		}
		require.True(t, s.Unhurt())
	})
}

func TestItRightsItselfFromAnyAttitude(t *testing.T) {
	stages := []*simtest.Stage{simtest.New(simtest.Plain, "bulwark"), simtest.New(slope(40), "bulwark")}
	rapid.Check(t, func(t *rapid.T) {
		s := stages[rapid.IntRange(0, 1).Draw(t, "land")]
		reseat(s, placement(t, 0, 0))
		level := tilt(s)
		s.Me().Attitude, s.Me().Position = fixed.Euler(angle(t, "yaw"), angle(t, "pitch"), angle(t, "roll")), s.Me().Position.Add(motion.Up(fixed.Int(3)))
		s.Hold(3*second, recovering(t))
		require.InDelta(t, level, tilt(s), 6)
		require.True(t, s.Me().Chassis.Grounded)
		require.False(t, s.Me().Chassis.Scrambling)
	})
}

func TestABlastFlipsItAndWithFullControlsItStaysSoUntilAsked(t *testing.T) {
	s := simtest.New(simtest.Plain, "jackal")
	s.Me().Velocity.Y, s.Me().Spin.Z = fixed.Int(6), fixed.Int(3)
	s.Hold(6*second, coasting)
	require.InDelta(t, 180, tilt(s), 1)
	assert.Zero(t, s.Speed())
	s.Hold(1, simtest.Pressing(coasting, pilot.Act))
	s.Hold(2*second, coasting)
	assert.Less(t, tilt(s), 3.0)
}

func TestItGetsOffASpike(t *testing.T) {
	// Each spike is a metre higher than the last.
	s := simtest.New(worldtest.Plot{Shape: func(s *world.Sample, east, north int) {
		if east == 0 && north%100 == 0 {
			s.Ground += world.Height(north/100) * world.Metre
		}
	}}, "bulwark")
	rapid.Check(t, func(t *rapid.T) {
		height := rapid.IntRange(1, 8).Draw(t, "height")
		reseat(s, placement(t, 0, 0))
		s.Me().Position = worldtest.At(0, height, 100*height)
		s.Hold(3*second, recovering(t))
		require.InDelta(t, 0, s.Altitude(), 1)
		from := s.Me().Position
		s.Hold(2*second, simtest.Forward)
		require.Greater(t, simtest.Float(s.Me().Position.Sub(from).Length()), 5.0)
	})
}

func TestItWadesOutOfDeepWaterNearAShore(t *testing.T) {
	s := simtest.New(worldtest.Plot{Shape: worldtest.Channel(20, 200, 0, 8*world.Metre)}, "bulwark")
	rapid.Check(t, func(t *rapid.T) {
		reseat(s, placement(t, 0, 0))
		s.Me().Position = worldtest.At(0, -1, rapid.IntRange(24, 29).Draw(t, "north"))
		s.Me().Attitude = fixed.Euler(angle(t, "yaw"), 0, angle(t, "roll"))
		in := recovering(t)
		for s.Hold(1, in); s.Me().Chassis.Afloat || s.Me().Chassis.Scrambling || tilt(s) > 30; s.Hold(1, in) {
			require.Less(t, s.State.Tick, sim.Tick(3*second))
		}
	})
}

func TestACarWorksItsWayOffAWallWithoutReversing(t *testing.T) {
	s := simtest.New(simtest.Town(wallAhead(90)), "jackal")
	s.Hold(4*second, simtest.Forward)
	require.Less(t, s.Speed(), 0.5)
	s.Hold(3*second, veering)
	assert.Greater(t, s.Speed(), 8.0)
}
