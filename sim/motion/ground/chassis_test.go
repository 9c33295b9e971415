package ground_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/motion/ground"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/terrain"
	"voxelstrike/world/worldtest"
)

const second = simtest.Second

var (
	members  = []string{"bulwark", "jackal", "tremor"}
	veering  = pilot.Input{Forward: pilot.FullAxis, Right: pilot.FullAxis}
	coasting = manual(simtest.HandsOff)
)

func manual(in pilot.Input) pilot.Input { return simtest.Pressing(in, pilot.Manual) }

func paved(surface world.Surface) worldtest.Plot {
	return worldtest.Plot{Shape: func(s *world.Sample, _, _ int) { s.Surface = surface }}
}

// slope rises to the north for ever.
func slope(percent int) worldtest.Plot {
	return worldtest.Plot{Shape: func(s *world.Sample, _, north int) { s.Ground += world.Height(north*percent) * world.Metre / 100 }}
}

func pitch(s *simtest.Stage) float64 { return simtest.Degrees(s.Me().Attitude.Pitch()) }
func roll(s *simtest.Stage) float64  { return simtest.Degrees(s.Me().Attitude.Roll()) }
func yaw(s *simtest.Stage) float64   { return simtest.Degrees(s.Me().Attitude.Yaw()) }

// tilt is the angle between the hull's up and the world's.
func tilt(s *simtest.Stage) float64 {
	_, up, _ := s.Me().Attitude.Axes()
	return math.Acos(min(max(simtest.Float(up.Y), -1), 1)) * 180 / math.Pi
}

// drift is the angle by which the nose points to the right of the way that the hull is going.
func drift(s *simtest.Stage) float64 {
	return simtest.Degrees(fixed.WrapAngle(s.Me().Attitude.Yaw() - s.Me().Velocity.Yaw()))
}

func TestEachReachesItsStatedSpeeds(t *testing.T) {
	for _, key := range members {
		s := simtest.New(simtest.Plain, key)
		vehicle := s.Vehicle(s.Me())
		s.Hold(4*second, simtest.Forward)
		assert.InEpsilon(t, simtest.Float(vehicle.TopSpeed), s.Speed(), 0.001, key)
		s.Hold(2*second, simtest.Boosted)
		assert.InEpsilon(t, simtest.Float(vehicle.TopSpeed.Mul(vehicle.Ground.DashShare)), s.Speed(), 0.001, key)
		s.Hold(4*second, simtest.Boosted)
		assert.InEpsilon(t, simtest.Float(vehicle.TopSpeed), s.Speed(), 0.001, "%s dashes only for a while", key)
		s.Hold(7*second, simtest.Backward)
		assert.InEpsilon(t, simtest.Float(vehicle.Ground.ReverseSpeed), s.Speed(), 0.001, key)
		assert.Equal(t, fixed.One, s.Me().Chassis.DashLeft(vehicle.Ground), key)
	}
}

func TestAHullSquatsDivesAndLeansOutOfATurn(t *testing.T) {
	for _, key := range members {
		s := simtest.New(simtest.Plain, key)
		s.Hold(second, simtest.Forward)
		assert.InDelta(t, 2.5, pitch(s), 1.2, key)
		s.Hold(3*second, simtest.Forward)
		s.Hold(second, veering)
		assert.InDelta(t, -3.5, roll(s), 1.5, key)
		springs := s.Me().Chassis.Springs
		assert.Greater(t, springs[ground.FrontLeft], springs[ground.FrontRight], key)
		s.Hold(2*second, simtest.Forward)
		s.Hold(second/2, simtest.Backward)
		assert.InDelta(t, -4.5, pitch(s), 2, key)
	}
}

func TestAHullJumpsOffACrestAndBottomsOut(t *testing.T) {
	kicker := worldtest.Plot{Shape: func(s *world.Sample, _, north int) {
		if north > 80 && north <= 100 {
			s.Ground += world.Height(north-80) * world.Metre / 4
		}
	}}
	for _, key := range members {
		s := simtest.New(kicker, key)
		airborne, bottomed := 0, false
		for range 12 * second {
			if s.Hold(1, simtest.Forward); !s.Me().Chassis.Grounded {
				airborne++
			}
			bottomed = bottomed || airborne > 0 && s.Me().Chassis.Springs[ground.FrontLeft] == pilot.FullAxis
			require.Greater(t, s.Altitude(), -0.6, key)
			require.Less(t, tilt(s), 35.0, key)
		}
		assert.Greater(t, airborne, second/2, key)
		assert.True(t, bottomed, key)
		assert.InDelta(t, 0, s.Altitude(), 0.02, key)
	}
}

