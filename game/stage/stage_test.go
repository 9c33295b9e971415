package stage

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/netplay"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/worldtest"
)

var at, build = worldtest.At, worldtest.Build

// show is a helicopter at the origin, on a stage with no renderer.
type show struct {
	*Stage
	game    *sim.Game
	windows *world.Windows
	picture scene.Frame
	born    [scene.Particles]uint32 // particles so far, by kind
	widestM float32                 // of them all
}

func newShow(t *testing.T, plot worldtest.Plot, heightM int) *show {
	t.Helper()
	game := sim.New(plot, 1)
	set, err := New(game, game.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle("kestrel"), Height: fixed.Int(heightM)}), library())
	require.NoError(t, err)
	s := &show{Stage: set, game: game, windows: world.NewWindows(plot, world.Layout{Levels: 1, Cell: fixed.One}, 0), picture: scene.NewFrame()}
	t.Cleanup(s.windows.Close)
	return s
}

// play draws a frame after each tick, with the reticle on a point.
func (s *show) play(ticks int, buttons pilot.Buttons, point fixed.Vec3) {
	for range ticks {
		s.frameAfter(pilot.Input{Buttons: buttons}.AimedAlong(point.Sub(s.game.SightPoint(s.game.State.PlayerUnit(0)))))
	}
}

// frameAfter plays a tick, and draws a frame.
func (s *show) frameAfter(in pilot.Input) {
	controls := [...]sim.Control{{Input: in}}
	s.Snapshot.Record(s.game, netplay.News{Events: s.game.Step(controls[:])})
	s.draw()
}

func (s *show) draw() {
	s.Begin(&s.picture, 1)
	s.picture.Camera = s.Chase(0, 0)
	s.Populate(s.windows)
	s.Snapshot.Events, s.Snapshot.Revoked = s.Snapshot.Events[:0], s.Snapshot.Revoked[:0]
	for _, e := range s.picture.Emitters {
		s.born[e.Kind], s.widestM = s.born[e.Kind]+e.Count, max(s.widestM, e.RadiusM)
	}
}

func standing(kind structure.Kind, width, height int) worldtest.Plot {
	return worldtest.Plot{Built: []structure.Structure{build(kind, at(0, 0, 100+width/2), width, height, width)}}
}

func TestEachThingHitThrowsUpItsOwnStuff(t *testing.T) {
	sea := worldtest.Plot{Shape: worldtest.Channel(-200, 200, 0, 9*world.Metre)}
	pier := sea
	pier.Built = []structure.Structure{build(structure.Pier, at(0, 2, 0), 20, 1, 20)}
	for name, c := range map[string]struct {
		plot      worldtest.Plot
		heightM   int
		trigger   pilot.Buttons
		upM       int
		want, not scene.Particle
	}{
		"a shot at water":   {sea, 30, pilot.FirePrimary, 0, scene.Spray, scene.Dust},
		"a rocket at water": {sea, 30, pilot.FireSecondary, 0, scene.Drop, scene.Fire},
		"a shot at a wall":  {standing(structure.Block, 30, 30), 30, pilot.FirePrimary, 10, scene.Chip, scene.Clod},
		"a rocket at trees": {worldtest.Plot{Shape: worldtest.Wood(50, 150)}, 30, pilot.FireSecondary, 0, scene.Leaf, scene.Chip},
		"a rocket at grass": {worldtest.Plot{}, 30, pilot.FireSecondary, 0, scene.Dust, scene.Leaf},
		"a rotor on water":  {sea, 5, 0, 0, scene.Mist, scene.Wash},
		"a rotor on a pier": {pier, 5, 0, 0, scene.Wash, scene.Mist},
		"fuel":              {standing(structure.FuelTank, 16, 12), 30, pilot.FirePrimary, 5, scene.Fire, scene.Spray},
	} {
		s := newShow(t, c.plot, c.heightM)
		s.play(30, 0, at(0, c.upM, 100))
		s.play(15, c.trigger, at(0, c.upM, 100))
		s.play(30, 0, at(0, c.upM, 100))
		assert.Positive(t, s.born[c.want], name)
		assert.Zero(t, s.born[c.not], name)
	}
}

func TestACollapseIsAsBigAsItsStructureEndsAndAllocatesNothing(t *testing.T) {
	widestM := func(plot worldtest.Plot) float32 {
		s, wall := newShow(t, plot, 30), at(0, 3, 100)
		s.game.Land.Harm(plot.Built[0], plot.Built[0].Strength()-1, 0)
		s.play(30, 0, wall)
		s.play(1, pilot.FirePrimary, wall)
		assert.Zero(t, testing.AllocsPerRun(60, func() { s.play(1, 0, wall) }))
		early := s.born
		s.play(4*sim.TicksPerSecond, 0, wall)
		late := s.born
		s.play(sim.TicksPerSecond, 0, wall)
		assert.Greater(t, late[scene.Plaster], early[scene.Plaster])
		assert.Equal(t, late, s.born)
		return s.widestM
	}
	assert.Greater(t, widestM(standing(structure.Tower, 40, 180)), 4*widestM(standing(structure.House, 10, 8)))
}

func TestTheChaseCameraStaysOutOfWalls(t *testing.T) {
	s := newShow(t, worldtest.Plot{Built: []structure.Structure{build(structure.Hangar, at(0, 0, 0), 38, 15, 38)}}, 1)
	rapid.Check(t, func(t *rapid.T) {
		s.game.State.PlayerUnit(0).Position = at(rapid.IntRange(-14, 14).Draw(t, "east"), rapid.IntRange(2, 7).Draw(t, "up"), rapid.IntRange(-14, 40).Draw(t, "north"))
		s.Snapshot.Record(s.game, netplay.News{})
		s.Begin(&s.picture, 1)
		camera := s.Chase(rapid.Float64Range(-math.Pi, math.Pi).Draw(t, "yaw"), rapid.Float64Range(-1.5, 1.5).Draw(t, "pitch"))
		_, hidden := s.game.Land.Trace(s.game.State.PlayerUnit(0).Position, s.game.SightPoint(s.game.State.PlayerUnit(0)))
		require.False(t, hidden)
		require.Empty(t, s.game.Land.Standing(nil, FixedVector(camera.Position), fixed.One/100))
	})
}
