package sim_test

import (
	"cmp"
	"reflect"
	"slices"
	"testing"
	"unsafe"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/sim/skirmish"
	"voxelstrike/sim/tactics"
	"voxelstrike/world/terrain"
)

const second = simtest.Second

// eachLeaf visits every number and flag under value. Anything that would make
// the state not flat fails the test.
func eachLeaf(t *testing.T, path string, value reflect.Value, visit func(string, reflect.Value)) {
	switch kind := value.Kind(); {
	case kind == reflect.Struct:
		for field, member := range value.Fields() {
			if member.Kind() == reflect.Slice {
				require.Equal(t, "State", path, "%s is a nested slice", field.Name)
				require.Positive(t, member.Len(), "give %s an element", field.Name)
			}
			eachLeaf(t, path+"."+field.Name, member, visit)
		}
	case kind == reflect.Slice || kind == reflect.Array:
		for i := range value.Len() {
			eachLeaf(t, path, value.Index(i), visit)
		}
	case kind == reflect.Bool || value.CanInt() || value.CanUint():
		visit(path, value)
	default:
		require.Failf(t, "state is not flat", "%s is a %s", path, kind)
	}
}

func TestEveryBitOfStateIsHashedAndCopied(t *testing.T) {
	state := sim.State{Players: make([]sim.Player, 2), Units: make([]sim.Unit, 2), Bullets: make([]sim.Bullet, 2), Ordnance: make([]sim.Ordnance, 2)}
	var snapshot sim.State
	eachLeaf(t, "State", reflect.ValueOf(&state).Elem(), func(path string, leaf reflect.Value) {
		flips := 1
		if leaf.Kind() != reflect.Bool {
			flips = leaf.Type().Bits()
		}
		for bit := range flips {
			snapshot.CopyFrom(&state)
			if snapshot.Hash() != state.Hash() {
				require.Fail(t, "not copied", path)
			}
			switch {
			case leaf.CanInt():
				leaf.SetInt(leaf.Int() ^ 1<<bit)
			case leaf.CanUint():
				leaf.SetUint(leaf.Uint() ^ 1<<bit)
			default:
				leaf.SetBool(true)
			}
			if snapshot.Hash() == state.Hash() {
				require.Failf(t, "not hashed, or shared with its copy", "%s, bit %d", path, bit)
			}
		}
	})
}

func TestInputFitsInEightBytes(t *testing.T) {
	assert.LessOrEqual(t, unsafe.Sizeof(pilot.Input{}), uintptr(8))
}

func TestASteadyTickDoesNotAllocate(t *testing.T) {
	game := skirmish.NewBattle(terrain.NewEndless(1), 1, 36)
	game.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle("kestrel")})
	controls := []sim.Control{{Input: simtest.Pressing(simtest.Forward, pilot.FirePrimary|pilot.FireSecondary)}}
	var start, snapshot sim.State
	start.CopyFrom(&game.State)
	// AllocsPerRun plays the fight once first, which grows every slice to its size.
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		game.Restore(&start)
		for range 15 * second {
			game.Step(controls)
			snapshot.CopyFrom(&game.State)
		}
	}))
	assert.Positive(t, game.State.Land.Count)
}

func TestAnotherUnitDoesNotChangeMyShots(t *testing.T) {
	myShots := func(crowded bool) []sim.Bullet {
		s := simtest.New(simtest.Plain, "kestrel")
		if crowded {
			s.Enemy("kestrel", 0, -100, sim.Patrol)
		}
		s.Hold(3*second, simtest.Pressing(simtest.HandsOff, pilot.FirePrimary))
		assert.Equal(t, crowded, s.EnemyShots() > 0)
		return slices.DeleteFunc(s.State.Bullets, func(b sim.Bullet) bool { return b.ID.Shooter() != s.Me().ID })
	}
	assert.Equal(t, myShots(false), myShots(true))
}

// Overflow panics, so this also shows that no input causes one.
func TestAnyControlsKeepTheStateSound(t *testing.T) {
	game := tactics.NewGame(terrain.NewEndless(5), sim.Setup{Seed: 5})
	var empty sim.State
	empty.CopyFrom(&game.State)
	rapid.Check(t, func(t *rapid.T) {
		game.Restore(&empty)
		x := fixed.Int(rapid.SampledFrom([]int{0, 4000, -1_000_000}).Draw(t, "x"))
		for i, key := range []string{"kestrel", "shrike", "bulwark"} {
			place := sim.Placement{Vehicle: simtest.Vehicle(key), Team: sim.Team(i % 2), X: x, Z: fixed.Int(20 * i)}
			game.AddPlayer(place)
			place.X, place.Orders = x+fixed.Int(50), sim.Advance
			game.AddUnit(place)
		}
		keys := map[sim.EventKey]bool{}
		for range 3 {
			controls := rapid.SliceOfN(rapid.Make[sim.Control](), 3, 3).Draw(t, "controls")
			for range second {
				for _, event := range game.Step(controls) {
					require.False(t, keys[event.EventKey], "%+v came twice", event.EventKey)
					keys[event.EventKey] = true
				}
			}
			requireSound(t, game)
		}
	})
}

func requireSound(t require.TestingT, game *sim.Game) {
	require.True(t, slices.IsSortedFunc(game.State.Bullets, func(a, b sim.Bullet) int {
		return cmp.Or(cmp.Compare(a.Launch, b.Launch), cmp.Compare(a.ID, b.ID))
	}))
	for i := range game.State.Units {
		u := &game.State.Units[i]
		require.Same(t, u, game.State.Unit(u.ID))
		require.GreaterOrEqual(t, u.Height, fixed.Num(0))
		require.GreaterOrEqual(t, u.Health, int32(0))
		require.Less(t, simtest.Float(u.Velocity.Flat().Length()), 400.0)
	}
}
