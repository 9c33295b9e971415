package terrain

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/world"
)

func TestTheLandStaysJustUnderItsLid(t *testing.T) {
	const rim = fixed.One // that Above leaves for craters
	for i, entry := range Worlds() {
		source, dice := must(Open(entry.Key, uint64(i))), fixed.NewStream(uint64(i))
		land, surveyor, area := world.NewLand(source), source.NewSurveyor(), nearStart(source, 5000).Squares(128)
		if _, lidded := surveyor.(world.Lidder); !lidded {
			continue
		}
		var room, points fixed.Num
		for range 40 {
			square := world.Square(area.X0+int(dice.Uint64()%uint64(area.Width())), area.Z0+int(dice.Uint64()%uint64(area.Depth())), 128)
			samples := survey(surveyor, square, 1)
			for x, z := range square.Points {
				spare := land.Above(fixed.Int(x), fixed.Int(z)) - rim - samples[square.Index(x, z)].Top().Metres()
				if spare < 0 {
					require.Failf(t, "through the lid", "%s at %d, %d", entry.Key, x, z)
				}
				room, points = room+spare, points+1
			}
		}
		assert.Less(t, float(room/points), 3.5, entry.Key)
	}
}

// unlidded hides a source's lids.
type unlidded struct{ world.Source }

func (u unlidded) NewSurveyor() world.Surveyor {
	return struct{ world.Surveyor }{u.Source.NewSurveyor()}
}

func TestLidsChangeNoTraceEvenOverTheRimsOfCraters(t *testing.T) {
	source, dice := NewEndless(3), fixed.NewStream(3)
	quick, plain := world.NewLand(source), world.NewLand(unlidded{source})
	x, z := source.Start()
	near := func() fixed.Vec3 {
		p := fixed.Vec3{X: x + dice.Between(0, 150*fixed.One), Z: z + dice.Between(0, 150*fixed.One)}
		p.Y = plain.Height(p.X, p.Z) + dice.Between(0, 2*fixed.One)
		return p
	}
	hits := 0
	for i := range 4000 {
		if at := near(); i%200 == 199 {
			crater := world.Crater{X: at.X, Z: at.Z, Radius: 9 * fixed.One, Depth: 6 * fixed.One}
			quick.Dig(crater)
			plain.Dig(crater)
		}
		from, to := near(), near()
		want, hit := plain.Trace(from, to)
		got, _ := quick.Trace(from, to)
		require.Equal(t, want, got)
		if hit {
			hits++
			require.False(t, quick.Aloft(from, to))
		}
	}
	assert.InDelta(t, 2000, hits, 1900)
}
