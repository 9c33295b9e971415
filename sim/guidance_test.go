package sim_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
)

// hovering has the player's helicopter at a height, with some weapons.
func hovering(source world.Source, height int, weapons ...string) *simtest.Stage {
	return simtest.FlyingAt(source, height).Armed(weapons...)
}

// loose lays the reticle on a point for long enough for any lock, and presses once.
func loose(s *simtest.Stage, point fixed.Vec3) {
	s.Track(5*second/2, simtest.HandsOff, point)
	s.Track(1, firing, point)
}

// flown plays until the ordnance is gone, and returns the track of the first piece.
func flown(s *simtest.Stage) (track []fixed.Vec3) {
	for len(s.State.Ordnance) > 0 {
		track = append(track, s.State.Ordnance[0].Position)
		s.Hold(1, simtest.HandsOff)
	}
	return track
}

func TestAWireMissileFollowsTheReticleAndGivesNoWarning(t *testing.T) {
	s := hovering(simtest.Plain, 30, "wire-missile")
	first, other := facing(s, "bulwark", 700, 90), s.Enemy("bulwark", 120, 700, sim.NoDriver)
	loose(s, s.HullOf(first))
	for len(s.State.Ordnance) > 0 {
		s.Track(1, simtest.HandsOff, s.HullOf(other))
		require.Equal(t, sim.Unthreatened, s.State.Threat(s.State.Unit(other)))
	}
	assert.Zero(t, lost(s, first))
	assert.Greater(t, lost(s, other), int32(150))
}

func TestASwarmSharesOutWhatIsInItsCone(t *testing.T) {
	s := hovering(simtest.Plain, 30, "swarm-missiles")
	crowd := []sim.UnitID{s.Enemy("bulwark", -90, 500, sim.NoDriver), s.Enemy("jackal", 0, 560, sim.NoDriver), s.Enemy("condor", 110, 480, sim.NoDriver)}
	aside := s.Enemy("bulwark", 400, 300, sim.NoDriver)
	loose(s, plainAt(20, 500))
	flown(s)
	for _, id := range crowd {
		assert.Greater(t, lost(s, id), int32(60), s.Vehicle(s.State.Unit(id)).Key)
	}
	assert.Zero(t, lost(s, aside))
}

func TestARadarHunterPassesOverATankForHiddenAntiAirSeekers(t *testing.T) {
	s := hovering(simtest.Wall(500, 520, 25), 20, "radar-hunter")
	s.Catalogue.Vehicles[simtest.Vehicle("jackal")].AntiAir = true
	tank, radar := facing(s, "bulwark", 450, 90), s.Enemy("jackal", 200, 1100, sim.NoDriver)
	require.False(t, s.Sees(s.Me(), s.State.Unit(radar)))
	loose(s, s.HullOf(tank))
	flown(s)
	assert.Zero(t, lost(s, tank))
	assert.False(t, s.State.Unit(radar).Alive())
}

func TestALoitererCirclesItsPlaceUntilSomethingComes(t *testing.T) {
	s, place := hovering(simtest.Plain, 30, "loiterer"), plainAt(0, 400)
	loose(s, place)
	s.Hold(8*second, simtest.HandsOff)
	var circling sim.State
	circling.CopyFrom(&s.State)
	rapid.Check(t, func(t *rapid.T) {
		s.Restore(&circling)
		s.Hold(rapid.IntRange(0, 5*second).Draw(t, "wait"), simtest.HandsOff)
		require.Len(t, s.State.Ordnance, 1)
		require.Less(t, apart(s.State.Ordnance[0].Position, place), 130.0)
		comer := s.Enemy("bulwark", rapid.IntRange(-110, 110).Draw(t, "east"), 400+rapid.IntRange(-110, 110).Draw(t, "north"), sim.NoDriver)
		flown(s)
		require.Greater(t, lost(s, comer), int32(100))
	})
}

func TestACruiseMissileHugsARidgeOnItsWayToAPlace(t *testing.T) {
	ridge := simtest.Profile(func(north int) int { return simtest.PlainHeight + max(90-max(north-900, 900-north)/3, 0) })
	s := hovering(ridge, 260, "cruise-missile")
	tank := facing(s, "bulwark", 1700, 90)
	s.Me().Position.Y += 40 * fixed.One
	loose(s, s.HullOf(tank))
	for _, at := range flown(s) {
		if north := -at.Z.Floor(); north > 600 && north < 1500 {
			require.InDelta(t, 40, simtest.Float(at.Y)-float64(ridge(north)), 35, north)
		}
	}
	assert.False(t, s.State.Unit(tank).Alive())
}

