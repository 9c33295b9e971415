package ship_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/sim/tactics"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/terrain"
	"voxelstrike/world/worldtest"
)

// shore is how far the lagoon's beach is from its middle, in metres.
const shore = 1000

var ramming = simtest.Pressing(simtest.Boosted, pilot.Manual)

// coast is a plot at the level of the sea.
type coast struct{ worldtest.Plot }

func (coast) Peak(_, _ fixed.Num) world.Height { return 5 * world.Metre }
func (coast) Floor() world.Height              { return -30 * world.Metre }
func (c coast) NewSurveyor() world.Surveyor    { return c }

// basin is a square of sea whose bed rises to the shore by one metre in so many.
func basin(run world.Height, built ...structure.Structure) coast {
	return coast{worldtest.Plot{Built: built, Shape: func(s *world.Sample, east, north int) {
		inland := min(max(east, -east, north, -north)-shore, shore)
		s.Water, s.Ground = 0, min(max(world.Height(inland)*world.Metre/run, -30*world.Metre), 5*world.Metre)
	}}}
}

func lagoon(built ...structure.Structure) coast { return basin(15, built...) }

// across is a structure that lies east and west, at a height over the sea.
func across(kind structure.Kind, east, up, north, height int) structure.Structure {
	return simtest.Turned(worldtest.Build(kind, worldtest.At(east, up-worldtest.Level, north), 14, height, 88), 90)
}

// moored puts a ship at a northing, facing north, whether or not it has sea room there.
func moored(source world.Source, key string, north int) *simtest.Stage {
	s := simtest.New(source, key)
	s.Me().Position, s.Me().Attitude, s.Me().Hull.Course = fixed.Vec3{Z: fixed.Int(-north)}, fixed.Upright(), 0
	s.Hold(second, simtest.HandsOff)
	return s
}

func bow(s *simtest.Stage) float64 {
	return -simtest.Float(s.Me().ToWorld(fixed.Vec3{Z: -s.Vehicle(s.Me()).Ship.Length / 2}).Z)
}

// holdUntil plays until something is so, and gives the seconds that it took.
func holdUntil(s *simtest.Stage, in pilot.Input, done func() bool) float64 {
	for tick := range 90 * second {
		if s.Hold(1, in); done() {
			return float64(tick) / second
		}
	}
	return math.Inf(1)
}

func TestHoldingForwardKeepsClearOfShoalsAndPiers(t *testing.T) {
	for _, key := range fleet {
		s := moored(lagoon(across(structure.Pier, 0, 2, 550, 1)), key, 0)
		var run float64
		for range 120 * second {
			s.Hold(1, simtest.Boosted)
			run += s.Speed() / second
			require.False(t, s.Me().Hull.Aground, key)
		}
		assert.True(t, s.Unhurt(), key)
		assert.Greater(t, run, 100*simtest.Float(s.Vehicle(s.Me()).TopSpeed), key)
	}
}

func TestAShipRunsAgroundAndBacksOff(t *testing.T) {
	for key, within := range map[string]float64{"marlin": 3, "halberd": 6, "citadel": 8} {
		for _, run := range []world.Height{1, 15, 60} {
			s := moored(basin(run), key, 0)
			s.Me().Health *= 4
			holdUntil(s, ramming, func() bool { return s.Me().Hull.Aground })
			s.Hold(4*second, ramming)
			require.True(t, s.Me().Hull.Aground, key)
			assert.Less(t, s.Speed(), 3.0, key)
			assert.Less(t, bow(s), shore+6.0, key)
			took := holdUntil(s, simtest.Backward, func() bool { return !s.Me().Hull.Aground })
			t.Logf("%s backs off 1 in %d in %.1f s", key, run, took)
			assert.Less(t, took, within, key)
		}
	}
}

func TestABoatThatIsThrownAshoreRecovers(t *testing.T) {
	s := moored(lagoon(), "marlin", shore-30)
	s.Me().Velocity = fixed.Vec3{Y: fixed.Int(14), Z: fixed.Int(-25)}
	holdUntil(s, simtest.HandsOff, func() bool { return s.Me().Hull.Aground })
	require.Greater(t, s.North(), shore+10.0)
	assert.Less(t, holdUntil(s, simtest.Backward, func() bool { return !s.Me().Hull.Aground }), 3.0)
	assert.True(t, s.Me().Alive())
}

