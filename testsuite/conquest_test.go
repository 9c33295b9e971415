package testsuite

import (
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/conquest"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
)

func TestABaseFliesTheFlagOfWhoeverTakesIt(t *testing.T) {
	g, err := conquest.Start(shaped(flat), sim.Setup{Seed: 1})
	require.NoError(t, err)
	var report sim.Report
	g.Director.Report(&g.State, 0, &report)
	mast := report.Beacons[7].Position // Red's
	g.Mind = nil
	g.RemoveUnits(func(*sim.Unit) bool { return true })
	g.Seat(0, sim.Placement{Vehicle: simtest.Vehicle("kestrel"), X: mast.X, Z: mast.Z + fixed.Int(90), Height: fixed.Int(20)})
	r := newRig(t, g, world.Stack())

	flags := func() (red, blue int) {
		r.catchUp()
		with, without := r.again(boxesBetween(70, 200)), r.again(noBoxes)
		count := func(is func(color.RGBA) bool) int {
			return len(changed(with, without).and(coloured(with, with.Rect, is)))
		}
		return count(func(c color.RGBA) bool { return int(c.R) > int(c.B)+90 }), count(func(c color.RGBA) bool { return int(c.B) > int(c.R)+90 })
	}
	r.Tick(1)
	red, blue := flags()
	assert.Greater(t, red, 60+4*blue)
	r.Tick(21 * sim.TicksPerSecond)
	red, blue = flags()
	assert.Greater(t, blue, 60+4*red)
}