func TestAShipKillerSkimsTheSea(t *testing.T) {
	s := hovering(simtest.Ocean{}, 60, "ship-killer")
	ship := facing(s, "halberd", 2000, 90)
	loose(s, s.Centre(s.State.Unit(ship)))
	track := flown(s)
	assert.Less(t, simtest.Float(track[len(track)*3/4].Y), 8.0)
	assert.Greater(t, lost(s, ship), int32(400))
}

// dealt is what one locked shot takes from a vehicle at a range.
func dealt(source world.Source, height int, weapon, key string, north int) (int32, *simtest.Stage) {
	s := hovering(source, height, weapon)
	id := facing(s, key, north, 90)
	loose(s, s.Centre(s.State.Unit(id)))
	flown(s)
	return lost(s, id), s
}

func TestAHeavySAMIsADudCloseIn(t *testing.T) {
	near, s := dealt(simtest.Plain, 60, "heavy-sam", "condor", 200)
	far, _ := dealt(simtest.Plain, 60, "heavy-sam", "condor", 900)
	assert.Zero(t, near)
	assert.Len(t, s.All(sim.Foiled), 1)
	assert.Greater(t, far, int32(250))
}

func TestAKineticMissileHitsHarderFarOff(t *testing.T) {
	near, _ := dealt(simtest.Ocean{}, 30, "kinetic-missile", "halberd", 100)
	far, _ := dealt(simtest.Ocean{}, 30, "kinetic-missile", "halberd", 1100)
	assert.Positive(t, near)
	assert.Greater(t, far, 2*near)
}

func TestAGlideBombsRangeIsItsHeight(t *testing.T) {
	low, _ := dealt(simtest.Plain, 25, "glide-bomb", "bulwark", 600)
	high, _ := dealt(simtest.Plain, 400, "glide-bomb", "bulwark", 600)
	assert.Zero(t, low)
	assert.Positive(t, high)
}

func TestAnAirTorpedoFindsItsOwnShipButBreaksFromOnHigh(t *testing.T) {
	for height, breaks := range map[int]bool{30: false, 150: true} {
		s := hovering(simtest.Ocean{}, height, "air-torpedo")
		boat := s.Enemy("marlin", 200, 600, sim.NoDriver)
		loose(s, fixed.Vec3{Z: fixed.Int(-600)})
		flown(s)
		assert.Equal(t, breaks, s.State.Unit(boat).Alive(), height)
		assert.Equal(t, breaks, len(s.All(sim.Foiled)) == 1, height)
	}
}

func TestUnguidedTorpedoesRunInAFanAndOneMeetsASteadyShip(t *testing.T) {
	d := newDuel(simtest.New(simtest.Ocean{}, "marlin").Armed("straight-torpedo"), "halberd", 500, 90)
	d.follow(10*second, 0)
	for _, buttons := range [...]pilot.Buttons{0, pilot.FirePrimary} {
		mine := pilot.Input{Buttons: buttons}.AimedAlong(d.Centre(d.them()).Sub(d.SightPoint(d.Me())))
		d.Step([]sim.Control{{Input: mine}, {Input: d.theirs}})
	}
	d.follow(3*second, 0)
	var courses []float64
	for _, o := range d.State.Ordnance {
		courses = append(courses, simtest.Degrees(o.Velocity.Yaw()))
	}
	require.Len(t, courses, 3)
	assert.InDelta(t, 6, slices.Max(courses)-slices.Min(courses), 1)
	assert.Equal(t, sim.Unthreatened, d.State.Threat(d.them()))
	d.follow(8*second, 0)
	assert.Greater(t, lost(d.Stage, d.them().ID), int32(400))
}

func TestFlaresDrawOffFewerOfASteadySeekersMissiles(t *testing.T) {
	drawnOff := func(weapon string) (count int) {
		for seed := range uint64(16) {
			d := newDuel(simtest.FlyingAt(simtest.Plain, 60).Armed(weapon), "gnat", 650, 90)
			simtest.Refit(d.Game, "gnat", "flares")
			d.State.Seed, d.theirs = seed, simtest.HandsOff
			d.follow(5*second/2, 0)
			d.follow(1, pilot.FirePrimary)
			d.theirs = firing
			if d.follow(second/3, 0); d.State.Hunter(d.them()) == nil {
				count++
			}
		}
		return count
	}
	assert.Less(t, drawnOff("long-seeker")+4, drawnOff("seeker"))
}
