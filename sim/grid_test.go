package sim

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

func TestASegmentIsVacantJustWhenNoUnitLiesAlongIt(t *testing.T) {
	const tries = 20_000
	dice := fixed.NewStream(1)
	within := func(m int) fixed.Vec3 {
		reach := fixed.Int(m)
		return fixed.Vec3{X: dice.Between(-reach, reach), Y: dice.Between(-reach, reach) / 16, Z: dice.Between(-reach, reach)}
	}
	units := make([]Unit, 200)
	for i := range units {
		units[i].Position = within(1000)
	}
	var g grid
	g.rebuild(units, catalogue.Builtin())
	met := 0
	for range tries {
		from := within(1000)
		to := from.Add(within(200))
		found := len(g.along(from, to))
		require.Equal(t, found == 0, g.vacant(from, to))
		met += min(found, 1)
	}
	assert.Greater(t, met, tries/100)
}
