package testsuite

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/simtest"
)

// enemy is the one unit of the red team.
func (r rig) enemy() *sim.Unit {
	units := r.Game().State.Units
	return &units[slices.IndexFunc(units, func(u sim.Unit) bool { return u.Team == sim.Red })]
}

// land fires one shot at a point, and plays until it has struck the enemy or its shield.
func (r rig) land(trigger input.Key, point mgl64.Vec3) {
	for range 3 {
		r.aimAt(point)
		r.Tick(sim.TicksPerSecond)
	}
	began := r.Game().State.Tick
	for r.hold(trigger, 1); max(r.enemy().Wounds[0].Tick, r.enemy().Shield.Ripples[0].Tick) <= began; r.Tick(1) {
		require.Less(r.t, r.Game().State.Tick, began+sim.TicksPerSecond, "it missed")
	}
}

// standOff puts the camera at an offset from a point, facing it.
func (r rig) standOff(offset, point mgl64.Vec3) {
	r.Camera = &scene.Camera{Position: point.Add(offset), YawRad: math.Atan2(-offset.X(), offset.Z()), PitchRad: -math.Asin(offset.Y() / offset.Len()), FovRad: 1}
}

// bare draws the latest tick with no debris: its events are never shown.
func (r rig) bare() *image.RGBA {
	r.Look()
	r.catchUp()
	return r.again()
}

func unharmed(f *scene.Frame) {
	f.Placements = slices.Clone(f.Placements)
	for i := range f.Placements {
		f.Placements[i].Harm = 0
	}
}

func TestAHitMarksATankWhereItLands(t *testing.T) {
	r := staged(t, shaped(flat), unit{vehicle: "jackal"}, unit{vehicle: "bulwark", z: -30, yawDeg: 90})
	simtest.Refit(r.Game(), "jackal", "rifle", "tank-gun")
	r.Looks.Weather = scene.Weather{}
	r.standOff(mgl64.Vec3{0, 0.5, 6.8}, mgl64.Vec3{0, 1.2, -30}) // 5 m from its side

	r.land(input.MouseLeft, mgl64.Vec3{1.5, 1.1, -28.2})
	r.Tick(3 * sim.TicksPerSecond)
	rifled := r.bare()
	whole := r.again(unharmed)
	mark := changed(whole, rifled)
	t.Logf("a rifle hit changes %d pixels", len(mark))
	assert.Greater(t, len(mark), 100)
	landed := r.enemy().ToWorld(r.enemy().Wounds[0].At.Vec3())
	assert.Len(t, mark.in(around(r.pixelOf(stage.Vector(landed)), 18)), len(mark), "nothing else changes")

	r.land(input.MouseRight, mgl64.Vec3{-1, 1.1, -28.2})
	r.enemy().Health = int32(r.Game().Vehicle(r.enemy()).Health) // so that no smoke hides it
	r.Tick(10 * sim.TicksPerSecond)
	holed := r.bare()
	whole = r.again(unharmed)
	at := r.pixelOf(stage.Vector(r.enemy().ToWorld(r.enemy().Wounds[0].At.Vec3())))
	hole := changed(whole, holed).in(around(at, 60))
	t.Logf("a shell's hit changes %d pixels", len(hole))
	assert.Greater(t, len(hole), 10*len(mark))
	assert.Less(t, brightness(holed, hole.in(around(at, 4))), 0.5*brightness(whole, hole.in(around(at, 4))), "a dark hole")
	bright := hole.in(around(at, 24)).keep(func(p image.Point) bool { return holed.RGBAAt(p.X, p.Y).G > whole.RGBAAt(p.X, p.Y).G+30 })
	assert.Greater(t, len(bright), 60, "in bright metal")
}

func TestAHitRocksATankAwayAndItSettles(t *testing.T) {
	r := staged(t, shaped(flat), unit{vehicle: "jackal"}, unit{vehicle: "bulwark", z: -30, yawDeg: 90})
	simtest.Refit(r.Game(), "jackal", "rifle", "tank-gun")
	r.Frame.Unseen = true
	r.standOff(mgl64.Vec3{0, 300, 900}, mgl64.Vec3{0, 1, -30})
	leanDeg := func() float64 {
		_, err := r.Draw()
		require.NoError(t, err)
		body := r.Frame.Placements[slices.IndexFunc(r.Frame.Placements, func(p scene.Placement) bool { return p.Side == scene.Side(sim.Red) })]
		return mgl64.RadToDeg(math.Asin(float64(-body.Rotation.Rotate(mgl32.Vec3{0, 1, 0}).Z())))
	}
	for _, c := range []struct {
		trigger input.Key
		wantDeg float64
	}{{input.MouseLeft, 1.5}, {input.MouseRight, 3.9}} {
		r.land(c.trigger, mgl64.Vec3{0, 1.1, -28.2})
		most := 0.0
		for range 7 {
			r.Tick(1)
			most = max(most, leanDeg())
		}
		t.Logf("it rocks %.2f degrees", most)
		assert.InDelta(t, c.wantDeg, most, 0.15)
		if r.Tick(30); c.trigger == input.MouseLeft { // a shell also digs the ground from under it
			assert.InDelta(t, 0, leanDeg(), 0.1)
		}
	}
}

