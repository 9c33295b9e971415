package rotorcraft_test

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion/rotorcraft"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
)

func num(x float64) fixed.Num { return fixed.Num(x * float64(fixed.One)) }

func flow(edgewise, axial float64) rotorcraft.Flow {
	return rotorcraft.Flow{Edgewise: num(edgewise), Axial: num(axial)}
}

// refit gives the player's helicopter a definition of its own to change.
func refit(s *simtest.Stage) *catalogue.Helicopter {
	own := *s.Catalogue
	own.Vehicles, s.Catalogue = slices.Clone(own.Vehicles), &own
	spec := *s.Vehicle(s.Me()).Helicopter
	s.Vehicle(s.Me()).Helicopter = &spec
	return &spec
}

// flownInflow works the induced velocity, in hover's, back from the collective that steady flight is taking.
func flownInflow(s *simtest.Stage) float64 {
	u, rotor := s.Me(), s.Vehicle(s.Me()).Helicopter.Rotor
	_, shaft, _ := u.Attitude.Axes()
	bite := 9.81 / simtest.Float(shaft.Y.Mul(rotor.LiftSlope))
	return (simtest.Float(u.Helicopter.Collective().Mul(rotor.FullPitch)-u.Velocity.Dot(shaft)) - bite) / simtest.Float(rotor.Downwash)
}

func TestTranslationalLiftFollowsGlauert(t *testing.T) {
	for airspeed, induced := range map[float64]float64{0: 1, 1: 0.786, 2: 0.486} {
		assert.InDelta(t, induced, simtest.Float(flow(airspeed, 0).Induced()), 0.0005)

		s := aloft("kestrel", 300)
		spec := refit(s)
		spec.Drag = 0 // the theory is for a level disc
		s.Hold(8*second, pilot.Input{Forward: pilot.AxisOf(num(airspeed).Mul(spec.Rotor.Downwash) / 60)})
		assert.InDelta(t, induced, flownInflow(s), 0.003, "flown at %.1f m/s", s.Speed())
	}
}

func TestInflowSatisfiesMomentumTheoryWhereThatHolds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x, z := rapid.Float64Range(0, 50).Draw(t, "edgewise"), rapid.Float64Range(-50, 50).Draw(t, "axial")
		v := simtest.Float(flow(x, z).Induced())
		if x >= 0.95 || z >= 0 || x == 0 && z <= -2 {
			require.InDelta(t, 1, v*math.Hypot(x, z+v), 0.002)
		}
	})
}

func TestInflowHasNoSteps(t *testing.T) {
	at := func(x, z float64) float64 { return simtest.Float(flow(x, z).Induced()) }
	for x := 0.0; x < 3; x += 0.01 {
		for z := -4.0; z < 2; z += 0.01 {
			if step := max(math.Abs(at(x+0.01, z)-at(x, z)), math.Abs(at(x, z+0.01)-at(x, z))); step > 0.1 {
				require.Failf(t, "a step", "of %.2f at %.2f, %.2f", step, x, z)
			}
		}
	}
}

func TestGroundEffectFollowsCheesemanAndBennett(t *testing.T) {
	for radii, thrust := range map[float64]float64{0.5: 1.333, 1: 1.067, 2: 1.016} {
		assert.InDelta(t, thrust, simtest.Float(rotorcraft.GroundEffect(num(radii), 0)), 0.0005)

		// At the same thrust, the power falls as the induced velocity does.
		s := aloft("kestrel", 10)
		rotor := &refit(s).Rotor
		rotor.Radius = (fixed.Int(10) + s.Vehicle(s.Me()).Stance + rotor.Hub).Div(num(radii))
		s.Hold(2*second, simtest.HandsOff)
		assert.InDelta(t, thrust, 1/flownInflow(s), 0.001)
	}
	assert.Less(t, simtest.Float(rotorcraft.GroundEffect(fixed.Half, fixed.Int(4))), 1.02, "speed leaves the cushion behind")
}

func TestTheRingIsWhereDescendingCostsThrust(t *testing.T) {
	through := func(z float64) float64 { return z + simtest.Float(flow(0, z).Induced()) }
	for z := -2.495; z < 0.5; z += 0.01 {
		within := z < -0.45 && z > -1.5
		assert.Equal(t, within, flow(0, z).Ring() > 0, z)
		assert.Equal(t, within, through(z-0.002) > through(z+0.002), z)
		assert.Zero(t, flow(1, z).Ring(), z)
	}
}

func TestAVerticalDropByHandPassesThroughTheRing(t *testing.T) {
	for _, key := range helicopters {
		s := aloft(key, 1000)
		downwash, least, most := simtest.Float(s.Vehicle(s.Me()).Helicopter.Rotor.Downwash), math.Inf(1), 0.0
		for range 10 * second {
			before := sink(s) / downwash
			if s.Hold(1, byHand(simtest.Descending)); s.Me().Helicopter.InRing() {
				least, most = min(least, before), max(most, before)
			}
		}
		assert.InDelta(t, 0.45, least, 0.02, key)
		assert.InDelta(t, 1.5, most, 0.03, key)
		t.Logf("%s: ring from %.3f to %.3f", key, least, most)
	}
}

func TestTheRingIsLeftByFlyingForwardAndNotByPulling(t *testing.T) {
	settling := func(key string) *simtest.Stage {
		s := aloft(key, 1000)
		for sink(s) < 26 {
			s.Hold(1, byHand(simtest.Descending))
		}
		require.True(t, s.Me().Helicopter.InRing())
		return s
	}
	pulling := byHand(pilot.Input{Up: pilot.FullAxis})
	for _, key := range helicopters {
		s := settling(key)
		s.Hold(4*second, pulling)
		assert.True(t, s.Me().Helicopter.InRing(), key)
		assert.Greater(t, sink(s), 26.0, key)

		for _, in := range []pilot.Input{byHand(simtest.Forward), simtest.HandsOff} {
			s = settling(key)
			s.Hold(2*second, in)
			assert.False(t, s.Me().Helicopter.InRing(), key)
			in.Up = pilot.FullAxis
			s.Hold(2*second, in)
			assert.Negative(t, sink(s), key)
		}
	}
}
