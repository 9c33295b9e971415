package tactics_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
)

const everlasting = 1_000_000 // health

// siege is a player who cannot die, and one enemy who faces them from some way to the north.
type siege struct {
	*simtest.Stage
	enemy sim.UnitID
}

func besiege(player string, height int, enemy string, north int, orders sim.Orders) siege {
	s := simtest.Placed(simtest.Plain, sim.Placement{Vehicle: simtest.Vehicle(player), Height: fixed.Int(height)})
	s.Me().Health = everlasting
	return siege{s, s.AddUnit(sim.Placement{Vehicle: simtest.Vehicle(enemy), Team: sim.Red, Z: fixed.Int(-north), Yaw: fixed.Pi, Orders: orders})}
}

func (s siege) foe() *sim.Unit { return s.State.Unit(s.enemy) }

// suffers returns the health that the player has lost after some more seconds of one input.
func (s siege) suffers(seconds int, in pilot.Input) int32 {
	s.Hold(seconds*second, in)
	return everlasting - s.Me().Health
}

// sits is the same for a player who does nothing.
func (s siege) sits(seconds int) int32 { return s.suffers(seconds, simtest.HandsOff) }

// deals returns the health that a second of the player's primary weapon takes from the enemy.
func (s siege) deals() int32 {
	s.foe().Health = everlasting
	s.Shoot(second, pilot.FirePrimary, s.Centre(s.foe()))
	return everlasting - s.foe().Health
}

// turned has the enemy face away.
func (s siege) turned() siege {
	s.foe().Attitude = fixed.Euler(0, 0, 0)
	return s
}

func TestEachOfTheGarrisonFightsUnderTheComputer(t *testing.T) {
	for _, v := range catalogue.Builtin().Vehicles {
		if v.Class != catalogue.Infantry && v.Class != catalogue.Emplacements {
			continue
		}
		prey := "jackal"
		if v.AntiAir {
			prey = "kestrel"
		}
		s := besiege(prey, 0, v.Key, 180, sim.Advance)
		for range 40 {
			if s.sits(1) > 0 {
				break
			}
		}
		assert.Positive(t, s.sits(0), v.Key)
	}
}

func TestAnEmplacementFightsWhereItStandsUnderAnyOrders(t *testing.T) {
	for orders := sim.NoDriver + 1; orders <= sim.Bombard; orders++ {
		s := besiege("jackal", 0, "pillbox", 150, orders)
		s.foe().Give(to(orders, 2000, 2000))
		site := s.foe().Position
		for range 6 {
			s.sits(1)
			require.Zero(t, s.foe().Input.Forward|s.foe().Input.Right, "so it is never counted as stuck")
		}
		assert.Positive(t, s.sits(0), orders)
		assert.Equal(t, site, s.foe().Position, orders)
		assert.True(t, s.Arrived(s.foe()), orders)
	}
}

func TestTheComputerSeeksOutAnEmplacementAndDestroysIt(t *testing.T) {
	for _, match := range [][2]string{{"bulwark", "pillbox"}, {"kestrel", "silo"}, {"bulwark", "warden"}} {
		f := newField(simtest.Plain)
		site := f.add(match[1], sim.Red, 0, 700, sim.Order{})
		f.add(match[0], sim.Blue, 0, 0, to(sim.Advance, 0, 500))
		assert.True(t, f.until(120, func() bool { return !f.unit(site).Alive() }), match)
	}
}

func TestARoninClosesToCutEvenAGiant(t *testing.T) {
	s := besiege("colossus", 0, "ronin", 200, sim.Advance)
	cut := false
	for !cut && s.State.Tick < 20*second {
		cut = slices.ContainsFunc(s.Step(nil), func(e sim.Event) bool { return e.Kind == sim.Fired && e.Weapon.Key == "blade" })
	}
	assert.True(t, cut)
}
