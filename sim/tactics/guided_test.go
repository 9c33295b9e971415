package tactics_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/fixed/exact"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/simtest"
)

// bearers is the catalogue with a helicopter or a boat for each weapon that fires no bullets, which has only that.
var bearers = sync.OnceValue(func() *catalogue.Catalogue {
	var text strings.Builder
	for _, w := range catalogue.Builtin().Weapons {
		if !w.Ballistic() && !w.Submunition {
			base := "kestrel"
			if w.Look == catalogue.Torpedo && w.Seeker.Drop == 0 {
				base = "marlin"
			}
			fmt.Fprintf(&text, "[[vehicle]]\nkey = \"with-%s\"\nname = \"Bearer\"\nlike = %q\n", w.Key, base)
			fmt.Fprintf(&text, "mount = [{ weapon = %q, trigger = \"primary\", cone_deg = 80, muzzles = [{ y = 3 }] }]\n", w.Key)
		}
	}
	c, err := catalogue.With([]exact.File{{Name: "bearers.toml", Text: text.String()}})
	if err != nil {
		panic(err)
	}
	return c
})

// bear has the computer advance from the north on the origin, with one weapon.
func (f *field) bear(t *testing.T, weapon string, north int) sim.UnitID {
	t.Helper()
	f.Catalogue = bearers()
	vehicle, err := f.Catalogue.FindVehicle("with-" + weapon)
	require.NoError(t, err)
	return f.AddUnit(sim.Placement{Vehicle: vehicle, Team: sim.Red, Z: fixed.Int(-north), Yaw: fixed.Pi, Orders: sim.Advance, Reach: fixed.Int(north)})
}

func (f *field) hurt(id sim.UnitID) bool {
	return f.unit(id).Health < int32(f.Vehicle(f.unit(id)).Health)
}

func TestTheComputerHarmsWithEachMissileTorpedoAndBeam(t *testing.T) {
	for prey, weapons := range map[string][]string{
		"bulwark": {"wire-missile", "swarm-missiles", "cruise-missile", "kinetic-missile", "loiterer", "pulse-laser", "arc-gun", "lance", "tractor-beam", "emp-burst"},
		"condor":  {"dogfight-missile", "long-seeker", "shoulder-sam", "heavy-sam", "close-in-gun"},
		"halberd": {"ship-killer", "radar-hunter", "straight-torpedo", "air-torpedo", "rocket-torpedo"},
	} {
		for _, weapon := range weapons {
			f := newField(sourceFor(prey))
			id := f.add(prey, sim.Blue, 0, 0, sim.Order{})
			f.bear(t, weapon, 600)
			assert.True(t, f.until(40, func() bool { return f.hurt(id) }), weapon)
		}
	}
}

func TestTheComputerMendsItsFriendsAndMarksAndRepelsItsEnemies(t *testing.T) {
	f := newField(simtest.Plain)
	friend, enemy := f.add("bulwark", sim.Red, 40, 500, sim.Order{}), f.add("bulwark", sim.Blue, 0, 0, sim.Order{})
	f.unit(friend).Health = 100
	f.bear(t, "repair-beam", 600)
	assert.True(t, f.until(10, func() bool { return !f.hurt(friend) }))
	f.bear(t, "designator", 650)
	assert.True(t, f.until(15, func() bool { return f.State.Marked(f.unit(enemy)) }))
	f.bear(t, "repulsor", 200)
	assert.True(t, f.until(20, func() bool { return apart(f.unit(enemy).Position, fixed.Vec3{}) > 10 }))
}

func TestTheComputerDefendsItselfWithWhatItHas(t *testing.T) {
	for _, defence := range []string{"close-in-gun", "hard-kill", "chaff"} {
		f := newField(simtest.Plain)
		id := f.bear(t, defence, 900)
		f.unit(id).Give(sim.Order{Orders: sim.Hold, Post: f.unit(id).Position, Truce: true})
		attacker := f.unit(f.bear(t, "shoulder-sam", 300))
		attacker.Team = sim.Blue
		attacker.Give(sim.Order{Orders: sim.Attack, Subject: id})
		f.Hold(9*second, simtest.HandsOff)
		assert.Positive(t, f.unit(id).Shots, defence)
		assert.False(t, f.hurt(id), defence)
	}
}

func TestEveryKindOfGuidanceWarnsAPlayerFirstAndLeavesThemTheirRespite(t *testing.T) {
	for _, weapon := range []string{"wire-missile", "swarm-missiles", "cruise-missile", "loiterer"} {
		f := &field{*simtest.New(simtest.Plain, "bulwark")}
		for i := range 3 {
			f.bear(t, weapon, 500+40*i)
		}
		require.True(t, f.until(10, func() bool { return f.State.Threat(f.Me()) == sim.LockedOn }), weapon)
		warned, launches := f.State.Tick, []sim.Tick{}
		f.until(25, func() bool {
			f.Me().Health = int32(f.Vehicle(f.Me()).Health)
			if hunter := f.State.Hunter(f.Me()); hunter != nil && !slices.Contains(launches, hunter.Launch) {
				launches = append(launches, hunter.Launch)
			}
			return false
		})
		require.Greater(t, len(launches), 1, weapon)
		assert.GreaterOrEqual(t, int(launches[0]-warned), 3*second/2-4, weapon)
		assert.GreaterOrEqual(t, int(launches[1]-launches[0]), 10*second, weapon)
	}
}

func TestASwarmThatWasFiredAtAnotherSparesAPlayerInTheirRespite(t *testing.T) {
	f := &field{*simtest.New(simtest.Plain, "bulwark")}
	f.State.Players[0].Pressure.Respite = 60 * second
	other := f.add("bulwark", sim.Blue, 30, 100, sim.Order{})
	f.unit(f.bear(t, "swarm-missiles", 600)).Give(sim.Order{Orders: sim.Attack, Subject: other})
	require.True(t, f.until(15, func() bool {
		require.Nil(t, f.State.Hunter(f.Me()))
		return f.hurt(other)
	}))
}