func TestTracksPivotAndWheelsSteerOnlyAsTheyRoll(t *testing.T) {
	tank := simtest.New(simtest.Plain, "bulwark")
	tank.Hold(3*second/2, simtest.Strafing)
	tank.Hold(second, simtest.HandsOff)
	assert.InDelta(t, 90, yaw(tank), 1)
	assert.InDelta(t, 0, simtest.Float(tank.Me().Position.Flat().Length()), 0.01)
	assert.InDelta(t, 1.5*math.Pi/2, simtest.Float(tank.Me().Chassis.Rolled[0]), 0.05)
	assert.InDelta(t, -1.5*math.Pi/2, simtest.Float(tank.Me().Chassis.Rolled[1]), 0.05)

	car := simtest.New(simtest.Plain, "jackal")
	car.Hold(2*second, simtest.Strafing)
	assert.InDelta(t, 0, yaw(car), 0.01)
	for yaw(car) >= -1 {
		car.Hold(1, pilot.Input{Forward: 30, Right: pilot.FullAxis})
	}
	assert.InDelta(t, 2*6, simtest.Float(car.Me().Position.X), 0.3, "half a turn takes it across its turning circle")

	car = simtest.New(simtest.Plain, "jackal")
	car.Hold(second, pilot.Input{Forward: -pilot.FullAxis, Right: pilot.FullAxis})
	assert.Less(t, yaw(car), -20.0, "in reverse, the tail goes where it steers")
}

func TestWheelsDriftOnSnowWhereTracksGrip(t *testing.T) {
	drifted := func(key string, surface world.Surface) float64 {
		s := simtest.New(paved(surface), key)
		s.Hold(4*second, simtest.Forward)
		s.Hold(3*second, veering)
		angle := drift(s)
		s.Hold(second, simtest.Forward)
		assert.InDelta(t, 0, drift(s), 1, "letting go ends it")
		return angle
	}
	assert.InDelta(t, 22, drifted("jackal", world.Snow), 8)
	assert.Less(t, drifted("jackal", world.Road), 0.0)
	assert.Less(t, drifted("bulwark", world.Snow), 5.0)
}

func TestOnlyTheFullControlsHaveAHandbrake(t *testing.T) {
	swung := func(buttons pilot.Buttons, handbrake pilot.Axis) float64 {
		s := simtest.New(paved(world.Road), "jackal")
		s.Hold(2*second, simtest.Forward)
		s.Hold(second*3/4, pilot.Input{Right: pilot.FullAxis, Up: handbrake, Buttons: buttons})
		return drift(s)
	}
	assert.Greater(t, swung(pilot.Manual, pilot.FullAxis), 30.0)
	assert.Less(t, swung(pilot.Manual, 0), 5.0)
	assert.Less(t, swung(0, pilot.FullAxis), 5.0)
}

func TestAssistanceOrTheHandbrakeHoldsItOnASlope(t *testing.T) {
	for _, key := range members {
		s := simtest.New(slope(50), key)
		s.Hold(5*second, simtest.HandsOff)
		s.Hold(5*second, manual(pilot.Input{Up: pilot.FullAxis}))
		assert.InDelta(t, 0, s.North(), 0.1, key)
		s.Hold(3*second, coasting)
		assert.Less(t, s.North(), -10.0, key)
	}
}

func TestTankSitsOnTheSlopeAndSteers(t *testing.T) {
	s := simtest.New(slope(100), "bulwark")
	assert.InDelta(t, 45, pitch(s), 0.1)
	s.Hold(3*second/2, simtest.Strafing)
	s.Hold(2*second, simtest.HandsOff)
	assert.InDelta(t, 90, yaw(s), 2)
	assert.InDelta(t, 46.5, roll(s), 1, "uphill is on its left, and it leans on the lower springs")
	assert.InDelta(t, 0, s.Altitude(), 0.2)
}

func TestTracksOutclimbWheels(t *testing.T) {
	climbed := func(key string) float64 {
		s := simtest.New(worldtest.Plot{Shape: func(s *world.Sample, _, north int) { s.Ground += world.Height(max(north-5, 0)) * world.Metre }}, key)
		s.Hold(8*second, manual(simtest.Forward))
		return s.Altitude()
	}
	assert.Greater(t, climbed("bulwark"), 25.0)
	assert.Less(t, climbed("jackal"), 8.0)
}

func TestAPushWakesASleeperAndRocksIt(t *testing.T) {
	s := simtest.New(simtest.Plain, "bulwark")
	s.Hold(2*second, simtest.HandsOff)
	asleep := s.Me().Body
	s.Hold(second, simtest.HandsOff)
	require.Equal(t, asleep, s.Me().Body)

	s.Me().Spin.X = fixed.Half
	s.Hold(second/6, simtest.HandsOff)
	assert.InDelta(t, 2.6, pitch(s), 0.5)
	s.Hold(3*second, simtest.HandsOff)
	assert.InDelta(t, 0, pitch(s), 0.1)
	assert.Zero(t, s.Me().Spin)

	s.Me().Velocity.X = fixed.Int(10)
	s.Hold(3*second, simtest.HandsOff)
	assert.InDelta(t, 2.8, simtest.Float(s.Me().Position.X), 0.5)
}

