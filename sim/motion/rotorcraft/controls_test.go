package rotorcraft_test

import (
	"math"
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
	"voxelstrike/world/terrain"
)

func TestEachReachesItsStatedSpeedsWithEitherControls(t *testing.T) {
	for _, key := range helicopters {
		for _, mode := range []pilot.Buttons{0, pilot.Manual} {
			s := aloft(key, 100)
			vehicle := s.Vehicle(s.Me())
			s.Hold(8*second, simtest.Pressing(simtest.Forward, mode))
			assert.InEpsilon(t, simtest.Float(vehicle.TopSpeed), s.Speed(), 0.01, key)
			s.Hold(8*second, simtest.Pressing(simtest.Boosted, mode))
			assert.InEpsilon(t, simtest.Float(vehicle.Helicopter.BoostSpeed), s.Speed(), 0.01, key)
			assert.InDelta(t, 100, s.Height(), 5, key)
		}
	}
}

func TestEachClimbsAtItsStatedSpeed(t *testing.T) {
	for _, key := range helicopters {
		s := aloft(key, 100)
		s.Hold(6*second, pilot.Input{Up: pilot.FullAxis})
		assert.InEpsilon(t, simtest.Float(s.Vehicle(s.Me()).Helicopter.LiftSpeed), -sink(s), 0.03, key)
	}
}

var anyAxis = rapid.OneOf(rapid.SampledFrom([]pilot.Axis{-pilot.FullAxis, 0, pilot.FullAxis}), rapid.Make[pilot.Axis]())

func anyInput(t *rapid.T) pilot.Input {
	return pilot.Input{
		Yaw: rapid.Int16().Draw(t, "yaw") * 97, Forward: anyAxis.Draw(t, "forward"), Right: anyAxis.Draw(t, "right"), Up: anyAxis.Draw(t, "up"),
		Buttons: rapid.SampledFrom([]pilot.Buttons{0, pilot.Boost}).Draw(t, "boost"),
	}
}

func TestAssistedItNeverEntersTheRing(t *testing.T) {
	lands := []world.Source{simtest.Plain, simtest.Wall(-300, 40, 200), terrain.NewEndless(3)}
	rapid.Check(t, func(t *rapid.T) {
		s := simtest.Placed(rapid.SampledFrom(lands).Draw(t, "land"), sim.Placement{
			Vehicle: simtest.Vehicle(rapid.SampledFrom(helicopters).Draw(t, "vehicle")), Height: fixed.Int(rapid.SampledFrom([]int{20, 400}).Draw(t, "height")),
		})
		for range 16 {
			in := anyInput(t)
			for range rapid.SampledFrom([]int{3, 12, 30, 60, 150}).Draw(t, "ticks") {
				if s.Hold(1, in); s.Me().Helicopter.InRing() {
					t.Fatalf("in the ring at %.0f m/s, sinking at %.0f, %.0f m up, unhurt %v", s.Speed(), sink(s), s.Height(), s.Unhurt())
				}
			}
		}
	})
}

func TestHoldingForwardAcrossRidgesNeverCrashes(t *testing.T) {
	ridges := simtest.Profile(func(north int) int { return simtest.PlainHeight + max(north%700-400, 300-north%700*3, 0) })
	for _, key := range helicopters {
		for _, land := range []world.Source{ridges, terrain.NewEndless(2)} {
			for _, in := range []pilot.Input{simtest.Forward, simtest.Pressing(simtest.Skimming, pilot.Boost)} {
				s := simtest.New(land, key)
				for range 120 * second {
					if s.Hold(1, in); s.Me().Height == 0 || s.Me().Helicopter.InRing() {
						t.Fatalf("%s, %+v: %.0f m up at %.0f m", key, in, s.Height(), s.North())
					}
				}
				assert.Greater(t, s.North(), 3500.0, key)
			}
		}
	}
}

func TestTheNoseAndTheGunSettleOnTheAimInHalfASecond(t *testing.T) {
	for key, degrees := range map[string]int{"kestrel": 90, "gnat": 120, "condor": 45} {
		for _, in := range []pilot.Input{simtest.HandsOff, simtest.Forward, byHand(simtest.HandsOff)} {
			s := aloft(key, 100)
			s.Hold(3*second, in)
			in = in.Aimed(fixed.Radians(fixed.Int(degrees)), -fixed.Pi/12)
			s.Hold(second/2-1, in)
			for range second {
				s.Hold(1, in)
				require.InDelta(t, degrees, simtest.Degrees(s.Me().Attitude.Yaw()), 2, "%s, %+v", key, in)
				require.False(t, s.Me().Mounts[0].OffTarget, "%s, %+v", key, in)
			}
		}
	}
}

