package testsuite

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

func isChosen(c color.RGBA) bool { return c.R > 200 && c.G > 140 && c.G < 205 && c.B < 90 }

// lit gives the pixels of the HUD that are of some colour.
func (r rig) lit(is func(color.RGBA) bool) mask {
	shown := r.see()
	return changed(shown, r.again(func(f *scene.Frame) { f.Quality = r.Frame.Quality })).and(coloured(shown, shown.Rect, is))
}

func (r rig) tap(key input.Key) {
	r.Controls.Tap(key)
	r.Tick(1)
}

func TestMarkersArrowsTheRadarAndTheMapShowWhereEnemiesAre(t *testing.T) {
	cliff := shaped(func(x, _ float64) float64 { return 600 - min(max(x-1000, 0), 600) })
	r := staged(t, cliff, unit{vehicle: "kestrel", aboveM: 40}, unit{vehicle: "bulwark", x: 100, z: -500}, unit{vehicle: "bulwark", x: -700, z: 50})
	r.Looks.Quality = scene.Presets()[0].Quality
	r.Tick(sim.TicksPerSecond / 2)
	red := r.lit(isHostile)
	ahead, radar := r.pixelOf(mgl64.Vec3{100, 603, -500}), image.Pt(443, 37)
	assert.NotEmpty(t, red.in(around(ahead.Sub(image.Pt(0, 4)), 2)), "a marker over the one ahead")
	assert.NotEmpty(t, red.in(image.Rect(55, 120, 95, 160)), "an arrow to the one on the left")
	assert.Empty(t, red.in(image.Rect(300, 80, width, height)), "and nothing on the right")
	assert.NotEmpty(t, red.in(around(radar.Add(image.Pt(2, -9)), 1)))
	assert.NotEmpty(t, red.in(around(radar.Add(image.Pt(-13, 1)), 1)))

	r.tap(input.KeyT)
	brackets := r.lit(isChosen).in(around(ahead, 20)).bounds()
	assert.True(t, around(ahead, 3).In(brackets), "%v is round the target at %v", brackets, ahead)

	r.Controls.Look(900, 0) // the map keeps north up
	r.tap(input.KeyTab)
	chart, middle := r.see(), image.Pt(width/2, 141)
	const pxPerKM = 52
	assert.NotEmpty(t, coloured(chart, around(middle.Add(image.Pt(pxPerKM/10, -pxPerKM/2)), 2), isHostile))
	assert.NotEmpty(t, coloured(chart, around(middle.Add(image.Pt(-pxPerKM*7/10, 3)), 2), isHostile))
	landAt := func(km float64) float64 {
		return brightness(chart, where(around(middle.Add(image.Pt(int(km*pxPerKM), 20)), 5), func(image.Point) bool { return true }))
	}
	assert.InDelta(t, landAt(-1.3), landAt(0.6), 4, "the plain")
	assert.Less(t, landAt(1.3), landAt(0.6)-20, "the slope in the east is in shade")

	r.tap(input.KeyTab)
	corner := where(image.Rect(20, 90, 60, 120), func(image.Point) bool { return true })
	open := brightness(r.see(), corner)
	r.Controls.Press(input.KeyZ)
	assert.Less(t, brightness(r.see(), corner), open/3, "the gunsight's eyepiece")
}

