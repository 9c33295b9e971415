package testsuite

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/game"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/netplay"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/skirmish"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/terrain"
)

const width, height = 480, 270

// shaped is land made to order: a height in metres for each x and z, from 0 to 1,000.
type shaped func(x, z float64) float64

func flat(_, _ float64) float64 { return 0 }

func (s shaped) Sample(x, z, _ fixed.Num) world.Sample {
	return world.Sample{Ground: world.HeightOf(stage.Fixed(s(stage.Float(x), stage.Float(z)))), Water: world.Dry, Paint: turfPaint}
}
func (s shaped) NewSurveyor() world.Surveyor    { return world.Pointwise(s) }
func (shaped) Peak(_, _ fixed.Num) world.Height { return 1000 * world.Metre }
func (shaped) Floor() world.Height              { return 0 }
func (shaped) Start() (x, z fixed.Num)          { return 0, 0 }

// built is shaped land with structures on it.
type built struct {
	shaped
	structures []structure.Structure
}

func (b built) NewSurveyor() world.Surveyor { return b }

func (b built) Survey(dst []world.Sample, r world.Rect, cell fixed.Num) {
	world.Pointwise(b.shaped).Survey(dst, r, cell)
}

func (b built) Structures(dst []structure.Structure, area world.Rect) []structure.Structure {
	for _, s := range b.structures {
		if area.Holds(s.At.X.Floor(), s.At.Z.Floor()) {
			dst = append(dst, s)
		}
	}
	return dst
}

// rig is the game's loop, off-screen, in the hands of a test.
type rig struct {
	*game.Offscreen
	t testing.TB
}

// firstFlight is the game as a player starts it, at a place of the test's choice or else the usual one.
func firstFlight(t testing.TB, seed uint64, vehicle string, start *sim.Place) rig {
	t.Helper()
	g, err := skirmish.Instant(terrain.NewEndless(seed), sim.Setup{Seed: seed, Vehicle: vehicle, Start: start})
	require.NoError(t, err)
	return newRig(t, g, world.Stack())
}

// unit is one to put on staged land.
type unit struct {
	vehicle              string
	x, aboveM, z, yawDeg float64
}

func staged(t testing.TB, land world.Source, units ...unit) rig {
	t.Helper()
	return newRig(t, stagedGame(t, land, units...), world.Stack())
}

// stagedGame has the player in the first unit, and the rest standing idle.
func stagedGame(t testing.TB, land world.Source, units ...unit) *sim.Game {
	t.Helper()
	g := sim.New(land, 1)
	for i, u := range units {
		vehicle, err := g.Catalogue.FindVehicle(u.vehicle)
		require.NoError(t, err)
		p := sim.Placement{
			Vehicle: vehicle, X: stage.Fixed(u.x), Z: stage.Fixed(u.z), Height: stage.Fixed(u.aboveM),
			Yaw: stage.Fixed(mgl64.DegToRad(u.yawDeg)),
		}
		if i == 0 {
			g.AddPlayer(p)
		} else {
			p.Team = sim.Red
			g.AddUnit(p)
		}
	}
	return g
}

func (r rig) player() *sim.Unit {
	u := r.Game().State.PlayerUnit(netplay.LocalPlayer)
	require.NotNil(r.t, u, "the player is dead")
	return u
}

// aimAt moves the mouse until a point is under the reticle.
func (r rig) aimAt(point mgl64.Vec3) {
	to := point.Sub(stage.Vector(r.Game().SightPoint(r.player()))).Normalize()
	yaw, pitch := r.Controls.Aim()
	r.Controls.Look((math.Atan2(to.X(), -to.Z())-yaw)/input.RadiansPerCount, (pitch-math.Asin(to.Y()))/input.RadiansPerCount)
}

// hold keeps a key down for some ticks.
func (r rig) hold(key input.Key, ticks int) {
	r.Controls.Press(key)
	r.Tick(ticks)
	r.Controls.Release(key)
}

// watch plays some ticks with the renderer running, and no pictures.
func (r rig) watch(ticks int) {
	r.t.Helper()
	idle := game.Scene{Ticks: ticks, Pilot: func(*sim.Game, *input.Controls) {}}
	require.NoError(r.t, r.Rehearse(idle, func(string, int, int) {}))
}

// catchUp hands the renderer the latest tick and all its land, for again to draw.
func (r rig) catchUp() {
	r.t.Helper()
	r.Frame.Unseen = true
	require.NoError(r.t, r.DrawSettled())
	r.Frame.Unseen = false
}

// see draws the latest tick as the player would see it.
func (r rig) see() *image.RGBA {
	r.t.Helper()
	require.NoError(r.t, r.DrawSettled())
	return r.picture()
}

func (r rig) picture() *image.RGBA {
	r.t.Helper()
	picture, err := r.Renderer.Picture()
	require.NoError(r.t, err)
	return picture
}

func (r rig) distances() []float32 {
	r.t.Helper()
	distances, err := r.Renderer.Distances()
	require.NoError(r.t, err)
	return distances
}

// edit takes something out of a frame.
type edit func(*scene.Frame)

func noWires(f *scene.Frame) { f.Wires = nil }

// boxesBetween keeps the models that are at such a distance from the camera.
func boxesBetween(nearM, farM float32) edit {
	return func(f *scene.Frame) {
		f.Placements = slices.DeleteFunc(slices.Clone(f.Placements), func(p scene.Placement) bool {
			return p.Position.Len() < nearM || p.Position.Len() > farM
		})
	}
}

var noBoxes = boxesBetween(0, 0)

// again draws the last frame once more, standing still, with no HUD and no shadow maps.
func (r rig) again(edits ...edit) *image.RGBA {
	r.t.Helper()
	f := r.Frame
	f.Clock.StepSec, f.Emitters, f.Bullets, f.HUD, f.Quality.Shadows = 0, nil, nil, nil, 0
	for _, e := range edits {
		e(&f)
	}
	require.NoError(r.t, r.Renderer.Draw(&f))
	return r.picture()
}

// pixelOf finds a point of the world in the last frame.
func (r rig) pixelOf(point mgl64.Vec3) image.Point {
	pixel, inFront := r.Frame.Camera.Project(point, width, height)
	at := image.Pt(int(pixel.X()), int(pixel.Y()))
	require.True(r.t, inFront && at.In(image.Rect(0, 0, width, height)), "%v is not in the picture", point)
	return at
}
