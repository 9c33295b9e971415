package netplay

import (
	"fmt"
	"hash/fnv"
	"io"
	"reflect"
	"sync"

	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/deathmatch"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/skirmish"
	"voxelstrike/sim/weather"
	"voxelstrike/world/recipe"
	"voxelstrike/world/terrain"
)

// Rules is a fingerprint of this build's simulation: of the State's layout, of all data, mods included, and of what its code
// makes of a short battle. It is the same on every platform. A change to code that the battle does not reach is beyond it,
// and shows as a desync.
var Rules = sync.OnceValue(fingerprint)

func fingerprint() uint64 {
	digest := fnv.New64a()
	describeType(digest, reflect.TypeFor[sim.State]())
	describeValue(digest, reflect.ValueOf(mission.All()))
	describeValue(digest, reflect.ValueOf(catalogue.Current()))
	describeValue(digest, reflect.ValueOf(deathmatch.Usual()))
	for _, key := range weather.Keys() {
		describeValue(digest, reflect.ValueOf(weather.Called(key)))
	}
	for _, key := range recipe.Keys() {
		world, _ := recipe.Load(key) // one that has a key always loads
		fmt.Fprint(digest, key)
		describeValue(digest, reflect.ValueOf(world))
	}
	const seed, units, ticks = 1, 24, 3 * sim.TicksPerSecond
	game := skirmish.NewBattle(terrain.NewEndless(seed), seed, units)
	for range ticks {
		game.Step(nil)
	}
	fmt.Fprint(digest, game.State.Hash())
	return digest.Sum64()
}

// describeType writes the name, the kind and the order of every field.
func describeType(to io.Writer, t reflect.Type) {
	fmt.Fprintf(to, "%v(", t.Kind())
	switch t.Kind() {
	case reflect.Struct:
		for field := range t.Fields() {
			fmt.Fprint(to, field.Name, ":")
			describeType(to, field.Type)
		}
	case reflect.Array:
		fmt.Fprint(to, t.Len())
		fallthrough
	case reflect.Slice:
		describeType(to, t.Elem())
	}
	fmt.Fprint(to, ")")
}

// describeValue writes all of a value that a file could have given, and no address.
func describeValue(to io.Writer, v reflect.Value) {
	fmt.Fprint(to, "(")
	switch kind := v.Kind(); {
	case kind == reflect.Pointer:
		describeValue(to, v.Elem())
	case kind == reflect.Struct:
		for field, value := range v.Fields() {
			if (field.IsExported() || field.Anonymous) && field.Tag.Get("toml") != "-" {
				describeValue(to, value)
			}
		}
	case kind == reflect.Slice || kind == reflect.Array:
		for i := range v.Len() {
			describeValue(to, v.Index(i))
		}
	case kind == reflect.Invalid:
	case v.CanInt():
		fmt.Fprint(to, v.Int())
	case v.CanUint():
		fmt.Fprint(to, v.Uint())
	case kind == reflect.Bool:
		fmt.Fprint(to, v.Bool())
	case kind == reflect.String:
		fmt.Fprintf(to, "%q", v.String())
	default:
		panic(fmt.Sprintf("netplay: the rules hold a %v, which has no fingerprint", v.Type()))
	}
	fmt.Fprint(to, ")")
}
