package voxelspace

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/scene"
)

// crate is a box round the origin, with its top narrowed to a share and turned, which warps its sides.
func crate(half mgl32.Vec3, top, twistRad float32) (b scene.Box) {
	b.Colour = scene.Colour{R: 255, B: 255, A: 255}
	for i := range b.Corners {
		c := mgl32.Vec3{half[0] * float32(i&1*2-1), half[1] * float32(i&2-1), half[2] * float32(i&4/2-1)}
		if i&2 != 0 {
			c = mgl32.Rotate3DY(twistRad).Mul3x1(mgl32.Vec3{c[0] * top, c[1], c[2] * top})
		}
		b.Corners[i] = c
	}
	return b
}

// yard is 256 m of level grass, with a ridge 20 m high across it from 100 to 110 m south.
func yard(t testing.TB, boxes ...scene.Box) *Renderer {
	r := overMap(t, Options{Width: 96, Height: 54, Workers: 2}, meadow(func(_, z int) float64 {
		if z >= 100 && z < 110 {
			return 20
		}
		return 0
	}), 256, 400)
	r.solids.shapes = shapesOf(boxes)
	return r
}

func crateAt(x, y, z float32) scene.Placement {
	return scene.Placement{Position: mgl32.Vec3{x, y, z}, Rotation: mgl32.QuatIdent(), Boxes: scene.Span{Count: 1}}
}

// changedBy gives the pixels that adding something to a frame changes.
func changedBy(t *testing.T, r *Renderer, f *scene.Frame, add func(*scene.Frame)) (changed []image.Point) {
	require.NoError(t, r.Draw(f))
	before, with := slices.Clone(r.picture.colour), *f
	add(&with)
	require.NoError(t, r.Draw(&with))
	for i, p := range r.picture.colour {
		if p != before[i] {
			changed = append(changed, image.Pt(i%r.picture.width, i/r.picture.width))
		}
	}
	return changed
}

func TestLandHidesTheSolidsBehindIt(t *testing.T) {
	r, f := yard(t, crate(mgl32.Vec3{3, 3, 3}, 1, 0)), afternoon(mgl64.Vec3{128, 5, 150}, 0, 0, 0, 60)
	for name, add := range map[string]func(f *scene.Frame, z float32){
		"a box": func(f *scene.Frame, z float32) { f.Placements = []scene.Placement{crateAt(0, 0, z)} },
		"a wire": func(f *scene.Frame, z float32) {
			f.Wires = []scene.Wire{{From: mgl32.Vec3{-60, 2, z}, To: mgl32.Vec3{60, 2, z}, SagM: 2, RadiusM: 0.1}}
		},
		"a shield": func(f *scene.Frame, z float32) {
			f.Shields = []scene.Shield{{Centre: mgl32.Vec3{0, 0, z}, Raised: 1, Flare: 1, Rotation: mgl32.Vec4{3: 1}, RadiiM: mgl32.Vec3{4, 4, 4}, Colour: mgl32.Vec3{1, 0, 1}}}
		},
	} {
		assert.NotEmpty(t, changedBy(t, r, f, func(f *scene.Frame) { add(f, -30) }), "%s before the ridge", name)
		assert.Empty(t, changedBy(t, r, f, func(f *scene.Frame) { add(f, -60) }), "%s behind it", name)
	}
	half := changedBy(t, r, f, func(f *scene.Frame) { f.Placements = []scene.Placement{crateAt(0, 22.5, -60)} })
	whole := changedBy(t, r, f, func(f *scene.Frame) { f.Placements = []scene.Placement{crateAt(0, 30, -60)} })
	assert.InDelta(t, 0.5, float64(len(half))/float64(len(whole)), 0.3, "the share that shows of a box on the skyline")
}

func TestAShadowLiesOnTheLandUnderAMachine(t *testing.T) {
	r, f := yard(t, crate(mgl32.Vec3{3, 1, 3}, 1, 0)), afternoon(mgl64.Vec3{128, 20, 200}, 0, -20, 0, 60)
	for _, heightM := range []float32{8, 20} {
		changed := changedBy(t, r, f, func(f *scene.Frame) { f.Placements = []scene.Placement{crateAt(0, heightM-20, -35)} })
		want, _ := f.Camera.Project(mgl64.Vec3{128 + shadowLean*float64(heightM), 0, 165}, 96, 54)
		assert.Contains(t, changed, image.Pt(int(want.X()), int(want.Y())), "from %v m", heightM)
	}
}

// rayInto gives how far ahead a ray from the eye enters a box's triangles, or 0.
func rayInto(corners *[8]mgl64.Vec3, ray mgl64.Vec3) (aheadM float64) {
	for _, face := range boxFaces {
		for half := range 2 {
			a, b, c := corners[face[0]], corners[face[1+half]], corners[face[2+half]]
			normal := b.Sub(a).Cross(c.Sub(a))
			inside := a.Cross(b).Dot(ray) <= 0 && b.Cross(c).Dot(ray) <= 0 && c.Cross(a).Dot(ray) <= 0
			if m := normal.Dot(a) / normal.Dot(ray); inside && normal.Dot(a) < 0 && m > nearM && (aheadM == 0 || m < aheadM) {
				aheadM = m
			}
		}
	}
	return aheadM
}

