package tactics_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/worldtest"
)

// inBay is a U, 400 m across and 300 m deep, that opens to the south of the origin.
func inBay(east, north int) bool {
	east = max(east, -east)
	return east < 260 && north > -150 && north < 210 && (east > 200 || north > 150)
}

func TestTheyFindTheWayOutOfABayOrABoxCanyon(t *testing.T) {
	flood := func(s *world.Sample) { s.Water, s.Ground = s.Ground, s.Ground-20*world.Metre }
	for name, c := range map[string]struct {
		key   string
		shape func(s *world.Sample, wall bool)
	}{
		"water": {"jackal", func(s *world.Sample, wall bool) {
			if wall {
				flood(s)
			}
		}},
		"cliffs": {"bulwark", func(s *world.Sample, wall bool) {
			if wall {
				s.Ground += 25 * world.Metre
			}
		}},
		"shore": {"marlin", func(s *world.Sample, wall bool) {
			if !wall {
				flood(s)
			}
		}},
	} {
		f := newField(worldtest.Plot{Shape: func(s *world.Sample, east, north int) { c.shape(s, inBay(east, north)) }})
		id := f.add(c.key, sim.Red, 0, 0, to(sim.Advance, 0, 400))
		assert.True(t, f.arrives(130, id), name)
		assert.EqualValues(t, f.Vehicle(f.unit(id)).Health, f.unit(id).Health, name)
	}
}

func TestAColumnCrossesByTheBridgeUnlessItIsDown(t *testing.T) {
	for _, down := range []bool{false, true} {
		plot := simtest.Crossing(0)
		f := newField(plot)
		if down {
			f.Land.Harm(plot.Built[1], 100_000, 0)
		}
		var column []sim.UnitID
		for i, key := range []string{"jackal", "bulwark", "bulwark", "tremor", "rifleman"} {
			column = append(column, f.add(key, sim.Red, 150+20*i, -40, to(sim.Travel, 150, 300)))
		}
		assert.Equal(t, !down, f.until(130, func() bool {
			there := true
			for _, id := range column {
				u := f.unit(id)
				require.Greater(t, simtest.Float(u.Position.Y), simtest.PlainHeight-8.5, "%s is in the river at %v, with the bridge down: %v", f.Vehicle(u).Key, u.Position, down)
				there = there && f.Arrived(u)
			}
			return there
		}))
	}
}

func TestAnAdvanceStopsShortOfACliffWithNoWayUp(t *testing.T) {
	f := newField(simtest.Profile(func(north int) int { return simtest.PlainHeight + max(north-100, 0) }))
	id := f.add("bulwark", sim.Red, 0, 0, to(sim.Advance, 0, 300))
	f.Hold(40*second, simtest.HandsOff)
	assert.InDelta(t, 75, -simtest.Float(f.unit(id).Position.Z), 25)
	assert.Zero(t, f.unit(id).Input.Forward)
}

func TestThoseWhoMeetPassClearOfEachOther(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		key := rapid.SampledFrom([]string{"bulwark", "marlin", "halberd", "kestrel", "petrel"}).Draw(t, "vehicle")
		f := newField(sourceFor(key))
		vehicle := &f.Catalogue.Vehicles[simtest.Vehicle(key)]
		reach, aside := (5*vehicle.TopSpeed + 4*vehicle.Radius).Floor(), rapid.IntRange(-4, 4).Draw(t, "aside")
		a := f.add(key, sim.Red, 0, -reach/2, to(sim.Travel, 0, 2*reach))
		b := f.AddUnit(sim.Placement{Vehicle: simtest.Vehicle(key), Team: sim.Red, X: fixed.Int(aside), Z: fixed.Int(-reach / 2), Yaw: fixed.Pi})
		f.unit(b).Give(to(sim.Travel, aside, -2*reach))
		require.True(t, f.until(40, func() bool { return f.unit(a).Position.Z < f.unit(b).Position.Z }))
		assert.Zero(t, f.unit(a).Wounds[0], "they touched")
		assert.Greater(t, apart(f.unit(a).Position, f.unit(b).Position), simtest.Float(vehicle.Radius)/2)
	})
}
