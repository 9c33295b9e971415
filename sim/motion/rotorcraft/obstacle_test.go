package rotorcraft_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world/structure"
	"voxelstrike/world/worldtest"
)

func TestAHelicopterThatNudgesAWallSlidesAlongItAndBacksAway(t *testing.T) {
	for _, slant := range []int{0, 20, 60} {
		wall := simtest.Turned(worldtest.Build(structure.Wall, worldtest.At(0, 0, 80), 1, 30, 110), 90-slant)
		s := simtest.FlyingAt(simtest.Town(wall), 3)
		_, highest := s.Altitudes(6*second, simtest.Skimming)
		assert.Less(t, highest, 3.1, slant)
		assert.True(t, s.Unhurt(), slant)
		if slant == 0 {
			assert.InDelta(t, 80-0.3-3.5, s.North(), 0.01)
			s.Hold(2*second, simtest.Backward)
			assert.Less(t, s.North(), 40.0)
		} else {
			assert.Greater(t, simtest.Float(s.Me().Position.X), 1.0, slant)
		}
	}
}

func TestAHelicopterThatHitsAWallHardHurtsBoth(t *testing.T) {
	post := worldtest.Build(structure.Watchtower, worldtest.At(4, 0, 600), 5, 16, 5)
	s := simtest.FlyingAt(simtest.Town(post), 3)
	s.Hold(18*second, simtest.Skimming)
	require.True(t, s.Unhurt(), "it brakes for a leg that is off its centre line")

	s = simtest.FlyingAt(simtest.Town(post), 3)
	s.Hold(4*second, simtest.Skimming)
	s.Me().Position.Z = fixed.Int(-590)
	s.Hold(second, simtest.Skimming)
	assert.False(t, s.Unhurt())
	assert.True(t, s.Fallen(post))
}

func TestAHelicopterLandsOnARoofEvenAtItsEdge(t *testing.T) {
	for _, east := range []int{10, 16} {
		s := simtest.FlyingAt(simtest.Town(worldtest.Build(structure.Pier, worldtest.At(east, 40, 0), 30, 1, 30)), 100)
		s.Hold(10*second, simtest.Descending)
		s.Hold(2*second, simtest.HandsOff)
		assert.InDelta(t, 40, s.Altitude(), 0.6, east)
		assert.True(t, s.Unhurt(), east)
	}
}

func TestHoldingForwardClearsWhatIsBuilt(t *testing.T) {
	kinds := []structure.Structure{
		worldtest.Build(structure.Tower, fixed.Vec3{}, 44, 220, 40), worldtest.Build(structure.Block, fixed.Vec3{}, 50, 50, 24),
		worldtest.Build(structure.Pylon, fixed.Vec3{}, 0, 0, 0), worldtest.Build(structure.Crane, fixed.Vec3{}, 20, 50, 60),
		worldtest.Build(structure.Church, fixed.Vec3{}, 30, 62, 50), worldtest.Build(structure.Span, fixed.Vec3{Y: fixed.Int(25)}, 12, 25, 60),
	}
	rapid.Check(t, func(t *rapid.T) {
		var plot worldtest.Plot
		for row := range 4 {
			b := simtest.Turned(rapid.SampledFrom(kinds).Draw(t, "kind"), rapid.IntRange(0, 359).Draw(t, "yaw"))
			b.At, b.Style = b.At.Add(worldtest.At(rapid.IntRange(-30, 30).Draw(t, "east"), 0, 900+90*row)), rapid.Uint32().Draw(t, "style")
			plot.Built = append(plot.Built, b)
		}
		s := simtest.New(plot, rapid.SampledFrom([]string{"kestrel", "gnat", "condor", "shrike"}).Draw(t, "vehicle"))
		in := rapid.SampledFrom([]pilot.Input{simtest.Forward, simtest.Boosted, simtest.Forward.Aimed(0, -fixed.Pi/8), simtest.Pressing(simtest.Skimming, pilot.Boost)}).Draw(t, "input")
		for s.North() < 1400 {
			s.Hold(1, in)
			require.True(t, s.Unhurt(), "at %.0f m, %.0f m up", s.North(), s.Altitude())
			require.Less(t, s.State.Tick, sim.Tick(60*second), "held up at %.0f m", s.North())
		}
	})
}

