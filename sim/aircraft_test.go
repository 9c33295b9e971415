package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/world/structure"
	"voxelstrike/world/worldtest"
)

// A jet covers 5 m in a tick, and the wall is 0.6 m thick.
func TestNoJetTunnelsAndItsCrashBringsTheWallDown(t *testing.T) {
	wall := turned(build(structure.Wall, at(0, 0, 3000), 1, 200, 100), 90)
	s := newStage(town(wall), "shrike")
	s.hold(4*second, forward)
	var start sim.State
	start.CopyFrom(&s.State)
	rapid.Check(t, func(t *rapid.T) {
		s.Restore(&start)
		s.me().Position.Z = fixed.Ratio(-rapid.IntRange(298_000, 299_000).Draw(t, "centimetres"), 100)
		s.hold(6, forward)
		require.False(t, s.me().Alive())
		require.Less(t, s.north(), 3000.0)
		require.True(t, s.fallen(wall))
	})
}

func TestAHelicopterThatNudgesAWallSlidesAlongItAndBacksAway(t *testing.T) {
	for _, slant := range []int{0, 20, 60} {
		wall := turned(build(structure.Wall, at(0, 0, 80), 1, 30, 110), 90-slant)
		s := flyingAt(town(wall), 3)
		_, highest := s.altitudes(6*second, skimming)
		assert.Less(t, highest, 3.1, slant)
		assert.True(t, s.unhurt(), slant)
		if slant == 0 {
			assert.InDelta(t, 80-0.3-3.5, s.north(), 0.01)
			s.hold(2*second, backward)
			assert.Less(t, s.north(), 40.0)
		} else {
			assert.Greater(t, float(s.me().Position.X), 1.0, slant)
		}
	}
}

func TestAHelicopterThatHitsAWallHardHurtsBoth(t *testing.T) {
	post := build(structure.Watchtower, at(4, 0, 600), 5, 16, 5)
	s := flyingAt(town(post), 3)
	s.hold(18*second, skimming)
	require.True(t, s.unhurt(), "it brakes for a leg that is off its centre line")

	s = flyingAt(town(post), 3)
	s.hold(4*second, skimming)
	s.me().Position.Z = fixed.Int(-590)
	s.hold(second, skimming)
	assert.False(t, s.unhurt())
	assert.True(t, s.fallen(post))
}

func TestAHelicopterLandsOnARoofEvenAtItsEdge(t *testing.T) {
	for _, east := range []int{10, 16} {
		s := flyingAt(town(build(structure.Pier, at(east, 40, 0), 30, 1, 30)), 100)
		s.hold(8*second, descending)
		s.hold(2*second, handsOff)
		assert.InDelta(t, 40, s.altitude(), 0.6, east)
		assert.True(t, s.unhurt(), east)
	}
}

func TestHoldingForwardClearsWhatIsBuilt(t *testing.T) {
	kinds := []structure.Structure{
		build(structure.Tower, fixed.Vec3{}, 44, 220, 40), build(structure.Block, fixed.Vec3{}, 50, 50, 24),
		build(structure.Pylon, fixed.Vec3{}, 0, 0, 0), build(structure.Crane, fixed.Vec3{}, 20, 50, 60),
		build(structure.Church, fixed.Vec3{}, 30, 62, 50), build(structure.Span, fixed.Vec3{Y: fixed.Int(25)}, 12, 25, 60),
	}
	rapid.Check(t, func(t *rapid.T) {
		var plot worldtest.Plot
		for row := range 4 {
			b := turned(rapid.SampledFrom(kinds).Draw(t, "kind"), rapid.IntRange(0, 359).Draw(t, "yaw"))
			b.At, b.Style = b.At.Add(at(rapid.IntRange(-30, 30).Draw(t, "east"), 0, 900+90*row)), rapid.Uint32().Draw(t, "style")
			plot.Built = append(plot.Built, b)
		}
		s := newStage(plot, rapid.SampledFrom([]string{"kestrel", "shrike"}).Draw(t, "vehicle"))
		in := rapid.SampledFrom([]sim.Input{forward, boosted, forward.Aimed(0, -fixed.Pi/8), pressing(skimming, sim.Boost)}).Draw(t, "input")
		for s.north() < 1400 {
			s.hold(1, in)
			require.True(t, s.unhurt(), "at %.0f m, %.0f m up", s.north(), s.altitude())
			require.Less(t, s.State.Tick, sim.Tick(45*second), "held up at %.0f m", s.north())
		}
	})
}

func TestAHelicopterHaltedAtAWallClimbsOverIt(t *testing.T) {
	s := flyingAt(town(build(structure.Block, at(0, 0, 60), 40, 50, 20)), 3)
	s.hold(6*second, skimming)
	require.Less(t, s.speed(), 1.0)
	s.hold(8*second, forward)
	assert.Greater(t, s.north(), 100.0)
	assert.True(t, s.unhurt())
}

func TestAHelicopterFlownLowIsLeftLow(t *testing.T) {
	var street worldtest.Plot
	for i := range 16 {
		street.Built = append(street.Built, build(structure.Block, at(i%2*60-30, 0, 60+i/2*60), 40, 50, 50))
	}
	for name, c := range map[string]struct {
		plot   worldtest.Plot
		height int
		in     sim.Input
	}{
		"down a street":             {street, 4, forward},
		"down a street, higher":     {street, 20, boosted},
		"under a bridge":            {town(flyover(300, 10)), 3, forward},
		"descending under a bridge": {town(flyover(300, 9)), 3, skimming},
		"under a high bridge":       {town(flyover(300, 40)), 30, forward},
	} {
		s := flyingAt(c.plot, c.height)
		_, highest := s.altitudes(10*second, c.in)
		assert.Less(t, highest, float64(c.height)+0.5, name)
		assert.Greater(t, s.north(), 500.0, name)
		assert.True(t, s.unhurt(), name)
	}
}

func TestAHelicopterFliesIntoAHangarSeesFromInsideAndComesOut(t *testing.T) {
	s := flyingAt(town(turned(build(structure.Hangar, at(0, 0, 150), 38, 15, 38), 180)), 3)
	s.hold(9*second, skimming)
	require.Greater(t, s.north(), 160.0)
	_, highest := s.altitudes(4*second, sim.Input{Up: sim.FullAxis})
	assert.InDelta(t, 4.8, highest, 0.5, "the roof is 9.3 m up")
	assert.Greater(t, float(s.me().Aim.Range), 3.0, "the sight stays under the roof")
	s.hold(4*second, backward)
	assert.Less(t, s.north(), 100.0)
	assert.True(t, s.unhurt())
}

func TestAHelicopterClearsAWoodButCanLandInIt(t *testing.T) {
	s := flyingAt(worldtest.Plot{Shape: worldtest.Wood(300, 2000)}, 10)
	for s.north() < 300 {
		s.hold(1, forward)
	}
	lowest, highest := s.altitudes(5*second, forward)
	assert.Greater(t, lowest, 22.0)
	assert.Less(t, highest, 32.0)
	s.hold(8*second, descending)
	s.hold(2*second, handsOff)
	assert.Zero(t, s.height())
}

func TestAnAircraftStartsAboveWhatIsBuilt(t *testing.T) {
	for _, key := range []string{"kestrel", "shrike"} {
		s := newStage(town(build(structure.Block, at(0, 0, 0), 50, 150, 50), build(structure.Block, at(0, 0, 200), 50, 400, 50)), key)
		assert.Greater(t, s.altitude(), 170.0, key)
		s.hold(4*second, handsOff)
		assert.True(t, s.unhurt(), key)
	}
}
