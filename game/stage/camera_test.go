package stage

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/game/input"
	"voxelstrike/netplay"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/terrain"
	"voxelstrike/world/worldtest"
)

// anyGaze draws one of the four views, looking any way.
func anyGaze(t *rapid.T) input.Gaze {
	return input.Gaze{
		View:   input.View(rapid.IntRange(0, int(input.Orbit)).Draw(t, "view")),
		YawRad: rapid.Float64Range(-math.Pi, math.Pi).Draw(t, "yaw"), PitchRad: rapid.Float64Range(-input.MaxPitchRad, input.MaxPitchRad).Draw(t, "pitch"),
	}
}

func TestNoCameraEntersTheGroundOrTheSea(t *testing.T) {
	source := terrain.NewEndless(1)
	game := sim.New(source, 1)
	game.State.Sea = world.SeaUnder(fixed.Vec3{X: fixed.Int(16)})
	s, err := New(game, game.AddPlayer(sim.Placement{}), model.NewLibrary())
	require.NoError(t, err)
	frame := scene.NewFrame()
	angle := func(t *rapid.T) fixed.Angle { return Fixed(rapid.Float64Range(-math.Pi, math.Pi).Draw(t, "angle")) }
	rapid.Check(t, func(t *rapid.T) {
		// Any machine, any way up, lying in a canyon or a fjord.
		u, near := game.State.PlayerUnit(0), rapid.SampledFrom([][2]int{{-18000, 0}, {14000, -12000}}).Draw(t, "near")
		u.Vehicle = catalogue.VehicleID(rapid.IntRange(0, len(game.Catalogue.Vehicles)-1).Draw(t, "vehicle"))
		u.Position = fixed.Vec3{X: fixed.Int(near[0] + rapid.IntRange(0, 2000).Draw(t, "east")), Z: fixed.Int(near[1] + rapid.IntRange(0, 2000).Draw(t, "south"))}
		u.Position.Y, u.Attitude = game.Land.Height(u.Position.X, u.Position.Z), fixed.Euler(angle(t), angle(t), angle(t))
		s.Snapshot.Record(game, netplay.News{})
		for range 20 {
			s.Begin(&frame, 1)
			s.felt.shake = 1
			eye := FixedVector(s.Camera(anyGaze(t)).Position)
			surface := game.Land.Height(eye.X, eye.Z) + game.Land.Swell(game.State.Sea, eye.X, eye.Z, 0).Height
			require.Greater(t, Float(eye.Y-surface), 0.3)
		}
	})
}

func TestEveryAimedViewHasTheSimulationsAimInItsMiddle(t *testing.T) {
	s := newShow(t, worldtest.Plot{}, 20)
	for _, view := range []input.View{input.Chase, input.Cockpit, input.Gunsight} {
		var c input.Controls
		c.Choose(view, false)
		c.SetAim(0.4, -0.3)
		for range 20 {
			s.Snapshot.Record(s.game, netplay.News{Events: s.game.Step([]sim.Control{{Input: c.Sample()}})})
		}
		s.Begin(&s.picture, 1)
		aim := s.game.State.PlayerUnit(0).Aim
		pixel, _ := s.Camera(c.Gaze(0)).Project(Vector(aim.Point), 1920, 1080)
		require.True(t, aim.Hit)
		assert.InDelta(t, 0, pixel.Sub(mgl32.Vec2{960, 540}).Len(), 1, view)
	}
}

func TestWithNoUnitToFollowTheCameraStandsAsItWouldBehindTheUsualMachine(t *testing.T) {
	s := newShow(t, worldtest.Plot{}, 200)
	s.frameAfter(simtest.HandsOff)
	behind := s.Chase(0, 0).Position
	s.game.State.Players[0].Position, s.game.State.Units = s.game.State.Units[0].Position, nil
	s.Snapshot.Record(s.game, netplay.News{})
	s.draw()
	assert.InDelta(t, 0, s.Chase(0, 0).Position.Sub(behind).Len(), 0.1)
}

func TestNoCockpitHasItsOwnMachineInTheWay(t *testing.T) {
	eachVehicle(t, func(t *testing.T, e exhibit) {
		boxes, eye := e.drawn(), e.Attitude(e.unit).Rotate(narrow(e.vehicle.Sight.Cockpit))
		for _, way := range []mgl32.Vec3{{0, 0, -1}, {0, -0.12, -1}, {0, 0.1, -1}, {-0.15, 0, -1}, {0.15, 0, -1}} {
			for i := range boxes {
				_, _, blocked := boxes[i].Enter(eye, e.Attitude(e.unit).Rotate(way.Normalize()))
				require.False(t, blocked, "looking %v", way)
			}
		}
	})
}

func TestOnlyWholeUnitsFarBehindTheCameraAreLeftOut(t *testing.T) {
	placed := func(south int, lost int32) bool {
		s := newShow(t, worldtest.Plot{}, 20)
		s.game.State.Unit(s.game.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("bulwark"), Z: fixed.Int(south)})).Health -= lost
		s.play(1, 0, at(0, 0, 100))
		return slices.ContainsFunc(s.picture.Placements, func(p scene.Placement) bool { return p.Position.Len() > 80 })
	}
	assert.True(t, placed(-600, 0))
	assert.True(t, placed(150, 0), "its shadow may show")
	assert.True(t, placed(600, 200), "it smokes")
	assert.False(t, placed(600, 0))
}
