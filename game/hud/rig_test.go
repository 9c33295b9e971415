package hud_test

import (
	"math"
	"strings"
	"sync"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/game/canvas"
	"voxelstrike/game/hud"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/netplay"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/simtest"
)

var library = sync.OnceValue(model.NewLibrary)

// rig plays a game from the keys to a frame's quads, with no renderer.
type rig struct {
	*simtest.Stage
	controls      input.Controls
	report        sim.Report
	status        hud.Status
	width, height int

	set   *stage.Stage
	hud   *hud.HUD
	frame scene.Frame
}

func newRig(t require.TestingT, vehicle string, heightM int) *rig {
	placement := sim.Placement{Vehicle: simtest.Vehicle(vehicle), Height: fixed.Int(heightM)}
	r := &rig{Stage: simtest.Placed(simtest.Wall(9000, 9001, 1), placement), width: 1280, height: 720, frame: scene.NewFrame()}
	if r.Catalogue.Vehicles[placement.Vehicle].Ship != nil {
		r.Stage = simtest.Placed(simtest.Ocean{}, placement)
	}
	var err error
	r.set, err = stage.New(r.Game, 0, library())
	require.NoError(t, err)
	r.hud = hud.New(r.set, r.Catalogue, 0, &r.controls)
	return r
}

// add places an idle unit so many metres east and north of the origin. The player's side knows of it.
func (r *rig) add(vehicle string, team sim.Team, east, north int) sim.UnitID {
	id := r.AddUnit(sim.Placement{Vehicle: simtest.Vehicle(vehicle), Team: team, X: fixed.Int(east), Z: fixed.Int(-north)})
	if u := r.State.Unit(id); u != nil {
		u.Known = 1 << 20
	}
	return id
}

// play draws a frame after each tick.
func (r *rig) play(ticks int) {
	for range ticks {
		r.set.Snapshot.Record(r.Game, netplay.News{Events: r.Step([]sim.Control{{Input: r.controls.Sample()}})})
		r.draw()
	}
}

func (r *rig) draw() {
	r.set.Begin(&r.frame, 1)
	r.set.Report, r.frame.Camera = r.report, r.set.Camera(r.controls.Gaze(0))
	r.hud.Draw(&r.frame, r.width, r.height, r.status)
	r.set.Snapshot.Events = r.set.Snapshot.Events[:0]
}

func (r *rig) tap(key input.Key) {
	r.controls.Tap(key)
	r.play(1)
}

func (r *rig) aimAlong(way mgl64.Vec3) {
	r.controls.SetAim(math.Atan2(way.X(), -way.Z()), math.Asin(way.Normalize().Y()))
}

func (r *rig) aimAt(id sim.UnitID) {
	r.aimAlong(stage.Vector(r.Centre(r.State.Unit(id)).Sub(r.SightPoint(r.Me()))))
}

// until plays until the HUD says something, for at most so many seconds.
func (r *rig) until(words string, seconds int) bool {
	for range seconds * sim.TicksPerSecond {
		if r.play(1); r.says(words) {
			return true
		}
	}
	return false
}

var letters = sync.OnceValue(func() map[mgl32.Vec4]rune {
	found := map[mgl32.Vec4]rune{}
	for letter := '!'; letter <= '×'; letter++ {
		var c canvas.Canvas
		var f scene.Frame
		c.Begin(&f, 1280, 720)
		c.Text(0, 0, string(letter), canvas.Style{Size: 10, Colour: canvas.Ink})
		c.Text(0, 0, string(letter), canvas.Style{Size: 10, Colour: canvas.Ink, Bold: true})
		for _, q := range f.HUD {
			if found[q.Atlas] == 0 {
				found[q.Atlas] = letter
			}
		}
	}
	return found
})

func isLetter(q scene.Quad) bool { return q.Shape == scene.Glyph && q.HaloPx == 0 }

// says reads the frame's letters, among which spaces leave no trace.
func (r *rig) says(words string) bool {
	var text strings.Builder
	for _, q := range r.frame.HUD {
		if isLetter(q) {
			text.WriteRune(letters()[q.Atlas])
		}
	}
	return strings.Contains(text.String(), strings.ReplaceAll(words, " ", ""))
}

// shapes gives the frame's of a kind and a colour, at any opacity, that are not on the radar.
func (r *rig) shapes(shape scene.Shape, colour scene.Colour) (found []scene.Quad) {
	for _, q := range r.frame.HUD {
		if colour.A = q.Colour.A; q.Shape == shape && q.Colour == colour && q.HaloPx > 0 && (q.Centre.X() < 1100 || q.Centre.Y() > 180) {
			found = append(found, q)
		}
	}
	return found
}
