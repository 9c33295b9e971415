package conquest_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/conquest"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world/terrain"
)

// friend is a tank of the player's side that the computer drives.
func (w war) friend() sim.UnitID {
	return w.State.Units[slices.IndexFunc(w.State.Units, func(u sim.Unit) bool {
		return u.Team == sim.Blue && u.Holder == 0 && u.Vehicle == simtest.Vehicle("bulwark")
	})].ID
}

func (w war) possess(id sim.UnitID) {
	w.Play(sim.Control{Command: sim.Command{Kind: sim.Possess, Target: uint32(id)}})
}

func (w war) respawn(site uint32, vehicle catalogue.VehicleID) {
	w.RemoveUnits(func(u *sim.Unit) bool { return u.Holder == 1 })
	w.Play(sim.Control{Command: sim.Command{Kind: sim.Respawn, Vehicle: vehicle, Target: site}})
}

func (w war) nearestEnemy() (distance float64) {
	distance = 1e9
	for _, u := range w.State.Units {
		if u.Team == sim.Red && u.Alive() {
			distance = min(distance, metres(u.Position, w.Me().Position))
		}
	}
	return distance
}

func TestAPlayerStepsIntoAFriendAndTheComputerTakesOverTheUnitLeft(t *testing.T) {
	w := onPlain(t, "jackal")
	left, friend := *w.Me(), w.friend()
	w.possess(friend)
	require.Equal(t, friend, w.Me().ID)
	w.Hold(8*second, simtest.HandsOff)
	assert.Less(t, w.Speed(), 2.0, "the computer has let go of the tank")
	assert.Zero(t, w.State.Unit(left.ID).Holder)
	assert.Greater(t, metres(w.State.Unit(left.ID).Position, left.Position), 30.0)
}

func TestOnlyALivingFriendThatNobodyHoldsCanBePossessed(t *testing.T) {
	w := onPlain(t, "kestrel")
	own, wreck := w.Me().ID, w.friend()
	w.State.Unit(wreck).Health = 0
	partner := w.State.Players[conquest.Join(w.Game, sim.Blue, simtest.Vehicle("gnat"))].Unit
	for _, id := range []sim.UnitID{wreck, partner, w.post(8, "bulwark", sim.Red, 0), w.post(2, "marksman", sim.Blue, 0), sim.NoUnit, own, 1<<32 - 1} {
		w.possess(id)
		assert.Equal(t, own, w.Me().ID, "unit %x", id)
		assert.EqualValues(t, 1, w.Me().Holder)
	}
}

func TestAKillIsCreditedToWhoeverHoldsTheUnit(t *testing.T) {
	w := alone(t)
	w.Mind = nil
	w.RemoveUnits(func(*sim.Unit) bool { return true }) // a dead player may possess too
	tank, victim := w.post(2, "bulwark", sim.Blue, 0), w.post(2, "jackal", sim.Red, 100)
	w.possess(tank)
	w.Shoot(12*second, pilot.FirePrimary, w.HullOf(victim))
	require.False(t, w.State.Unit(victim).Alive())
	assert.Contains(t, w.report().Tally, sim.Tally{Label: "Enemies destroyed", Count: 1, Points: 100})
}

func TestEveryBerthAndVehicleOnOfferComesBackNearTheEnemy(t *testing.T) {
	const rifleRangeM = 250
	for _, name := range []string{"frontier", "halo"} {
		source, err := terrain.Open(name, 1)
		require.NoError(t, err)
		w := start(t, source, sim.Setup{Seed: 1})
		w.Hold(second, simtest.HandsOff)
		r := w.report()
		require.Len(t, r.Berths, middle)
		require.Equal(t, simtest.Vehicle("kestrel"), r.Vehicles[0])
		assert.Equal(t, name == "halo", slices.Contains(r.Vehicles, simtest.Vehicle("marlin")), "ships on %s", name)
		for _, vehicle := range r.Vehicles {
			for _, berth := range []sim.Berth{r.Berths[0], r.Berths[middle-1]} {
				w.respawn(berth.Site, vehicle)
				spec := w.Vehicle(w.Me())
				require.Equal(t, vehicle, w.Me().Vehicle, "%s on %s", w.Catalogue.Vehicles[vehicle].Key, name)
				assert.Less(t, w.nearestEnemy(), rifleRangeM+25*simtest.Float(spec.TopSpeed), "%s on %s", spec.Key, name)
				assert.Greater(t, w.nearestEnemy(), 50.0)
			}
		}
	}
}

func TestTheBerthChoosesTheSideThatThePlayerComesFrom(t *testing.T) {
	w := alone(t)
	w.post(middle, "bulwark", sim.Red, 0)
	w.truce(1)
	for _, base := range []int{4, 5} {
		w.respawn(uint32(base+1), simtest.Vehicle("bulwark"))
		assert.Less(t, metres(w.Me().Position, w.base(base).Position), metres(w.Me().Position, w.base(9-base).Position)-200)
	}
}

func TestSixteenPlayersMayAskForAnything(t *testing.T) {
	w := onPlain(t, "kestrel")
	for i := range sim.MaxPlayers - 1 {
		conquest.Join(w.Game, sim.Team(i%2), catalogue.VehicleID(i))
	}
	var opening sim.State
	opening.CopyFrom(&w.State)
	rapid.Check(t, func(t *rapid.T) {
		w.Restore(&opening)
		controls := make([]sim.Control, sim.MaxPlayers)
		for range 4 {
			doomed := sim.PlayerID(rapid.IntRange(1, sim.MaxPlayers).Draw(t, "doomed"))
			w.RemoveUnits(func(u *sim.Unit) bool { return u.Holder == doomed })
			for i := range controls {
				controls[i].Command = sim.Command{
					Kind: sim.CommandKind(rapid.IntRange(0, 4).Draw(t, "kind")), Vehicle: catalogue.VehicleID(rapid.Byte().Draw(t, "vehicle")),
					Target: rapid.OneOf(rapid.Uint32Range(0, 60), rapid.Uint32()).Draw(t, "target"),
				}
			}
			w.Step(controls)
			if controls[doomed-1].Command.Kind == sim.Respawn {
				require.NotNil(t, w.State.PlayerUnit(doomed-1))
			}
		}
		for _, u := range w.State.Units {
			if id, held := u.Player(); held && u.Alive() {
				require.Equal(t, u.ID, w.State.Players[id].Unit)
				require.Equal(t, u.Team, w.State.Players[id].Team)
				require.Less(t, u.Position.Length(), fixed.Int(20_000))
			}
		}
	})
}
