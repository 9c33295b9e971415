package town

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// light returns a paving's cover, and the light of each channel over that share of the ground.
func light(p Paving) (l [4]float64) {
	l[3] = float64(p.Cover) / 255
	for i, c := range p.Colour {
		l[i] = float64(c) * float64(c) / (255 * 255) * l[3]
	}
	return l
}

func TestACellIsTheMeanOfTheCellsInIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		site := sites.Draw(t, "site")
		x, z := site.Half()
		for range 20 {
			u := rapid.Int64Range(0, int64(x)>>23).Draw(t, "u") - int64(x)>>24
			v := rapid.Int64Range(0, int64(z)>>23).Draw(t, "v") - int64(z)>>24
			side := int64(1) << rapid.IntRange(1, 6).Draw(t, "level")
			var mean [4]float64
			for i := range side * side {
				for c, l := range light(site.Paving(u+(2*(i%side)+1-side)*unit/2, v+(2*(i/side)+1-side)*unit/2, unit)) {
					mean[c] += l / float64(side*side)
				}
			}
			whole := light(site.Paving(u, v, side*unit))
			require.InDeltaSlice(t, mean[:], whole[:], 0.005)
		}
	})
}

func TestEveryPatchLiesOnOneMaterial(t *testing.T) {
	materials := []surface{
		{}, asphalt, concrete, pavement, tarmac, flags, chalk, yellow, gravel, dirt, park, orchard, lawn, meadow, hay, wheat, crop, plough,
	}
	for i, g := range slices.Concat(grounds[:], blockGround[:]) {
		for x := int64(-850 * unit); x < 850*unit; x += unit {
			for z := int64(-172 * unit); z < 172*unit; z += unit {
				var found surface
				if g.pave(&found, stretch{x, x + 1}, stretch{z, z + 1}); !slices.Contains(materials, found) {
					t.Fatalf("ground %d mixes materials at %d, %d", i, x/unit, z/unit)
				}
			}
		}
	}
}

func TestNoTreeGrowsThroughAStructure(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		site := sites.Draw(t, "site")
		for _, b := range site.Structures(nil, allDry) {
			for _, p := range outlineOf(b.At, b.Yaw, b.Width, b.Length) {
				if !waterside(b.Kind) && site.Paving(int64(p[0]*unit), int64(p[1]*unit), unit).Wooded {
					t.Fatalf("trees at %v, a corner of %+v", p, b)
				}
			}
		}
	})
}

func TestARunwayIsHardAsphaltAndTheCornersOfACityAreLeftAlone(t *testing.T) {
	airfield, city := Site{Kind: Airfield}, Site{Kind: City}
	require.Equal(t, Paving{Colour: [3]uint8{62, 62, 66}, Cover: 255, Hard: true, Sealed: 255}, airfield.Paving(0, 10*unit, unit))
	x, z := city.Half()
	require.Equal(t, Paving{Wooded: true}, city.Paving(int64(x)>>24, int64(z)>>24, unit))
}

func BenchmarkPaving(b *testing.B) {
	for kind, name := range names {
		b.Run(name, func(b *testing.B) {
			site := Site{Kind: Kind(kind), Seed: 1}
			x, z := site.Half()
			halfU, halfV := int64(x)>>24, int64(z)>>24
			u, v := -halfU, -halfV
			for b.Loop() {
				site.Paving(u, v, 2*unit)
				if u += 2 * unit; u > halfU {
					if u, v = -halfU, v+2*unit; v > halfV {
						v = -halfV
					}
				}
			}
		})
	}
}

func TestThePavingAtAPointHoldsAsFarAsItsMargin(t *testing.T) {
	for _, kind := range []Kind{Village, City, Airfield, Harbour, Base} {
		s := Site{Kind: kind, Seed: 3}
		for i := range int64(20_000) {
			u, v := i*7919%(600*unit)-300*unit, i*104729%(300*unit)-150*unit
			at := s.PavingAt(u, v, unit)
			within := at.Margin
			if at.Margin = 0; within > 1 {
				require.Equal(t, s.Paving(u, v, 2*within-2), at, "%v at %d, %d", kind, u, v)
			}
		}
	}
}
