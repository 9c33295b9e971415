package ship_test

import (
	"math"
	"slices"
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
	"voxelstrike/world"
)

const second = simtest.Second

var (
	fleet     = afloat()
	starboard = pilot.Input{Forward: pilot.FullAxis, Right: pilot.FullAxis}
)

// atSea puts a ship in the ocean, with a wind of some m/s on its port bow.
func atSea(key string, wind int) *simtest.Stage {
	s := simtest.New(simtest.Ocean{}, key)
	s.State.Sea = world.SeaUnder(fixed.Direction(3*fixed.Pi/4, 0).Scale(fixed.Int(wind)))
	return s
}

func pitch(s *simtest.Stage) float64   { return simtest.Degrees(s.Me().Attitude.Pitch()) }
func roll(s *simtest.Stage) float64    { return simtest.Degrees(s.Me().Attitude.Roll()) }
func heading(s *simtest.Stage) float64 { return simtest.Degrees(s.Me().Attitude.Yaw()) }
func rise(s *simtest.Stage) float64    { return simtest.Float(s.Me().Position.Y) }

// trace is a reading in each tick of a minute, once the ship has settled to an input.
func trace(s *simtest.Stage, in pilot.Input, read func(*simtest.Stage) float64) (readings []float64) {
	s.Hold(25*second, in)
	for range 60 * second {
		s.Hold(1, in)
		readings = append(readings, read(s))
	}
	return readings
}

func span(readings []float64) float64 { return slices.Max(readings) - slices.Min(readings) }

func TestShipsReachTheirStatedSpeeds(t *testing.T) {
	for _, key := range fleet {
		s := atSea(key, 8)
		vehicle := s.Vehicle(s.Me())
		for in, stated := range map[pilot.Input]fixed.Num{
			simtest.Forward: vehicle.TopSpeed, simtest.Boosted: vehicle.Ship.FlankSpeed, simtest.Backward: vehicle.Ship.AsternSpeed,
		} {
			s := atSea(key, 8)
			s.Hold(20*second, in)
			from := s.North()
			s.Hold(10*second, in)
			assert.InEpsilon(t, simtest.Float(stated), math.Abs(s.North()-from)/10, 0.03, key)
		}
	}
}

func TestABoatAtRestRidesTheWaveUnderIt(t *testing.T) {
	s := atSea("marlin", 20)
	var swells []float64
	off := trace(s, simtest.HandsOff, func(s *simtest.Stage) float64 {
		at := s.Me().Position
		swells = append(swells, simtest.Float(s.Land.Swell(s.State.Sea, at.X, at.Z, int64(s.State.Tick)).Height))
		return rise(s) - swells[len(swells)-1]
	})
	assert.Less(t, span(off), span(swells)/2)
}

func TestADestroyerIgnoresChopThatThrowsABoatAbout(t *testing.T) {
	for name, read := range map[string]func(*simtest.Stage) float64{"heave": rise, "pitch": pitch, "roll": roll} {
		boat, destroyer := span(trace(atSea("marlin", 8), simtest.Forward, read)), span(trace(atSea("halberd", 8), simtest.Forward, read))
		t.Logf("%s: boat %.2f, destroyer %.2f", name, boat, destroyer)
		assert.Greater(t, boat, 6*destroyer, name)
	}
}

func TestACarrierPitchesSlowlyInAStorm(t *testing.T) {
	pitches := trace(atSea("citadel", 20), simtest.Forward, pitch)
	assert.InDelta(t, 1.5, span(pitches), 1)
	for i := range pitches[1:] {
		require.Less(t, math.Abs(pitches[i+1]-pitches[i])*second, 0.6, "degrees a second")
	}
}

func TestABoatPlanesAndLeaps(t *testing.T) {
	s := atSea("marlin", 0)
	s.State.Sea = world.Sea{}
	s.Hold(10*second, simtest.Forward)
	assert.InDelta(t, 4, pitch(s), 1)
	assert.Greater(t, rise(s), 0.3)
	assert.Zero(t, s.Height())
	assert.Greater(t, slices.Max(trace(atSea("marlin", 20), simtest.Forward, (*simtest.Stage).Height)), 1.0)
}

func TestABoatBanksIntoATurnAndShipsHeelOutward(t *testing.T) {
	for key, lean := range map[string]float64{"marlin": 16, "halberd": -7, "citadel": -3} {
		s := atSea(key, 0)
		s.Hold(40*second, starboard)
		assert.InDelta(t, lean, roll(s), 2, key)
	}
}

