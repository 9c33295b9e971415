package rotorcraft_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/sim"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
)

// deadStick keeps the engine out until the helicopter is down. The hands move five times a second.
func deadStick(t *testing.T, s *simtest.Stage, hands func() pilot.Input) (touchdown float64) {
	t.Helper()
	var in pilot.Input
	for tick := 0; s.Height() > 0; tick++ {
		if tick%(second/5) == 0 {
			in = hands()
		}
		s.Me().Faults |= motion.EngineOut
		touchdown = sink(s)
		s.Hold(1, in)
		require.Less(t, tick, 90*second, "it must come down")
	}
	return touchdown
}

func TestADeadEngineIsGlidedDownByHand(t *testing.T) {
	for _, name := range helicopters {
		for _, height := range []int{40, 200, 900} {
			s := aloft(name, height)
			touchdown := deadStick(t, s, func() pilot.Input {
				if h := s.Height(); h < 45 {
					// Flare: check the descent with the rotor's spin, and then raise the nose.
					return byHand(pilot.Input{Forward: key(false, s.Speed() > 25 && sink(s) < 15), Up: key(sink(s) > 4+h/3, sink(s) < 2+h/6)})
				}
				return byHand(simtest.Skimming)
			})
			assert.Less(t, touchdown, 8.0, "%s from %d m", name, height)
			assert.True(t, s.Unhurt(), "%s from %d m", name, height)
			t.Logf("%s from %d m: %.1f m/s", name, height, touchdown)
		}
	}
}

func TestHoldingTheCollectiveUpWithADeadEngineStallsTheRotor(t *testing.T) {
	s := aloft("kestrel", 300)
	deadStick(t, s, func() pilot.Input { return byHand(pilot.Input{Up: pilot.FullAxis}) })
	assert.True(t, s.Me().Helicopter.RotorSlow())
	assert.False(t, s.Unhurt())
}

func TestADeadEngineIsGlidedDownAssistedWhateverKeysAreHeld(t *testing.T) {
	for _, name := range helicopters {
		for _, height := range []int{8, 45, 90, 600} {
			for _, in := range []pilot.Input{simtest.HandsOff, simtest.Boosted, simtest.Skimming, simtest.Strafing, {Up: pilot.FullAxis}} {
				s := aloft(name, height)
				touchdown := deadStick(t, s, func() pilot.Input {
					require.False(t, s.Me().Helicopter.InRing(), "%s from %d m, %+v, at %.0f m", name, height, in, s.Height())
					return in
				})
				assert.Less(t, touchdown, 5.0, "%s from %d m, %+v", name, height, in)
				assert.True(t, s.Unhurt())
			}
		}
	}
}

func TestHeavyDamageStopsTheEngineForAWhile(t *testing.T) {
	for _, height := range []int{20, 500} {
		s := aloft("kestrel", height)
		s.Me().Health = 141
		enemy := s.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("kestrel"), Team: sim.Red, Z: num(-80), Height: s.Me().Height, Orders: sim.Advance})
		for !s.Me().Has(motion.EngineOut) {
			s.Hold(1, simtest.HandsOff)
			require.Less(t, s.State.Tick, sim.Tick(20*second))
		}
		s.State.Unit(enemy).Driver.Orders, s.State.Unit(enemy).Input, s.State.Bullets = sim.NoDriver, pilot.Input{}, nil
		failed, health := s.State.Tick, s.Me().Health
		for s.Me().Has(motion.EngineOut) {
			s.Hold(1, simtest.HandsOff)
			require.LessOrEqual(t, s.State.Tick, failed+7*second+1)
		}
		assert.Equal(t, height == 20, s.Height() == 0, "from low down it lands first")
		s.Hold(4*second, simtest.HandsOff)
		assert.Greater(t, s.Height(), 9.0, "and flies on")
		assert.InDelta(t, 1, simtest.Float(s.Me().Helicopter.RotorSpeed()), 0.01)
		assert.Equal(t, health, s.Me().Health)
	}
}

func TestAWreckSpinsFallsAndLiesStill(t *testing.T) {
	s := aloft("kestrel", 100)
	s.Me().Health, s.Me().Faults = 0, motion.Wrecked
	s.Hold(3*second, simtest.HandsOff)
	assert.Greater(t, sink(s), 20.0)
	assert.Greater(t, simtest.Float(s.Me().Spin.Length()), 4.0)
	s.Hold(6*second, simtest.HandsOff)
	lying := s.Me().Attitude
	s.Hold(second, simtest.HandsOff)
	assert.Equal(t, lying, s.Me().Attitude)
	assert.Zero(t, s.Height())
	assert.Zero(t, s.Me().Helicopter.RotorSpeed())

	require.True(t, s.Me().Helicopter.Still)
	at := s.Me().Position
	s.Land.Dig(world.Crater{X: at.X, Z: at.Z, Radius: num(20), Depth: num(4)})
	s.Hold(2*second, simtest.HandsOff)
	assert.Less(t, s.Me().Position.Y, at.Y-num(2), "it wakes when the ground goes")
}

func TestAGlideStopsShortOfACliff(t *testing.T) {
	for _, name := range helicopters {
		s := simtest.Placed(simtest.Wall(500, 2000, 400), sim.Placement{Vehicle: simtest.Vehicle(name), Height: num(110)})
		for s.North() < 250 {
			s.Hold(1, simtest.Forward)
		}
		deadStick(t, s, func() pilot.Input { return simtest.Forward })
		assert.True(t, s.Unhurt(), name)
	}
}
