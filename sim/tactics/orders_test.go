package tactics_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/simtest"
	"voxelstrike/sim/tactics"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/worldtest"
)

const second = simtest.Second

// field is a game with no player.
type field struct{ simtest.Stage }

func newField(source world.Source) *field {
	return &field{simtest.Stage{Game: tactics.NewGame(source, sim.Setup{Seed: 1})}}
}

func (f *field) add(key string, team sim.Team, east, north int, order sim.Order) sim.UnitID {
	id := f.AddUnit(sim.Placement{Vehicle: simtest.Vehicle(key), Team: team, X: fixed.Int(east), Z: fixed.Int(-north)})
	f.State.Unit(id).Give(order)
	return id
}

func (f *field) unit(id sim.UnitID) *sim.Unit { return f.State.Unit(id) }

// until plays until something holds, for no more than some seconds, and reports whether it did.
func (f *field) until(seconds int, holds func() bool) bool {
	for range seconds * second {
		if f.Hold(1, simtest.HandsOff); holds() {
			return true
		}
	}
	return false
}

func (f *field) arrives(seconds int, id sim.UnitID) bool {
	return f.until(seconds, func() bool { return f.Arrived(f.unit(id)) })
}

func to(orders sim.Orders, east, north int) sim.Order {
	return sim.Order{Orders: orders, Post: worldtest.At(east, 0, north)}
}

func apart(a, b fixed.Vec3) float64 { return simtest.Float(a.Sub(b).Flat().Length()) }

func sourceFor(key string) world.Source {
	if key == "marlin" || key == "halberd" {
		return simtest.Ocean{}
	}
	return simtest.Plain
}

var oneOfEachClass = []string{"kestrel", "harrow", "bulwark", "jackal", "marlin", "halberd", "colossus", "seraph", "rifleman"}

func TestEveryClassGoesToItsPostAndStaysThere(t *testing.T) {
	for _, key := range oneOfEachClass {
		f := newField(sourceFor(key))
		id := f.add(key, sim.Red, 0, 0, to(sim.Hold, 300, -200))
		require.True(t, f.arrives(90, id), key)
		f.Hold(10*second, simtest.HandsOff)
		assert.False(t, f.until(20, func() bool { return !f.Arrived(f.unit(id)) }), key)
	}
}

func TestAConvoyKeepsItsPaceUnderFireAndItsEscortKeepsUp(t *testing.T) {
	f := newField(simtest.Plain)
	order := to(sim.Travel, 0, 900)
	order.Pace = fixed.Half
	convoy := f.add("bulwark", sim.Red, 0, 0, order)
	escorts := []sim.UnitID{
		f.add("jackal", sim.Red, 100, -100, sim.Order{Orders: sim.Escort, Subject: convoy}),
		f.add("kestrel", sim.Red, -100, -100, sim.Order{Orders: sim.Escort, Subject: convoy}),
	}
	sniper := f.add("rifleman", sim.Blue, 120, 200, to(sim.Hold, 120, 200))
	assert.False(t, f.until(60, func() bool { return f.unit(convoy).Position.X.Abs() > 20*fixed.One }))
	assert.InDelta(t, 480, -simtest.Float(f.unit(convoy).Position.Z), 40)
	assert.Equal(t, sniper, f.All(sim.Destroyed)[0].Victim)
	for _, id := range escorts {
		assert.Less(t, apart(f.unit(id).Position, f.unit(convoy).Position), 80.0)
	}
}

func TestEveryClassHuntsDownItsSubject(t *testing.T) {
	for _, key := range oneOfEachClass {
		f, prey, north := newField(sourceFor(key)), "jackal", 1500
		if key == "rifleman" {
			prey, north = key, 400
		} else if _, afloat := sourceFor(key).(simtest.Ocean); afloat {
			prey = "marlin"
		}
		subject := f.add(prey, sim.Blue, 300, north, sim.Order{})
		f.add(key, sim.Red, 0, 0, sim.Order{Orders: sim.Attack, Subject: subject})
		assert.True(t, f.until(120, func() bool { return !f.unit(subject).Alive() }), key)
	}
}

func TestBombardingBringsDownAStructure(t *testing.T) {
	tower := worldtest.Build(structure.Block, worldtest.At(0, 0, 1200), 30, 30, 30)
	for _, key := range []string{"tremor", "bulwark", "kestrel", "harrow", "colossus"} {
		f := newField(simtest.Town(tower))
		f.add(key, sim.Red, 0, 0, sim.Order{Orders: sim.Bombard, Post: worldtest.At(0, 10, 1200)})
		assert.True(t, f.until(100, func() bool { return f.Fallen(tower) }), key)
	}
}

func TestArtilleryStandsOffAndInfantryHoldTheirGround(t *testing.T) {
	for key, north := range map[string]int{"tremor": 700, "rifleman": 130} {
		f := newField(simtest.Plain)
		enemy := f.add("jackal", sim.Blue, 0, north, sim.Order{})
		id := f.add(key, sim.Red, 0, 0, to(sim.Advance, 0, north))
		assert.False(t, f.until(20, func() bool {
			f.unit(enemy).Health = 100_000
			return apart(f.unit(id).Position, f.unit(enemy).Position) < 0.75*float64(north)
		}), key)
		assert.Greater(t, len(f.All(sim.Fired)), 2, key)
	}
}

func TestARobotFoldsToTravelAndUnfoldsToFight(t *testing.T) {
	for _, key := range []string{"colossus", "seraph"} {
		f := newField(simtest.Plain)
		enemy := f.add("bulwark", sim.Blue, 0, 2200, sim.Order{})
		id := f.add(key, sim.Red, 0, 0, to(sim.Advance, 0, 2500))
		folded := func() bool { return f.Vehicle(f.unit(id)).Folded }
		require.True(t, f.until(5, folded), key)
		require.True(t, f.until(90, func() bool { f.unit(enemy).Health = 240; return !folded() }), key)
		assert.Less(t, apart(f.unit(id).Position, f.unit(enemy).Position), 600.0, key)
		assert.True(t, f.until(30, func() bool { return !f.unit(enemy).Alive() }), key)
	}
}

func TestNobodyFiresAtWhatTheyCannotHurtOrUnderATruce(t *testing.T) {
	shots := func(key string, truce bool) int {
		f := newField(simtest.Plain)
		f.add("bulwark", sim.Blue, 0, 120, sim.Order{})
		f.add(key, sim.Red, 0, 0, sim.Order{Orders: sim.Hold, Truce: truce})
		f.Hold(8*second, simtest.HandsOff)
		return len(f.All(sim.Fired))
	}
	assert.Zero(t, shots("rifleman", false))
	assert.Positive(t, shots("rocketeer", false))
	assert.Zero(t, shots("rocketeer", true))
}