func TestTheThermalViewShowsMachinesAtNightButNotThroughLand(t *testing.T) {
	wall := shaped(func(x, z float64) float64 {
		if x > 0 && z < -100 && z > -110 {
			return 60
		}
		return 0
	})
	r := staged(t, wall, unit{vehicle: "kestrel", aboveM: 25}, unit{vehicle: "bulwark", x: -60, z: -150, yawDeg: 90}, unit{vehicle: "bulwark", x: 60, z: -150, yawDeg: 90})
	r.Looks.Hour, r.Looks.Quality.Shadows = 0, 0
	r.Tick(1)
	r.catchUp()
	plain, hidden := around(r.pixelOf(mgl64.Vec3{-60, 1.5, -150}), 8), around(r.pixelOf(mgl64.Vec3{60, 1.5, -150}), 8)
	isHot := func(c color.RGBA) bool { return c.R > 200 && c.G > 150 }
	assert.Less(t, len(coloured(r.again(), plain, isHot)), 10, "only its lamps")

	r.tap(input.KeyH)
	r.catchUp()
	heat := r.again()
	assert.Greater(t, len(coloured(heat, plain, isHot)), 25)
	assert.Empty(t, coloured(heat, hidden, isHot))
	assert.InDelta(t, 80, brightness(heat, where(image.Rect(20, 200, 100, 240), func(image.Point) bool { return true })), 45, "the land is cold, but can be made out")

	r.tap(input.KeyH)
	r.catchUp()
	r.again()
	_, _, err := r.Renderer.Ready()
	require.NoError(t, err)
	for _, timing := range r.Renderer.Timings() {
		assert.NotEqual(t, "thermal", timing.Name, "it costs nothing when it is off")
	}
}

func TestAtLowEveryEnemyLeavesAMarkFromTheFarthestThatItFires(t *testing.T) {
	r := staged(t, shaped(flat), unit{vehicle: "kestrel", aboveM: 100})
	r.Looks.Quality = scene.Presets()[0].Quality
	g := r.Game()
	var kinds []catalogue.VehicleID
	for id := range g.Catalogue.Vehicles {
		// Soldiers are thinner than a pixel, so they stand at several places across one.
		if vehicle := &g.Catalogue.Vehicles[id]; vehicle.Class == catalogue.Infantry {
			kinds = append(kinds, slices.Repeat([]catalogue.VehicleID{catalogue.VehicleID(id)}, 5)...)
		} else if vehicle.Ship == nil && !vehicle.Folded {
			kinds = append(kinds, catalogue.VehicleID(id))
		}
	}
	for row := range slices.Chunk(kinds, 24) { // as many as fit across the picture
		g.RemoveUnits(func(u *sim.Unit) bool { return u.Team == sim.Red })
		r.eachLeavesAMark(row)
	}
}

func (r rig) eachLeavesAMark(row []catalogue.VehicleID) {
	g := r.Game()
	var enemies []sim.UnitID
	for i, kind := range row {
		vehicle := &g.Catalogue.Vehicles[kind]
		sin, cos := math.Sincos(-0.6 + float64(i)*0.0517)
		reach := max(stage.Float(vehicle.Reach), 300) // any nearer is under the picture
		enemies = append(enemies, g.AddUnit(sim.Placement{
			Vehicle: kind, Team: sim.Red, X: stage.Fixed(reach * sin), Z: stage.Fixed(-reach * cos), Height: vehicle.SpawnHeight,
		}))
	}
	r.Tick(1)
	r.catchUp()
	marks := changed(r.again(boxesBetween(100, 1e6)), r.again(noBoxes))
	for _, id := range enemies {
		u := g.State.Unit(id)
		assert.NotEmpty(r.t, marks.in(around(r.pixelOf(stage.Vector(g.Centre(u))), 2)), "%s at %.0f m", g.Vehicle(u).Name, stage.Float(g.Vehicle(u).Reach))
	}
}

// The layout is the same at any size of one shape, and game/hud tests it up to 4K.
func TestTheHUDKeepsInsideThePictureAndNearTheMiddleOfAWideOne(t *testing.T) {
	r := firstFlight(t, 1, "", nil)
	r.Looks.Quality, r.Status.Help = scene.Presets()[0].Quality, true
	r.Controls.Look(0, -500) // the sky is cheap to draw
	r.Tick(1)
	for _, size := range []image.Point{{360, 270}, {480, 270}, {960, 270}} {
		require.NoError(t, r.Renderer.Resize(size.X, size.Y))
		used := r.lit(func(color.RGBA) bool { return true }).bounds()
		safe := image.Rectangle{Max: size}.Intersect(image.Rect(size.X/2-size.Y, 0, size.X/2+size.Y, size.Y))
		assert.True(t, used.In(safe.Inset(3)) && safe.Inset(12).In(used), "%v in %v", used, size)
	}
}
