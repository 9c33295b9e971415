package ground_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/worldtest"
)

func tracked() (keys []string) {
	for _, v := range catalogue.Builtin().Vehicles {
		if v.League() == "tracked" && !v.Folded {
			keys = append(keys, v.Key)
		}
	}
	return keys
}

func TestNoSwerveOrStopOnTheLevelTipsATrackedVehicleOver(t *testing.T) {
	const full = pilot.FullAxis
	for _, key := range tracked() {
		s := simtest.New(paved(world.Road), key)
		for _, in := range []pilot.Input{veering, simtest.Backward, {Forward: -full, Right: full}} {
			s.Hold(4*second, simtest.Forward)
			assert.Less(t, mostTilt(s, 2*second, simtest.Pressing(in, pilot.Manual|pilot.Boost)), 25.0, "%s at %+v", key, in)
		}
	}
}

// feel is what a few seconds at the controls show: the speed after one second and after five, in a dash and in reverse,
// and the rate of a pivot.
func feel(key string) (figures [5]float64) {
	s := simtest.New(simtest.Plain, key)
	for i, leg := range []struct {
		seconds int
		in      pilot.Input
	}{{1, simtest.Forward}, {4, simtest.Forward}, {1, simtest.Boosted}, {5, simtest.Backward}} {
		s.Hold(leg.seconds*second, leg.in)
		figures[i] = s.Speed()
	}
	s = simtest.New(simtest.Plain, key)
	s.Hold(second/2, pilot.Input{Right: pilot.FullAxis})
	figures[4] = yaw(s)
	return figures
}

func TestNoTwoTrackedVehiclesHandleAlike(t *testing.T) {
	const noticed = 1.2
	felt := map[string][5]float64{}
	for _, key := range tracked() {
		mine := feel(key)
		for other, theirs := range felt {
			most := 0.0
			for i := range mine {
				most = max(most, math.Abs(math.Log(mine[i]/theirs[i])))
			}
			assert.Greater(t, math.Exp(most), noticed, "%s and %s", key, other)
		}
		felt[key] = mine
	}
}

func TestTheShepherdWadesARiverThatStopsATank(t *testing.T) {
	for key, crosses := range map[string]bool{"shepherd": true, "bulwark": false} {
		s := simtest.New(worldtest.Plot{Shape: worldtest.Channel(20, 80, 0, 2*world.Metre)}, key)
		s.Hold(10*second, simtest.Forward)
		assert.Equal(t, crosses, s.North() > 90, key)
	}
}