func TestACircuitIsFlownByHandOnAKeyboard(t *testing.T) {
	for _, name := range helicopters {
		s := aloft(name, 10)
		s.Hold(5*second, simtest.Descending)
		s.Hold(second, byHand(simtest.HandsOff))
		require.Zero(t, s.Height(), "it stays down with the lever left alone")
		// The pilot looks five times a second, flies 600 m at 40 m up, and lands there.
		for s.North() < 100 || s.Height() > 0 {
			left, speed := 600-s.North(), -simtest.Float(s.Me().Velocity.Z)
			climb, pace := (min(left/5-8, 40)-s.Height())/3+sink(s), left/3-speed
			s.Hold(second/5, byHand(pilot.Input{Forward: key(pace > 4, pace < -4), Up: key(climb > 3, climb < -1.5)}))
			require.Less(t, s.State.Tick, sim.Tick(45*second), name)
			require.Less(t, s.Height(), 60.0, name)
		}
		assert.InDelta(t, 600, s.North(), 40, name)
		assert.True(t, s.Unhurt(), name)
	}
}

func TestChangingControlsInFlightIsSmooth(t *testing.T) {
	s := aloft("kestrel", 100)
	s.Hold(5*second, simtest.Forward)
	for _, in := range []pilot.Input{byHand(simtest.Forward), simtest.Forward, byHand(simtest.Forward)} {
		for range second {
			s.Hold(1, in)
			require.InDelta(t, 1, simtest.Float(s.Me().Helicopter.Load), 0.1)
			require.InDelta(t, 60, s.Speed(), 0.5)
		}
	}
	s.Hold(2*second, byHand(pilot.Input{Up: pilot.FullAxis}))
	s.Hold(4*second, byHand(simtest.HandsOff))
	left := s.Height()
	s.Hold(4*second, simtest.HandsOff)
	assert.InDelta(t, left, s.Height(), 3, "the autopilot keeps the height that it was handed")
}

func TestItRecoversFromAnyPush(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := aloft(rapid.SampledFrom(helicopters).Draw(t, "vehicle"), 1400)
		push := func(name string, most float64) fixed.Vec3 {
			part := rapid.Float64Range(-most, most)
			return fixed.Vec3{X: num(part.Draw(t, name)), Y: num(part.Draw(t, name)), Z: num(part.Draw(t, name))}
		}
		for range 20 {
			s.Me().Velocity, s.Me().Spin = push("velocity", 1e6), push("spin", 1e3)
			s.Hold(2, simtest.Pressing(anyInput(t), rapid.SampledFrom([]pilot.Buttons{0, pilot.Manual}).Draw(t, "mode")))
		}
		s.Me().Velocity = push("velocity", 80)
		s.Hold(25*second, simtest.HandsOff)
		require.Less(t, simtest.Float(s.Me().Velocity.Flat().Length()), 1.0)
		require.Less(t, math.Abs(simtest.Degrees(s.Me().Attitude.Roll())), 1.0)
		require.True(t, s.Unhurt())
	})
}

func TestItLandsOnAMovingDeckRidesItAndIsMended(t *testing.T) {
	for _, ship := range []string{"citadel", "halberd"} {
		s := simtest.Placed(simtest.Ocean{}, sim.Placement{Vehicle: simtest.Vehicle("kestrel"), X: fixed.Int(500)})
		s.State.Sea = world.SeaUnder(fixed.Vec3{X: fixed.Int(16)})
		id := s.AddUnit(sim.Placement{Vehicle: simtest.Vehicle(ship), Orders: sim.Advance, Reach: fixed.Int(9000)})
		s.Hold(12*second, simtest.HandsOff)
		hull, slab := s.State.Unit(id), s.Vehicle(s.State.Unit(id)).Deck.Slab
		require.Greater(t, simtest.Float(hull.Velocity.Length()), 10.0)
		spot := fixed.Vec3{Y: slab.Max.Y + s.Vehicle(s.Me()).Stance, Z: slab.Max.Z - fixed.Int(10)}
		s.Me().Position, s.Me().Velocity = hull.ToWorld(spot).Add(motion.Up(fixed.Int(20))), hull.Velocity
		s.Me().Health = 200

		s.Hold(5*second, simtest.Descending)
		require.Zero(t, s.Height(), ship)
		parked := hull.ToBody(s.Me().Position)
		assert.Less(t, simtest.Float(parked.Sub(spot).Length()), 2.0, ship)
		for range 20 * second {
			s.Hold(1, simtest.HandsOff)
			require.Zero(t, s.Height(), ship)
			require.Less(t, simtest.Float(hull.ToBody(s.Me().Position).Sub(parked).Length()), 0.5, ship)
		}
		assert.True(t, s.Unhurt(), ship)
		s.Hold(second, pilot.Input{Up: pilot.FullAxis})
		assert.Greater(t, s.Height(), 10.0, ship)
	}
}
