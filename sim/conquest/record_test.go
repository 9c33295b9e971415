package conquest_test

import (
	"fmt"
	"io/fs"
	"os"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/conquest"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/sim/tactics"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/worldtest"
)

var house = worldtest.Build(structure.House, worldtest.At(0, 0, 120), 10, 6, 10)

// hamlet is a house in front of a wood, on ground that is raised by some metres.
func hamlet(raised int) worldtest.Plot {
	built := house
	built.At.Y += fixed.Int(raised)
	return worldtest.Plot{Built: []structure.Structure{built}, Shape: func(s *world.Sample, east, north int) {
		s.Ground += world.Height(raised) * world.Metre
		worldtest.Wood(150, 260)(s, east, north)
	}}
}

// ravaged is a war in which the player has shot down the house, shelled the wood and half taken a base.
func ravaged(t testing.TB) war {
	t.Helper()
	w := start(t, hamlet(0), sim.Setup{Seed: 1, Difficulty: sim.Hard})
	w.Mind = nil
	w.RemoveUnits(func(u *sim.Unit) bool { return u.Holder != 0 })
	w.Seat(0, sim.Placement{Vehicle: simtest.Vehicle("kestrel"), Z: fixed.Int(20)})
	w.Shoot(3*second, pilot.FireSecondary, worldtest.At(60, 0, 200))
	w.Shoot(8*second, pilot.FirePrimary, worldtest.At(0, 3, 120))
	require.True(t, w.Fallen(house))
	require.NotEmpty(t, w.All(sim.Felled))
	w.Me().Health = 123
	return w
}

func resume(t require.TestingT, source world.Source, r *conquest.Record) war {
	g, err := conquest.Resume(source, r)
	require.NoError(t, err)
	return war{&simtest.Stage{Game: g}}
}

// roll lists the living by kind and side, with their health and roughly where they are.
func (w war) roll() (units []conquest.SavedUnit) {
	for _, u := range w.State.Units {
		if u.Alive() {
			units = append(units, conquest.SavedUnit{
				Vehicle: w.Vehicle(&u).Key, Side: []conquest.Side{"blue", "red"}[u.Team], Health: fixed.Num(u.Health),
				Spot: conquest.Spot{X: u.Position.X, Z: u.Position.Z},
			})
		}
	}
	return units
}

func assertSameUnits(t *testing.T, want, got []conquest.SavedUnit) {
	t.Helper()
	require.Len(t, got, len(want))
	for i := range want {
		assert.Less(t, simtest.Float(fixed.Hypot(want[i].X-got[i].X, want[i].Z-got[i].Z)), 20.0)
		got[i].Spot = want[i].Spot
	}
	assert.Equal(t, want, got)
}

func TestAResumedWarHasTheSameBasesUnitsRuinsCratersAndFelledTrees(t *testing.T) {
	w := ravaged(t)
	w.take(6)
	w.moveTo(8, "kestrel", 40)
	w.disband()
	w.post(3, "tremor", sim.Blue, 0)
	w.post(9, "gnat", sim.Red, 0)
	w.State.War.Holdings[4].Securing = 1234
	w.truce(5 * second)
	again := resume(t, hamlet(0), conquest.Save(w.Game))

	was, is := w.report(), again.report()
	require.Positive(t, was.Beacons[8].Share)
	assert.Equal(t, was.Beacons, is.Beacons)
	assert.Equal(t, was.Tally, is.Tally)
	assert.Equal(t, was.Objectives, is.Objectives)
	assert.Equal(t, w.State.War.Holdings[4].Securing, again.State.War.Holdings[4].Securing)
	assert.Equal(t, sim.Hard, again.State.Difficulty)
	assertSameUnits(t, w.roll(), again.roll())
	assert.True(t, again.Fallen(house))
	for cell, area := range map[fixed.Num]world.Rect{fixed.One: {X0: -40, Z0: -260, X1: 120, Z1: -100}, world.TreeCell: {X0: -8, Z0: -36, X1: 20, Z1: -10}} {
		require.NotEqual(t, world.NewLand(hamlet(0)).Survey(area, cell), w.Land.Survey(area, cell))
		assert.True(t, slices.Equal(w.Land.Survey(area, cell), again.Land.Survey(area, cell)))
	}

	again.truce(16 * second)
	assert.Equal(t, "BBBBBBBRBRRRR", again.holders(), "the capture goes on")
	assert.True(t, resume(t, hamlet(0), conquest.Save(again.Game)).Fallen(house))
}

func TestOnHigherLandAllIsSeatedHigher(t *testing.T) {
	w := ravaged(t)
	higher := hamlet(25)
	higher.Built[0].Kind = structure.Hangar // and far stronger
	again := resume(t, higher, conquest.Save(w.Game))
	assertSameUnits(t, w.roll(), again.roll())
	assert.InDelta(t, 25, simtest.Float(again.Me().Position.Y-w.Me().Position.Y), 3)
	assert.InDelta(t, 25, simtest.Float(again.base(0).Position.Y-w.base(0).Position.Y), 0.01)
	assert.InDelta(t, 25, simtest.Float(again.State.Unit(again.friend()).Position.Y-w.State.Unit(w.friend()).Position.Y), 0.5)
	ruin := again.Land.Within(nil, world.Around(house.At, house.At, 0), 0)[0]
	assert.True(t, ruin.Fallen)
	assert.InDelta(t, worldtest.Level+25, simtest.Float(ruin.At.Y), 2)
}