func TestAHelicopterHaltedAtAWallClimbsOverIt(t *testing.T) {
	s := simtest.FlyingAt(simtest.Town(worldtest.Build(structure.Block, worldtest.At(0, 0, 60), 40, 50, 20)), 3)
	s.Hold(6*second, simtest.Skimming)
	require.Less(t, s.Speed(), 1.0)
	s.Hold(8*second, simtest.Forward)
	assert.Greater(t, s.North(), 100.0)
	assert.True(t, s.Unhurt())
}

func TestAHelicopterFlownLowIsLeftLow(t *testing.T) {
	var street worldtest.Plot
	for i := range 16 {
		street.Built = append(street.Built, worldtest.Build(structure.Block, worldtest.At(i%2*60-30, 0, 60+i/2*60), 40, 50, 50))
	}
	for name, c := range map[string]struct {
		plot   worldtest.Plot
		height int
		in     pilot.Input
	}{
		"down a street":             {street, 4, simtest.Forward},
		"down a street, higher":     {street, 20, simtest.Boosted},
		"under a bridge":            {simtest.Town(simtest.Flyover(300, 10)), 3, simtest.Forward},
		"descending under a bridge": {simtest.Town(simtest.Flyover(300, 9)), 3, simtest.Skimming},
		"under a high bridge":       {simtest.Town(simtest.Flyover(300, 40)), 30, simtest.Forward},
	} {
		s := simtest.FlyingAt(c.plot, c.height)
		_, highest := s.Altitudes(10*second, c.in)
		assert.Less(t, highest, float64(c.height)+0.5, name)
		assert.Greater(t, s.North(), 500.0, name)
		assert.True(t, s.Unhurt(), name)
	}
}

func TestAHelicopterFliesIntoAHangarSeesFromInsideAndComesOut(t *testing.T) {
	s := simtest.FlyingAt(simtest.Town(simtest.Turned(worldtest.Build(structure.Hangar, worldtest.At(0, 0, 150), 38, 15, 38), 180)), 3)
	s.Hold(9*second, simtest.Skimming)
	require.Greater(t, s.North(), 160.0)
	_, highest := s.Altitudes(4*second, pilot.Input{Up: pilot.FullAxis})
	assert.InDelta(t, 4.8, highest, 0.5, "the roof is 9.3 m up")
	assert.Greater(t, simtest.Float(s.Me().Aim.Range), 3.0, "the sight stays under the roof")
	s.Hold(4*second, simtest.Backward)
	assert.Less(t, s.North(), 100.0)
	assert.True(t, s.Unhurt())
}

func TestAHelicopterClearsAWoodButCanLandInIt(t *testing.T) {
	s := simtest.FlyingAt(worldtest.Plot{Shape: worldtest.Wood(300, 2000)}, 10)
	for s.North() < 300 {
		s.Hold(1, simtest.Forward)
	}
	lowest, highest := s.Altitudes(5*second, simtest.Forward)
	assert.Greater(t, lowest, 22.0)
	assert.Less(t, highest, 32.0)
	s.Hold(8*second, simtest.Descending)
	s.Hold(2*second, simtest.HandsOff)
	assert.Zero(t, s.Height())
}

func TestAnAircraftStartsAboveWhatIsBuilt(t *testing.T) {
	for _, key := range []string{"kestrel", "shrike"} {
		s := simtest.New(simtest.Town(worldtest.Build(structure.Block, worldtest.At(0, 0, 0), 50, 150, 50), worldtest.Build(structure.Block, worldtest.At(0, 0, 200), 50, 400, 50)), key)
		assert.Greater(t, s.Altitude(), 170.0, key)
		s.Hold(4*second, simtest.HandsOff)
		assert.True(t, s.Unhurt(), key)
	}
}