func TestABoxCoversJustThePixelsWhoseRaysHitIt(t *testing.T) {
	r := yard(t)
	rapid.Check(t, func(t *rapid.T) {
		between := func(low, high int) float32 { return float32(rapid.IntRange(64*low, 64*high).Draw(t, "n")) / 64 }
		box := crate(mgl32.Vec3{between(1, 30), between(1, 4), between(1, 4)}, between(0, 1), between(0, 1)/4)
		p := crateAt(between(-6, 6), between(-6, 6), between(-14, 2))
		p.Rotation = mgl32.AnglesToQuat(between(-3, 3), between(-3, 3), between(-3, 3), mgl32.XYZ)
		f := afternoon(mgl64.Vec3{128, 5000, 128}, float64(between(-20, 20)), float64(between(-20, 20)), float64(between(-180, 180)), 70)
		f.Placements, r.solids.shapes = []scene.Placement{p}, shapesOf([]scene.Box{box})
		require.NoError(t, r.Draw(f))
		var corners [8]mgl64.Vec3
		for i, c := range box.Corners {
			corners[i] = scene.Widen(p.Position.Add(p.Rotation.Rotate(c)))
		}
		for i, drawn := range r.view.nearness {
			// A pixel must lie between what the rays a hair's breadth round its own find.
			least, most := math.Inf(1), 0.0
			for _, off := range [...]spot{{0.5, 0.5}, {0.48, 0.49}, {0.52, 0.51}, {0.49, 0.52}, {0.51, 0.48}} {
				ray, nearness := r.view.ray(float32(i%96)+off.x, float32(i/96)+off.y), 0.0
				if m := rayInto(&corners, mgl64.Vec3{float64(ray.x), float64(ray.y), float64(ray.z)}); m > 0 {
					nearness = 1 / m
				}
				if least, most = min(least, nearness), max(most, nearness); math.Abs(nearness-float64(drawn)) < 1e-3 {
					break
				}
			}
			if float64(drawn) < least-2e-3 || float64(drawn) > most+2e-3 {
				t.Fatalf("pixel %d, %d has nearness %v, and its rays from %v to %v", i%96, i/96, drawn, least, most)
			}
		}
	})
}

func TestNoWildSolidSpoilsTheFrame(t *testing.T) {
	r := yard(t, crate(mgl32.Vec3{2, 1, 3}, 0.5, 0.2), crate(mgl32.Vec3{0.3, 0.1, 0.2}, 0, 0))
	wild := rapid.OneOf(rapid.Float32Range(-1, 1), rapid.Float32Range(-9, 9), rapid.Float32Range(-9, 9),
		rapid.SampledFrom([]float32{0, nearM, -nearM, 1e-30, 1e9, -1e30, float32(math.Inf(1)), float32(math.NaN())}))
	rapid.Check(t, func(t *rapid.T) {
		f := afternoon(mgl64.Vec3{128, 3, 150}, 0, 0, 0, rapid.Float64Range(1, 170).Draw(t, "fov"))
		n, count := func() float32 { return wild.Draw(t, "n") }, func() uint32 { return rapid.Uint32Range(0, 3).Draw(t, "count") }
		v := func() mgl32.Vec3 { return mgl32.Vec3{n(), n(), n()} }
		for range 6 {
			p := scene.Placement{Position: v(), Rotation: mgl32.Quat{W: n(), V: v()}, Shrink: n(), Char: n(), Boxes: scene.Span{First: count() / 3, Count: count()}, Speck: count() == 0}
			f.Wounds = append(f.Wounds, scene.Wound{At: v(), RadiusM: n(), Normal: v(), Heat: n(), Along: v(), Mark: scene.Mark(count())})
			f.AddHarm(&p, scene.Harm{Centre: v(), AgeSec: n(), Velocity: v(), RadiusM: n(), StrayM: n(), Fate: scene.Fate(count()), Wounds: scene.Span{First: count(), Count: count()}})
			f.Placements = append(f.Placements, p)
			f.Wires = append(f.Wires, scene.Wire{From: v(), To: v(), SagM: n(), RadiusM: n()})
			f.Shields = append(f.Shields, scene.Shield{Centre: v(), Raised: n(), Rotation: v().Vec4(n()), RadiiM: v(), Flare: n(), Colour: v()})
		}
		require.NoError(t, r.Draw(f))
		for i, nearness := range r.view.nearness {
			if math.IsNaN(float64(nearness)) || r.view.colour[i] < opaque {
				t.Fatalf("pixel %d is %x at nearness %v", i, r.view.colour[i], nearness)
			}
		}
	})
}