func TestOnFloodedLandOnlyWhatFliesIsLeft(t *testing.T) {
	again := resume(t, simtest.Ocean{}, conquest.Save(onPlain(t, "bulwark").Game))
	require.NotNil(t, again.State.PlayerUnit(0))
	for i := range again.State.Units {
		assert.True(t, again.Vehicle(&again.State.Units[i]).Flies())
	}
	again.Hold(second, simtest.HandsOff)
}

func TestVehiclesAreKnownByKeyInACatalogueOfAnotherOrder(t *testing.T) {
	builtin, files := os.DirFS("../catalogue/builtin"), fstest.MapFS{}
	names, err := fs.Glob(builtin, "*.toml")
	require.NoError(t, err)
	for i, name := range names {
		text, err := fs.ReadFile(builtin, name)
		require.NoError(t, err)
		files[fmt.Sprint(999-i)+name] = &fstest.MapFile{Data: text}
	}
	reversed := tactics.NewGame(hamlet(0), sim.Setup{Seed: 1})
	reversed.Catalogue, err = catalogue.Load(files, ".")
	require.NoError(t, err)

	w := ravaged(t)
	conquest.Seat(reversed, conquest.Save(w.Game))
	again := war{&simtest.Stage{Game: reversed}}
	require.NotEqual(t, w.Me().Vehicle, again.Me().Vehicle)
	assertSameUnits(t, w.roll(), again.roll())
}

func TestAnUnknownVehicleOrKindOfBaseCostsOnlyItself(t *testing.T) {
	w := onPlain(t, "jackal")
	r := conquest.Save(w.Game)
	r.Units[0].Vehicle, r.Players[0].Vehicle, r.Players[0].Unit.Vehicle, r.Bases[3].Kind = "zeppelin", "zeppelin", "zeppelin", "moonbase"
	again := resume(t, worldtest.Plot{}, r)
	assert.Equal(t, w.alive()-1, again.alive())
	assert.Equal(t, sim.DefaultVehicle, again.Vehicle(again.Me()).Key)
	assert.Equal(t, w.report().Beacons, again.report().Beacons)
}

func TestAnyRecordIsRefusedOrPlays(t *testing.T) {
	w := ravaged(t)
	numbers := rapid.OneOf(
		rapid.SampledFrom([]fixed.Num{fixed.Max, -fixed.Max, fixed.Max / 2, -1}),
		rapid.Map(rapid.SampledFrom([]int{0, 1, -1, 6, 20, 24, 100, 10_000, 40_000, -40_000, 199_000_000}), fixed.Int),
	)
	rapid.Check(t, func(t *rapid.T) {
		r := conquest.Save(w.Game)
		r.Units = r.Units[:4]
		b, u, e := &r.Bases[rapid.IntRange(0, sim.Bases-1).Draw(t, "base")], r.Players[0].Unit, &r.Edits[len(r.Edits)-1]
		fields := []*fixed.Num{
			&r.Gloom, &r.WaveHeight, &r.WaveYaw, &r.Reserves[0], &b.X, &b.Z, &b.Yaw, &b.Share, &b.Securing, &r.Units[0].X,
			&u.X, &u.Z, &u.Yaw, &u.Height, &u.Health, &e.X, &e.Z, &e.Radius, &e.Depth,
		}
		*fields[rapid.IntRange(0, len(fields)-1).Draw(t, "field")] = numbers.Draw(t, "value")
		holder := rapid.SampledFrom([]conquest.Side{"", "blue", "red"})
		for i := range r.Bases {
			r.Bases[i].Holder = holder.Draw(t, "holder")
		}
		r.Front, r.Players[0].Kills = rapid.Int32Range(0, 1<<31-1).Draw(t, "front"), rapid.Int32Range(-1, 1<<31-1).Draw(t, "kills")
		if g, err := conquest.Resume(hamlet(0), r); err == nil {
			again := war{&simtest.Stage{Game: g}}
			again.respawn(0, 0)
			again.Hold(3, simtest.Forward)
			again.report()
			require.NoError(t, conquest.Save(g).Check())
		}
	})
}

func TestCratersPiledOnOneSpotPastAnyEffectAreLeftOut(t *testing.T) {
	r := conquest.Save(ravaged(t).Game)
	pile := world.Edit{Crater: world.Crater{X: house.At.X, Z: house.At.Z, Radius: fixed.One, Depth: fixed.One}}
	r.Edits = append(slices.Repeat([]world.Edit{pile}, 100_000), r.Edits...)
	again := resume(t, hamlet(0), r)
	assert.Less(t, again.State.Land.Count, uint32(3000))
	assert.True(t, again.Fallen(house))
}