func TestAShipCarriesItsWay(t *testing.T) {
	s := atSea("halberd", 0)
	s.Hold(15*second, simtest.Forward)
	s.Hold(10*second, simtest.HandsOff)
	assert.Greater(t, s.Speed(), 10.0)
	s.Hold(5*second, simtest.Backward)
	assert.Positive(t, s.Me().Velocity.Z)
}

func TestTheHelmHoldsItsCourseAndTheFullControlsDoNot(t *testing.T) {
	for _, key := range fleet {
		offCourse := func(buttons pilot.Buttons) float64 {
			s, ahead := atSea(key, 8), simtest.Pressing(simtest.Forward, buttons)
			s.Hold(2*second, simtest.Pressing(starboard, buttons))
			s.Hold(15*second, ahead)
			course := heading(s)
			assert.Greater(t, course, 5.0, key)
			s.Me().Spin.Y += fixed.Half
			s.Hold(25*second, ahead)
			return math.Abs(heading(s) - course)
		}
		assert.Less(t, offCourse(0), 1.0, key)
		assert.Greater(t, offCourse(pilot.Manual), 5.0, key)
	}
}

func TestTheTelegraphStaysWhereItIsLeft(t *testing.T) {
	s := atSea("halberd", 0)
	s.Hold(second/2, simtest.Pressing(simtest.Forward, pilot.Manual))
	s.Hold(20*second, simtest.Pressing(simtest.HandsOff, pilot.Manual))
	assert.InDelta(t, 10, s.Speed(), 0.3)
}

func TestAWreckListsAndSinksSlowly(t *testing.T) {
	for _, key := range fleet {
		s := atSea(key, 0)
		spec := s.Vehicle(s.Me()).Ship
		s.Me().Health, s.Me().Faults = 0, motion.Wrecked
		s.Hold(int(spec.Sinking)/3, simtest.Forward)
		assert.Greater(t, math.Abs(roll(s)), 10.0, key)
		assert.Greater(t, rise(s), -simtest.Float(spec.AirDraught)/4, key)
		assert.InDelta(t, 0, s.North(), 1, key)
		s.Hold(int(spec.Sinking)*5/6, simtest.Forward)
		assert.Less(t, rise(s), -min(simtest.Float(spec.AirDraught), 30), key)
		assert.Greater(t, rise(s), -40.0, "%s rests on the bed", key)
	}
}

func TestNoInputOrBlowLeavesAShipCapsized(t *testing.T) {
	s := &simtest.Stage{Game: sim.New(simtest.Ocean{}, 1)}
	empty := new(sim.State)
	empty.CopyFrom(&s.State)
	rapid.Check(t, func(t *rapid.T) {
		s.Restore(empty)
		s.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle(rapid.SampledFrom(fleet).Draw(t, "ship"))})
		dice := fixed.NewStream(rapid.Uint64().Draw(t, "seed"))
		blow := func(most int) fixed.Vec3 {
			return fixed.Vec3{X: dice.Between(-fixed.One, fixed.One), Y: dice.Between(-fixed.One, fixed.One), Z: dice.Between(-fixed.One, fixed.One)}.Scale(fixed.Int(most))
		}
		for range 3 {
			s.Me().Velocity, s.Me().Spin, s.Me().Health = blow(200).Flat().Add(blow(15)), blow(10), 100_000
			s.Hold(second/2, pilot.Input{Forward: pilot.Axis(dice.Uint64()), Right: pilot.Axis(dice.Uint64()), Buttons: pilot.Buttons(dice.Uint64()) & (pilot.Boost | pilot.Manual)})
		}
		s.Hold(20*second, simtest.HandsOff)
		require.Less(t, max(math.Abs(roll(s)), math.Abs(pitch(s))), 25.0)
		require.InDelta(t, 0, rise(s), 4)
	})
}

func BenchmarkATickOfOneShip(b *testing.B) {
	for _, key := range fleet {
		b.Run(key, func(b *testing.B) {
			s := atSea(key, 8)
			u, sea := s.Me(), motion.NewWorld(s.Land)
			u.Input, sea.Sea = simtest.Forward, s.State.Sea
			m := motion.Machine{World: &sea, Body: &u.Body, Vehicle: s.Vehicle(u)}
			b.ReportAllocs()
			for b.Loop() {
				sea.Tick++
				u.Hull.Move(m)
			}
		})
	}
}

// afloat is the key of every boat and ship.
func afloat() (keys []string) {
	for _, v := range catalogue.Builtin().Vehicles {
		if v.Class == catalogue.Ships {
			keys = append(keys, v.Key)
		}
	}
	return keys
}
