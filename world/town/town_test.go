package town

import (
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/world/structure"
)

func allDry(_, _ fixed.Num) bool { return true }

// sites lie at the origin, unturned.
var sites = rapid.Custom(func(t *rapid.T) Site {
	return Site{Kind: Kind(rapid.IntRange(0, len(names)-1).Draw(t, "kind")), Seed: rapid.Uint64().Draw(t, "seed")}
})

func metres(n fixed.Num) float64 { return float64(n) / float64(m) }

type outline [4][2]float64

// outlineOf returns the corners of a turned rectangle.
func outlineOf(at fixed.Vec3, yaw, width, length fixed.Num) (o outline) {
	sin, cos := math.Sincos(metres(yaw))
	for i, sign := range (outline{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
		x, z := sign[0]*metres(width)/2, sign[1]*metres(length)/2
		o[i] = [2]float64{metres(at.X) + x*cos - z*sin, metres(at.Z) + x*sin + z*cos}
	}
	return o
}

// excludes reports whether another outline is wholly beyond one of o's sides.
func (o outline) excludes(other outline) bool {
	for i, a := range o {
		b := o[(i+1)%4]
		inside := func(p [2]float64) bool { return (b[0]-a[0])*(p[1]-a[1])-(b[1]-a[1])*(p[0]-a[0]) > 1e-3 }
		if !slices.ContainsFunc(other[:], inside) {
			return true
		}
	}
	return false
}

func TestNoTwoFootprintsOverlap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		site := sites.Draw(t, "site")
		built := site.Structures(nil, allDry)
		var outlines []outline
		for _, b := range built {
			o := outlineOf(b.At, b.Yaw, b.Width, b.Length)
			for i, earlier := range outlines {
				underBoom := b.Kind == structure.Ship && built[i].Kind == structure.Crane && b.Top() < built[i].Height/2
				if !underBoom && !o.excludes(earlier) && !earlier.excludes(o) {
					t.Fatalf("%+v overlaps %+v", b, built[i])
				}
			}
			outlines = append(outlines, o)
		}
	})
}

func TestSolidsKeepToTheSiteAndOffItsRoads(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		site := sites.Draw(t, "site")
		x, z := site.Half()
		bounds := outlineOf(fixed.Vec3{}, 0, 2*x, 2*z)
		roads := []outline{outlineOf(fixed.Vec3{}, 0, 2*x, 2*Clearance), outlineOf(fixed.Vec3{}, 0, 2*Clearance, 2*z)}
		if site.Kind == Harbour || site.Kind == Airfield {
			roads[1] = outlineOf(fixed.Vec3{Z: z / 2}, 0, 2*Clearance, z)
			roads[0] = outlineOf(fixed.Vec3{}, 0, 2*x, 100*m) // the runway
		}
		if site.Kind == Harbour {
			bounds[0][1], roads = -metres(z+PierReach), roads[1:]
		}
		for _, b := range site.Structures(nil, allDry) {
			require.LessOrEqual(t, fixed.Hypot(b.Width, b.Length), 120*m)
			for _, solid := range b.Solids(nil) {
				o := outlineOf(solid.At, solid.Yaw, solid.Width, solid.Length)
				if slices.ContainsFunc(roads, func(road outline) bool { return !road.excludes(o) }) {
					t.Fatalf("%+v is on a road", b)
				}
				for _, p := range o {
					if p[0] < bounds[0][0] || p[1] < bounds[0][1] || p[0] > bounds[2][0] || p[1] > bounds[2][1] {
						t.Fatalf("%+v is off the site", b)
					}
				}
			}
		}
	})
}

func TestEveryCityFitsTheLimitsWithNothingCutOff(t *testing.T) {
	for seed := range uint64(1000) {
		site := Site{Kind: City, Seed: seed}
		l := layout{dice: fixed.NewStream(seed, uint64(City))}
		l.city(site.city())
		solids := 0
		for _, b := range l.built {
			solids += b.SolidCount()
		}
		require.LessOrEqual(t, len(l.built), MaxStructures, "seed %d", seed)
		require.LessOrEqual(t, solids, MaxSolids, "seed %d", seed)
		require.Len(t, site.Structures(nil, allDry), len(l.built))
	}
}

func TestASiteIsTheSameAnywhereAndAtAnyYaw(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		home := sites.Draw(t, "site")
		away := home
		away.At, away.Yaw = fixed.Vec3{X: 100_000_000 * m, Y: 300 * m, Z: -100_000_000 * m}, east
		want, got := home.Structures(nil, allDry), away.Structures(nil, allDry)
		for i := range want {
			b := &want[i]
			b.At, b.Yaw = away.At.Add(fixed.Vec3{X: -b.At.Z, Y: b.At.Y, Z: b.At.X}), b.Yaw+east
		}
		require.True(t, slices.Equal(want, got))
	})
}

func TestWetLotsAreLeftEmptyAndTheRestUnchanged(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		site := sites.Draw(t, "site")
		site.At.X = 5000 * m
		dry := func(x, _ fixed.Num) bool { return x > site.At.X }
		earlier := []structure.Structure{{Kind: structure.Pylon}}
		want := slices.DeleteFunc(site.Structures(nil, allDry), func(b structure.Structure) bool {
			return !dry(b.At.X, b.At.Z) && !waterside(b.Kind)
		})
		require.True(t, slices.Equal(slices.Concat(earlier, want), site.Structures(earlier, dry)))
	})
}

func TestLayingOutAllocatesNothing(t *testing.T) {
	room := make([]structure.Structure, 0, MaxStructures)
	for kind := range names {
		site, asked := Site{Kind: Kind(kind)}, 0
		assert.Zero(t, testing.AllocsPerRun(3, func() {
			site.Structures(room, func(_, _ fixed.Num) bool { asked++; return true })
		}), site.Kind)
	}
}

func TestKindsAreReadByName(t *testing.T) {
	var kind Kind
	require.NoError(t, kind.UnmarshalText([]byte(Harbour.String())))
	assert.Equal(t, Harbour, kind)
	assert.EqualError(t, kind.UnmarshalText([]byte("port")),
		`"port" is not a kind of site; choose from village, city, airfield, harbour, base`)
}

func BenchmarkStructuresOfACity(b *testing.B) {
	site, room := Site{Kind: City, Seed: 1}, make([]structure.Structure, 0, MaxStructures)
	for b.Loop() {
		room = site.Structures(room[:0], allDry)
	}
	b.ReportMetric(float64(len(room)), "structures")
}
