package sim_test

import (
	"encoding"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world/worldtest"
)

// atLimits returns a copy of a table with some of its figures at one of their limits, and some of its switches thrown.
func atLimits[T catalogue.Seeker | catalogue.Ray | catalogue.Decoy | catalogue.Fuse](t *rapid.T, table *T) *T {
	if table == nil {
		return nil
	}
	wild := *table
	for field, value := range reflect.ValueOf(&wild).Elem().Fields() {
		limits, choice := strings.Fields(field.Tag.Get("limits")), rapid.IntRange(0, 7).Draw(t, field.Name)
		if text, is := reflect.TypeAssert[encoding.TextUnmarshaler](value.Addr()); is && len(limits) == 2 && choice >= 6 {
			require.NoError(t, text.UnmarshalText([]byte(limits[choice-6])))
		} else if value.Kind() == reflect.Bool && choice == 7 {
			value.SetBool(!value.Bool())
		}
	}
	return &wild
}

func TestNoOptionsOfGuidedWeaponsOverflowRepeatAnEventOrSpoilARollback(t *testing.T) {
	var keys []string
	for _, w := range catalogue.Builtin().Weapons {
		if !w.Ballistic() && !w.Submunition {
			keys = append(keys, w.Key)
		}
	}
	s := simtest.New(worldtest.Plot{}, "kestrel")
	s.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle("bulwark"), Team: sim.Red, Z: fixed.Int(-90)})
	s.Enemy("gnat", 30, 70, sim.NoDriver)
	befriend(s, "jackal", -30, 10)
	var start, middle sim.State
	start.CopyFrom(&s.State)
	rapid.Check(t, func(t *rapid.T) {
		s.Restore(&start)
		s.Catalogue, s.Events = catalogue.Builtin(), s.Events[:0]
		for _, vehicle := range []string{"kestrel", "bulwark"} {
			simtest.Refit(s.Game, vehicle, rapid.SliceOfN(rapid.SampledFrom(keys), 4, 4).Draw(t, vehicle)...)
		}
		s.Catalogue.Weapons = slices.Clone(s.Catalogue.Weapons)
		for _, u := range s.State.Units[2:] {
			for _, mount := range s.Vehicle(&u).Mounts {
				w := &s.Catalogue.Weapons[mount.Weapon]
				w.Seeker, w.Ray, w.Decoy, w.Fuse = atLimits(t, w.Seeker), atLimits(t, w.Ray), atLimits(t, w.Decoy), atLimits(t, w.Fuse)
			}
		}
		all := pilot.Input{Buttons: pilot.FirePrimary | pilot.FireSecondary | pilot.FireSpecial | pilot.Defend}
		controls := []sim.Control{{Input: all.Aimed(0, degrees(rapid.IntRange(-30, 5).Draw(t, "pitch")))}, {Input: all.Aimed(fixed.Pi, degrees(18))}}
		play := func() uint64 {
			for range second {
				s.Events = append(s.Events, s.Step(controls)...)
			}
			return s.State.Hash()
		}
		play()
		middle.CopyFrom(&s.State)
		first := play()
		requireUniqueKeys(s, t)
		require.NoError(t, s.State.Check(s.Catalogue))
		s.Restore(&middle)
		require.Equal(t, first, play())
	})
}