func TestPiersAndFreightersStopTheBow(t *testing.T) {
	for _, key := range fleet {
		for _, wall := range []structure.Structure{across(structure.Pier, 0, 2, 300, 1), across(structure.Ship, 0, 0, 300, 26)} {
			s := moored(lagoon(wall), key, 260-catalogue.Builtin().Vehicles[simtest.Vehicle(key)].Radius.Floor())
			s.Hold(second/5, ramming)
			var farthest float64
			for range 20 * second {
				s.Hold(1, simtest.Pressing(simtest.HandsOff, pilot.Manual))
				farthest = max(farthest, bow(s))
			}
			assert.InDelta(t, 300-7-3, farthest, 4, "%s and a %v", key, wall.Kind)
		}
	}
}

func TestAPierStopsTheSternAndSwingsTheShip(t *testing.T) {
	s := moored(lagoon(across(structure.Pier, 44+15, 2, -45, 1)), "halberd", 0)
	for range 4 * second {
		s.Me().Velocity.X = 4 * fixed.One
		s.Hold(1, simtest.Pressing(simtest.HandsOff, pilot.Manual))
	}
	assert.Less(t, simtest.Float(s.Me().ToWorld(fixed.Vec3{X: fixed.Int(7), Z: fixed.Int(45)}).X), 15.5)
	assert.Greater(t, heading(s), 4.0)
}

func TestOnlyAHighEnoughBridgeLetsAShipUnder(t *testing.T) {
	passes := func(key string, height int) bool {
		s := moored(lagoon(across(structure.Span, 0, height, 100, height)), key, 0)
		s.Hold(second/4, ramming)
		s.Hold(40*second, simtest.Pressing(simtest.HandsOff, pilot.Manual))
		return s.North() > 140
	}
	assert.True(t, passes("marlin", 22))
	assert.False(t, passes("halberd", 22), "its mast")
	assert.True(t, passes("halberd", 40))
}

func TestTheComputerKeepsToDeepWater(t *testing.T) {
	for _, key := range fleet {
		s := &simtest.Stage{Game: tactics.NewGame(lagoon(), sim.Setup{Seed: 1})}
		id := s.AddUnit(sim.Placement{Vehicle: simtest.Vehicle(key), Team: sim.Red, Orders: sim.Advance, Reach: fixed.Int(2 * shore)})
		var farthest fixed.Metres
		for range 120 * second {
			s.Step(nil)
			u := s.State.Unit(id)
			farthest = max(farthest, -u.Position.Z)
			require.False(t, u.Hull.Aground, key)
		}
		assert.Greater(t, simtest.Float(farthest), shore/2.0, key)
	}
}

func TestThereIsNoShipWithoutWater(t *testing.T) {
	assert.Nil(t, simtest.New(simtest.Plain, "marlin").Me())
	assert.Nil(t, simtest.New(simtest.Crossing(0), "halberd").Me())
}

func requireClear(t *testing.T, s *simtest.Stage, id sim.UnitID) {
	t.Helper()
	u := s.State.Unit(id)
	require.NotNil(t, u)
	spec := s.Vehicle(u).Ship
	for _, float := range spec.Floats {
		at := u.ToWorld(float)
		require.Greater(t, s.Land.Depth(at.X, at.Z), spec.Draught)
	}
	for _, fender := range spec.Fenders {
		require.Empty(t, s.Land.Standing(nil, u.ToWorld(fender.At.Add(motion.Up(fender.Height/2))), min(fender.Radius, fender.Height)))
	}
	ahead := u.ToWorld(fixed.Vec3{Z: -2 * spec.Length})
	require.Greater(t, s.Land.Depth(ahead.X, ahead.Z), spec.Draught)
}

func TestShipsStartClearOfLandAndStructuresOnAnySeed(t *testing.T) {
	dice := fixed.NewStream(1)
	for range 12 {
		s := &simtest.Stage{Game: tactics.NewGame(terrain.NewEndless(dice.Uint64()), sim.Setup{Seed: 1})}
		anywhere := func() fixed.Num { return dice.Between(fixed.Int(-50_000), fixed.Int(50_000)) }
		for _, key := range fleet {
			requireClear(t, s, s.AddUnit(sim.Placement{Vehicle: simtest.Vehicle(key), X: anywhere(), Z: anywhere(), Yaw: anywhere()}))
		}
	}
}

func TestShipsStartClearOfAHarbour(t *testing.T) {
	s := &simtest.Stage{Game: tactics.NewGame(terrain.NewEndless(1), sim.Setup{Seed: 1})}
	piers := s.Land.Within(nil, world.Square(7863, -14500, 1).Grow(600), 0)
	tried := 0
	for _, pier := range piers {
		for _, key := range fleet {
			if pier.Kind == structure.Pier || pier.Kind == structure.Ship {
				tried++
				requireClear(t, s, s.AddUnit(sim.Placement{Vehicle: simtest.Vehicle(key), X: pier.At.X, Z: pier.At.Z}))
			}
		}
	}
	assert.Positive(t, tried)
}
