package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/terrain"
)

const everlasting = 1_000_000 // health

func TestAnEmplacementIsSitedOnDryGentleGroundAndLiesAlongIt(t *testing.T) {
	g := sim.New(terrain.NewEndless(1), 1)
	rapid.Check(t, func(t *rapid.T) {
		across := rapid.IntRange(-600, 600)
		g.State.Units = g.State.Units[:0]
		u := g.State.Unit(g.AddUnit(sim.Placement{
			Vehicle: simtest.Vehicle("silo"), Yaw: fixed.Int(rapid.IntRange(-3, 3).Draw(t, "yaw")),
			X: fixed.Int(7863 + across.Draw(t, "east")), Z: fixed.Int(-14500 + across.Draw(t, "south")),
		}))
		require.NotNil(t, u)
		for _, rim := range []fixed.Vec3{{X: fixed.Int(5)}, {X: fixed.Int(-5)}, {Z: fixed.Int(5)}, {Z: fixed.Int(-5)}} {
			at := u.ToWorld(rim)
			require.Zero(t, g.Land.Depth(at.X, at.Z))
			require.InDelta(t, simtest.Float(g.Land.Height(at.X, at.Z)), simtest.Float(at.Y), 0.5, "its footing is in the ground")
		}
	})
}

func TestNoWeaponShiftsAnEmplacement(t *testing.T) {
	for _, weapon := range []string{"harpoon", "concussion-gun", "tractor-beam", "gravity-well", "repulsor", "rocket-fist"} {
		s := simtest.New(simtest.Plain, "bulwark").Armed(weapon)
		id := s.Enemy("sam-site", 0, 90, sim.NoDriver)
		s.State.Unit(id).Health = everlasting
		was := *s.State.Unit(id)
		for range 4 * second {
			s.Track(1, simtest.Pressing(simtest.HandsOff, pilot.FirePrimary), s.Centre(&was))
			u := s.State.Unit(id)
			require.Equal(t, was.Position.Flat(), u.Position.Flat(), weapon)
			require.LessOrEqual(t, u.Position.Y, was.Position.Y, weapon)
			require.Less(t, simtest.Float(u.Velocity.Length()), 0.01, weapon)
		}
	}
}

func TestTheHeaviestTankStopsAgainstAnEmplacement(t *testing.T) {
	s := simtest.New(simtest.Plain, "mastodon")
	id := s.Enemy("sam-site", 0, 25, sim.NoDriver)
	s.Hold(10*second, simtest.Forward)
	assert.Equal(t, plainAt(0, 25).Flat(), s.State.Unit(id).Position.Flat())
	assert.Less(t, s.North(), 20.0)
}

func TestAnEmplacementSettlesIntoACraterWithoutAJumpOrHarm(t *testing.T) {
	s := simtest.New(simtest.Plain, "bulwark")
	id := s.Enemy("pillbox", 0, 100, sim.NoDriver)
	was := *s.State.Unit(id)
	s.Land.Dig(world.Crater{X: was.Position.X + fixed.Int(3), Z: was.Position.Z, Radius: fixed.Int(12), Depth: fixed.Int(4)}.OnGrid())
	for range 3 * second {
		before := s.State.Unit(id).Position.Y
		s.Hold(1, simtest.HandsOff)
		require.Less(t, simtest.Float(before-s.State.Unit(id).Position.Y), 0.1)
	}
	u := s.State.Unit(id)
	assert.InDelta(t, s.Dug(was.Position), simtest.Float(was.Position.Y-u.Position.Y), 0.5)
	assert.Greater(t, simtest.Degrees(u.Attitude.Roll()), 3.0, "it leans into the hole")
	assert.Equal(t, was.Health, u.Health)
}

func TestAnEmplacementTakesTheBonusForStructures(t *testing.T) {
	harm := func(key string) float64 {
		s := simtest.New(simtest.Plain, "bulwark").Armed("demolition-gun")
		id := s.Enemy(key, 0, 80, sim.NoDriver)
		s.State.Unit(id).Health = everlasting
		s.Shoot(1, pilot.FirePrimary, s.Centre(s.State.Unit(id)))
		return float64(everlasting - s.State.Unit(id).Health)
	}
	assert.Greater(t, harm("sam-site"), 1.5*harm("jackal"))
}

func TestADomeCoversItsFriendsFromShotsBeamsAndBlastsUntilItFails(t *testing.T) {
	for _, weapon := range []string{"machine-gun", "beam", "arc-gun", "heavy-flak", "thermobaric"} {
		s := simtest.New(simtest.Plain, "bulwark").Armed(weapon)
		warden, ward := s.Enemy("warden", 0, 200, sim.NoDriver), s.Enemy("jackal", 0, 169, sim.NoDriver)
		whole, at := s.State.Unit(ward).Health, s.Centre(s.State.Unit(ward))
		s.Shoot(second, pilot.FirePrimary, at)
		assert.Equal(t, whole, s.State.Unit(ward).Health, weapon)
		assert.Positive(t, s.State.Unit(warden).Shield.Spent, weapon)

		s.Hold(4*second, simtest.HandsOff)
		s.Service(s.Me())
		s.State.Unit(warden).Shield.Failed = s.State.Tick
		s.Shoot(3*second, pilot.FirePrimary, at)
		assert.Less(t, s.State.Unit(ward).Health, whole, weapon)
	}
}

func TestNoPlayerGetsIntoAnEmplacement(t *testing.T) {
	s, pillbox := simtest.New(simtest.Plain, "bulwark"), simtest.Vehicle("pillbox")
	id := s.AddUnit(sim.Placement{Vehicle: pillbox, X: fixed.Int(50)})
	assert.False(t, s.Possess(0, id))

	s.Step([]sim.Control{{}, {Command: sim.Command{Kind: sim.Join, Vehicle: pillbox}}})
	assert.Equal(t, s.UsualVehicle(), s.State.PlayerUnit(1).Vehicle)

	s.Me().Health = 0
	s.Play(sim.Control{Command: sim.Command{Kind: sim.Respawn, Vehicle: pillbox}})
	assert.Nil(t, s.State.PlayerUnit(0))

	s.State.PlayerUnit(1).Vehicle = pillbox
	assert.ErrorContains(t, s.State.Check(s.Catalogue), "holds an emplacement")
}
