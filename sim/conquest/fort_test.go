package conquest_test

import (
	"maps"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/conquest"
	"voxelstrike/sim/simtest"
	"voxelstrike/world/terrain"
	"voxelstrike/world/worldtest"
)

// muster has Red raise an army from nothing, with no player to watch, and counts it by kind.
func (w war) muster() map[string]int {
	w.RemoveUnits(func(*sim.Unit) bool { return true })
	period := w.Catalogue.Conquest.Muster
	w.State.Tick += period - w.State.Tick%period - 1
	for range 3 {
		w.Step(nil)
	}
	raised := map[string]int{}
	for _, u := range w.Enemies() {
		raised[w.Vehicle(&u).Key]++
	}
	return raised
}

// forts lists the living emplacements of a team at a base.
func (w war) forts(base int, team sim.Team) (keys []string) {
	at := w.base(base).Position
	for _, u := range w.State.Units {
		if u.Team == team && u.Alive() && w.Vehicle(&u).Class == catalogue.Emplacements && metres(u.Position, at) < 400 {
			keys = append(keys, w.Vehicle(&u).Key)
		}
	}
	return keys
}

func (w war) spendShare(percent int32) {
	w.State.War.Armies[sim.Red].Reserves = int32(w.Catalogue.Conquest.Reserves) * (100 - percent) / 100
}

func TestEveryKindOfEnemyIsRaisedOnARealFront(t *testing.T) {
	met := map[string]int{}
	for _, name := range []string{"frontier", "halo"} {
		source, err := terrain.Open(name, 1)
		require.NoError(t, err)
		w := start(t, source, sim.Setup{Seed: 1})
		for lost := middle; lost < sim.Bases-1; lost++ {
			w.State.War.Holdings[lost] = sim.Holding{Team: sim.Blue}
			for range 8 {
				w.spendShare(50)
				maps.Copy(met, w.muster())
			}
		}
	}
	enemies := 0
	for _, v := range catalogue.Builtin().Vehicles {
		if v.Answer != "" && !v.Folded {
			enemies++
			assert.Positive(t, met[v.Key], v.Key)
		}
	}
	assert.GreaterOrEqual(t, enemies, 47)
}

func TestAnArmyEscalatesAsItsReservesFallAndFrontsAreWon(t *testing.T) {
	forts := func(front, percent int32) []string {
		r := conquest.Save(alone(t).Game)
		r.Front = front
		w := resume(t, worldtest.Plot{}, r)
		w.spendShare(percent)
		w.muster()
		return w.forts(middle+1, sim.Red)
	}
	assert.Equal(t, []string{"pillbox"}, forts(1, 0))
	assert.Equal(t, []string{"pillbox", "flak-pit"}, forts(1, 25))
	assert.Equal(t, []string{"pillbox", "flak-pit"}, forts(2, 0))
	assert.Equal(t, []string{"pillbox", "flak-pit", "coil"}, forts(2, 25))
	assert.Equal(t, []string{"pillbox", "flak-pit", "coil"}, forts(90, 90))
}

func TestAFortIsSavedAndIsBlownUpWithItsBase(t *testing.T) {
	w := onPlain(t, "bulwark")
	w.RemoveUnits(func(u *sim.Unit) bool { return w.Vehicle(u).Class != catalogue.Emplacements })
	w = resume(t, worldtest.Plot{}, conquest.Save(w.Game))
	require.Equal(t, []string{"pillbox"}, w.forts(middle+1, sim.Red))
	w.moveTo(middle+1, "bulwark", 0)
	w.truce(21 * second)
	assert.Equal(t, "BBBBBB-BRRRRR", w.holders())
	assert.Empty(t, w.forts(middle+1, sim.Red))
	assert.NotEmpty(t, w.forts(middle-1, sim.Blue))
}

func TestNoFortIsBuiltUnderAPlayersEyes(t *testing.T) {
	w := alone(t)
	w.Mind = nil
	w.moveTo(middle+1, "bulwark", 0)
	w.Me().Position.X += fixed.Int(500)
	w.Hold(25*second, simtest.HandsOff)
	assert.Empty(t, w.forts(middle+1, sim.Red))
	assert.NotEmpty(t, w.forts(middle-1, sim.Blue))
}
