package plane_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/motion/plane"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/terrain"
	"voxelstrike/world/worldtest"
)

var (
	paved      = worldtest.Plot{Shape: func(s *world.Sample, _, _ int) { s.Surface = world.Road }}
	comingDown = simtest.Backward.Aimed(0, radians(-8))
)

func parked(source world.Source, key string) *simtest.Stage {
	s := simtest.Placed(source, sim.Placement{Vehicle: simtest.Vehicle(key), Parked: true})
	s.Hold(second, simtest.HandsOff)
	return s
}

func TestAPlaneTakesOffLandsAndIsMendedOnlyOnPaving(t *testing.T) {
	for _, key := range everyPlane {
		for mends, ground := range map[bool]world.Source{true: paved, false: simtest.Plain} {
			s := parked(ground, key)
			require.Equal(t, plane.Parked, s.Me().Plane.Phase, key)
			s.Hold(12*second, simtest.Forward)
			require.Greater(t, s.Height(), 25.0, key)
			assert.Zero(t, s.Me().Plane.Gear, key)
			s.Me().Health -= 100
			health := s.Me().Health
			s.Hold(30*second, comingDown)
			require.Equal(t, plane.Parked, s.Me().Plane.Phase, key)
			assert.InDelta(t, float(spec(s).Gear.Leg-spec(s).Gear.Sag), s.Height(), 0.02, key)
			assert.Equal(t, mends, s.Unhurt(), key)
			assert.GreaterOrEqual(t, s.Me().Health, health, key)
		}
	}
}

func TestAPlaneTaxisRoundToTheAimBeforeItTakesOff(t *testing.T) {
	s := parked(paved, "shrike")
	for s.Me().Plane.Phase != plane.Flying {
		s.Hold(1, simtest.Forward.Aimed(radians(170), 0))
		require.Less(t, s.State.Tick, sim.Tick(60*second))
	}
	assert.InDelta(t, 170, degrees(s.Me().Velocity.Yaw()), 2)
	assert.Less(t, s.North(), -50.0)
	assert.Less(t, float(s.Me().Position.X), 70.0)
}

func TestTheAutopilotLandsOnNeitherWaterNorAWood(t *testing.T) {
	for _, ground := range []world.Source{simtest.Ocean{}, worldtest.Plot{Shape: worldtest.Wood(-100, 10_000)}} {
		s := simtest.New(ground, "shrike")
		s.Hold(30*second, comingDown)
		assert.Greater(t, s.Height(), 20.0)
	}
}

func TestTheFullControlsTakeOffAndLand(t *testing.T) {
	for _, key := range everyPlane {
		s := parked(paved, key)
		// The pilot holds a climb with the stick.
		climbing := func(in pilot.Input, mps float64) pilot.Input {
			return pulling(in, 0.2+(mps-float(s.Me().Velocity.Y))/12-2*float(s.Me().Spin.X))
		}
		for s.Height() < 15 {
			s.Hold(1, climbing(openUp, 8))
			require.Less(t, s.State.Tick, sim.Tick(20*second), key)
		}
		s.Hold(2*second, simtest.Pressing(stickFree, pilot.Act))
		assert.Zero(t, s.Me().Plane.Gear, key)
		s.Hold(1, stickFree)
		s.Hold(1, simtest.Pressing(stickFree, pilot.Act))
		for s.Me().Plane.Phase == plane.Flying {
			throttle := closeDown
			if s.Speed() < 1.2*float(spec(s).SlowSpeed) {
				throttle = openUp
			}
			s.Hold(1, climbing(throttle, -3-s.Height()/6))
			require.Less(t, s.State.Tick, sim.Tick(90*second), key)
		}
		s.Hold(15*second, closeDown)
		assert.Equal(t, plane.Parked, s.Me().Plane.Phase, key)
		assert.True(t, s.Unhurt(), key)
	}
}

func TestTheStrutsTakeADropThatHurtsTheBelly(t *testing.T) {
	for _, gear := range []fixed.Num{0, fixed.One} {
		s := parked(simtest.Plain, "shrike")
		s.Me().Position.Y += fixed.Int(3)
		s.Me().Plane = plane.Plane{Gear: gear, GearDown: gear > 0}
		s.Hold(5*second, stickFree)
		assert.Equal(t, gear > 0, s.Unhurt())
		assert.Less(t, s.Speed(), 0.5)
	}
}

func TestAPlaneLandsOnAGeneratedAirfieldAndTakesOffAgain(t *testing.T) {
	const heading = 87
	source, middle := terrain.NewEndless(1), fixed.Vec3{X: fixed.Int(7902), Z: fixed.Int(22736)}
	require.Equal(t, world.Road, world.NewLand(source).Surface(middle.X, middle.Z), "the runway has moved")
	along := fixed.Direction(radians(heading), 0)
	for _, key := range everyPlane {
		from := middle.Sub(along.Scale(fixed.Int(1500)))
		s := simtest.Placed(source, sim.Placement{Vehicle: simtest.Vehicle(key), X: from.X, Z: from.Z, Yaw: radians(heading)})
		s.Me().Health -= 100
		s.Hold(60*second, simtest.Backward.Aimed(radians(heading), radians(-7)))
		t.Logf("%s stops %.0f m past the middle", key, float(s.Me().Position.Sub(middle).Dot(along)))
		require.Equal(t, plane.Parked, s.Me().Plane.Phase, key)
		assert.True(t, s.Unhurt(), key)
		s.Hold(20*second, simtest.Forward.Aimed(radians(heading), 0))
		assert.Greater(t, s.Height(), 20.0, key)
		assert.True(t, s.Unhurt(), key)
	}
}

func TestAParkedPlaneSettlesUnhurtOnAnySeed(t *testing.T) {
	for seed := range uint64(12) {
		source := terrain.NewEndless(seed)
		x, z := source.Start()
		s := simtest.Placed(source, sim.Placement{Vehicle: simtest.Vehicle(planes[seed%3]), X: x, Z: z, Parked: true})
		s.Hold(5*second, simtest.HandsOff)
		assert.Equal(t, plane.Parked, s.Me().Plane.Phase, seed)
		assert.True(t, s.Unhurt(), seed)
	}
}
