package stage

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/fixed"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world/worldtest"
)

func TestEachTraitShows(t *testing.T) {
	for weapon, want := range map[string]scene.Particle{
		"flamethrower": scene.Gout, "napalm": scene.Flame, "pulse-shell": scene.Corona, "railgun": scene.Crackle, "limpet": scene.Wink,
		"airburst-cannon": scene.Cinder, "concussion-gun": scene.Mist, "cluster-shell": scene.Scrap, "smoke-shell": scene.Shroud,
	} {
		s := armedShow(t, worldtest.Plot{}, weapon)
		s.play(int(s.catalogue.Weapons[simtest.Weapon(weapon)].Windup())+4, pilot.FirePrimary, at(0, 0, 60))
		s.play(3*sim.TicksPerSecond, 0, at(0, 0, 60))
		assert.Positive(t, s.born[want], weapon)
	}
}

func TestEveryWeaponCanBeDrawnOnATank(t *testing.T) {
	s := armedShow(t, worldtest.Plot{})
	tank := s.game.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("bulwark"), Team: sim.Red, Z: fixed.Int(-40)})
	for _, w := range catalogue.Builtin().Weapons {
		if w.Submunition {
			continue
		}
		simtest.Refit(s.game, "kestrel", w.Key)
		me, target := s.game.State.PlayerUnit(0), s.game.State.Unit(tank)
		s.catalogue, me.Immune, target.Health = s.game.Catalogue, math.MaxInt32, 1e6
		shots := me.Shots
		s.play(int(w.Windup())+sim.TicksPerSecond/2, pilot.FirePrimary, s.game.Centre(target))
		assert.True(t, s.game.State.PlayerUnit(0).Shots > shots || !w.Ballistic(), w.Key)
	}
}