func TestAWreckRollsToAHalt(t *testing.T) {
	for _, key := range members {
		s := simtest.New(slope(-20), key)
		s.Hold(3*second, simtest.Forward)
		died := s.North()
		s.Me().Health, s.Me().Died, s.Me().Faults = 0, s.State.Tick, motion.Wrecked
		s.Me().Input = simtest.HandsOff
		s.Hold(9*second, simtest.HandsOff)
		assert.Greater(t, s.North(), died+10, key)
		assert.Zero(t, s.Speed(), key)
	}
}

func TestOnlyTheFullControlsAreHurtByAFall(t *testing.T) {
	for in, unhurt := range map[pilot.Input]bool{simtest.HandsOff: true, coasting: false} {
		s := simtest.New(simtest.Plain, "bulwark")
		s.Me().Position.Y += fixed.Int(50)
		s.Hold(5*second, in)
		assert.Equal(t, unhurt, s.Unhurt())
	}
}

func TestHoldingForwardAcrossRidgesNeverWrecksOrStopsIt(t *testing.T) {
	for i, key := range members {
		var relief fixed.Metres
		for _, seed := range [][]uint64{{0, 1}, {4, 5}, {6, 8}}[i] {
			s := simtest.New(terrain.NewEndless(seed), key)
			var travelled fixed.Metres
			start := s.Me().Position
			for range 120 {
				was := s.Me().Position
				s.Hold(second, simtest.Forward)
				travelled, relief = travelled+s.Me().Position.Sub(was).Length(), max(relief, (was.Y-start.Y).Abs())
			}
			assert.True(t, s.Unhurt(), key)
			assert.Greater(t, travelled.Floor(), 600, "%s, seed %d", key, seed)
		}
		assert.Greater(t, relief.Floor(), 200, "%s met no mountain", key)
	}
}

func TestEachStartsAtRestOnItsCornersAnywhere(t *testing.T) {
	stages := []*simtest.Stage{simtest.New(terrain.NewEndless(1), "bulwark"), simtest.New(terrain.NewEndless(2), "bulwark")}
	rapid.Check(t, func(t *rapid.T) {
		s, place := stages[rapid.IntRange(0, 1).Draw(t, "seed")], rapid.IntRange(-300, 300)
		reseat(s, placement(t, 97*place.Draw(t, "x"), 97*place.Draw(t, "z")))
		start := s.Me().Position
		s.Hold(second, simtest.HandsOff)
		require.False(t, s.Walled(s.Me()))
		require.Less(t, simtest.Float(s.Me().Position.Sub(start).Length()), 1.0)
	})
}

func TestARampUnderOneSideRollsACarOnlyWithTheFullControls(t *testing.T) {
	ramp := worldtest.Plot{Shape: func(s *world.Sample, east, north int) {
		if east < 0 && north > 60 && north <= 70 {
			s.Ground += world.Height(north-60) * world.Metre / 5
		}
	}}
	assert.Greater(t, mostTilt(simtest.New(ramp, "jackal"), 7*second, manual(simtest.Forward)), 90.0)
	assert.Less(t, mostTilt(simtest.New(ramp, "jackal"), 7*second, simtest.Forward), 65.0)
}

func TestNoTurnOnTheLevelRollsItOver(t *testing.T) {
	for _, key := range members {
		s := simtest.New(paved(world.Road), key)
		s.Hold(4*second, simtest.Forward)
		assert.Less(t, mostTilt(s, 5*second, simtest.Pressing(veering, pilot.Manual|pilot.Boost)), 20.0, key)
	}
}

func mostTilt(s *simtest.Stage, ticks int, in pilot.Input) (most float64) {
	for range ticks {
		s.Hold(1, in)
		most = max(most, tilt(s))
	}
	return most
}

// An overflow panics.
func TestNoPushOrInputOverflowsOrBuriesIt(t *testing.T) {
	s := simtest.New(terrain.NewEndless(5), "bulwark")
	rapid.Check(t, func(t *rapid.T) {
		reseat(s, placement(t, 0, 0))
		for range 4 {
			s.Me().Velocity, s.Me().Spin = vector(t, "push", 300), vector(t, "twist", 100)
			in := rapid.Make[pilot.Input]().Draw(t, "input")
			in.Buttons &= pilot.Boost | pilot.Act | pilot.Manual
			for range second {
				s.Hold(1, in)
				at := s.Me().Position
				require.Greater(t, simtest.Float(at.Y-s.Land.Height(at.X, at.Z)+s.Land.Depth(at.X, at.Z)), -15.0)
			}
		}
	})
}