func TestTheDeadBreakIntoBoxesThatComeToRestOnTheLand(t *testing.T) {
	slope := shaped(func(x, _ float64) float64 { return 50 + max(min(0.25*x, 40), -40) })
	r := staged(t, slope, unit{vehicle: "jackal"}, unit{vehicle: "bulwark", z: -60, yawDeg: 90})
	simtest.Refit(r.Game(), "jackal", "tank-gun")
	r.Looks.Weather, r.enemy().Health = scene.Weather{}, 1
	r.land(input.MouseLeft, mgl64.Vec3{0, 51.2, -58.2})
	require.False(t, r.enemy().Alive())

	r.standOff(mgl64.Vec3{0, 22, 22}, mgl64.Vec3{0, 50, -60})

	r.Tick(sim.TicksPerSecond)
	flying := r.shardHeights(slope)
	require.Greater(t, len(flying), 300)
	assert.Greater(t, flying[len(flying)/2], 3.0, "most are in the air")

	r.Tick(7 * sim.TicksPerSecond)
	lying := r.shardHeights(slope)
	t.Logf("%d pixels of shards in flight, and %d at rest, %.2f m up at the 99th percentile", len(flying), len(lying), lying[len(lying)*99/100])
	assert.Greater(t, len(lying), len(flying)/2, "they have not gone through the land")
	assert.Less(t, lying[len(lying)*99/100], 0.6, "or stopped above it")
	r.Tick(sim.TicksPerSecond)
	assert.Equal(t, lying, r.shardHeights(slope), "and lie still")
}

// shardHeights gives the height over the land of each pixel of a shard, the lowest first.
func (r rig) shardHeights(land shaped) (heights []float64) {
	r.catchUp()
	r.again(func(f *scene.Frame) {
		f.Placements = slices.DeleteFunc(slices.Clone(f.Placements), func(p scene.Placement) bool { return p.Harm == 0 || f.Harms[p.Harm-1].Fate != scene.Shards })
	})
	solids, err := r.Renderer.SolidDistances()
	require.NoError(r.t, err)
	right, up, forward := r.Frame.Camera.Axes()
	for i, landM := range r.distances() {
		if solids[i] != landM {
			ray := forward.Mul(r.Frame.Camera.FocalPx(height)).Add(right.Mul(float64(i%width-width/2) + 0.5)).Sub(up.Mul(float64(i/width-height/2) + 0.5))
			at := r.Frame.Camera.Position.Add(ray.Normalize().Mul(float64(solids[i])))
			heights = append(heights, at.Y()-land(at.X(), at.Z()))
		}
	}
	slices.Sort(heights)
	return heights
}

func TestAShieldShowsOnlyWhereItIsStruckAndNotThroughTheLand(t *testing.T) {
	ridge := shaped(func(_, z float64) float64 { return 60 * math.Exp(-(z+200)*(z+200)/400) })
	r := staged(t, ridge, unit{vehicle: "jackal"}, unit{vehicle: "colossus", z: -80})
	simtest.Refit(r.Game(), "jackal", "tank-gun")
	r.Looks.Weather = scene.Weather{}
	r.Tick(sim.TicksPerSecond)
	middle := stage.Vector(r.enemy().Position)
	showing := func(offset mgl64.Vec3) mask {
		r.standOff(offset, middle)
		shown := r.bare()
		without := r.again(func(f *scene.Frame) { f.Shields = nil })
		return changed(shown, without).keep(func(p image.Point) bool {
			return math.Abs(brightness(shown, mask{p: true})-brightness(without, mask{p: true})) > 20
		})
	}
	front := mgl64.Vec3{0, 0, 45}
	assert.Less(t, len(showing(front)), 150, "idle, it is nearly invisible")

	r.land(input.MouseLeft, middle.Add(mgl64.Vec3{6, 4, 0}))
	r.Tick(2)
	young := showing(front)
	struck := r.pixelOf(middle.Add(mgl64.Vec3{5, 3, 10}))
	require.Greater(t, len(young), 200)
	assert.Greater(t, len(young.in(around(struck, 30))), len(young)*8/10, "it starts where it was struck")
	r.Tick(12)
	older := showing(front)
	assert.Less(t, len(older.in(around(struck, 30))), len(older)/2, "and spreads")
	assert.Greater(t, len(showing(mgl64.Vec3{0, 2, -8})), 2000, "it shows from inside")
	assert.Empty(t, showing(mgl64.Vec3{0, 0, -200}), "and not from behind a ridge")
}
