package sortie

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
)

func TestASlotKeepsItsScoreOnlyForWhoeverComesBack(t *testing.T) {
	for _, s := range everyMode(t) {
		p, vehicle := gather(t, s, simtest.Plain), s.Vehicles()[0]
		first := p.State.Players[0]
		p.order(sim.JoinAs(sim.Red, vehicle), 0)
		assert.Equal(t, first.Unit, p.State.Players[0].Unit, "a living player's Join changes nothing")
		assert.Equal(t, sim.Blue, p.State.Players[0].Team)

		p.kill(0)
		p.order(sim.Command{Kind: sim.Leave}, 0)
		p.order(sim.Command{Kind: sim.Respawn, Vehicle: vehicle}, 0)
		assert.Nil(t, p.State.PlayerUnit(0), "one who is absent is not obeyed")
		p.order(sim.RejoinAs(sim.Red, vehicle), 0)
		back := p.State.Players[0]
		assert.EqualValues(t, 1, back.Deaths)
		assert.Equal(t, s.Sided(), p.State.PlayerUnit(0).Team == sim.Red)

		p.order(sim.Command{Kind: sim.Leave}, 0)
		assert.Nil(t, p.State.Unit(back.Unit))
		p.order(sim.JoinAs(sim.Blue, vehicle), 0)
		assert.Zero(t, p.State.Players[0].Deaths)
		assert.Greater(t, p.State.Players[0].Unit, back.Unit)
	}
}

func TestAMachineWithNoPlaceIsReplaced(t *testing.T) {
	for _, s := range everyMode(t)[:4] {
		dry, wet := gather(t, s, simtest.Plain), gather(t, s, simtest.Ocean{})
		dry.order(sim.JoinAs(sim.Blue, simtest.Vehicle("marlin")), 3)
		wet.order(sim.JoinAs(sim.Blue, simtest.Vehicle("bulwark")), 3)
		assert.NotEqual(t, catalogue.Ships, dry.Vehicle(dry.State.PlayerUnit(3)).Class, s.Title())
		assert.True(t, wet.Vehicle(wet.State.PlayerUnit(3)).Flies(), s.Title())
	}
}

func TestAUnitThatWasSteppedIntoGoesBackToItsArmy(t *testing.T) {
	p := gather(t, inMode(Conquest), simtest.Plain)
	lent := p.State.Units[slices.IndexFunc(p.State.Units, func(u sim.Unit) bool { return u.Team == sim.Blue })].ID
	p.order(sim.Command{Kind: sim.Possess, Target: uint32(lent)}, 0)
	require.Equal(t, lent, p.State.Players[0].Unit)
	p.order(sim.Command{Kind: sim.Leave}, 0)
	assert.Zero(t, p.State.Unit(lent).Holder)
	assert.NotEqual(t, sim.NoDriver, p.State.Unit(lent).Driver.Orders)
}

// anyControls is a tick in which a few players ask for anything at all.
func anyControls(t *rapid.T, s *sim.State) []sim.Control {
	controls := make([]sim.Control, sim.MaxPlayers)
	for range rapid.IntRange(1, 5).Draw(t, "players") {
		c := sim.Command{
			Kind:    rapid.SampledFrom([]sim.CommandKind{sim.Join, sim.Join, sim.Leave, sim.Respawn, sim.Possess, sim.PlayOn, 200}).Draw(t, "kind"),
			Vehicle: catalogue.VehicleID(rapid.Uint8().Draw(t, "vehicle")), Target: rapid.Uint32().Draw(t, "target"),
		}
		if c.Kind == sim.Possess && len(s.Units) > 0 {
			c.Target = uint32(s.Units[len(s.Units)-1-int(c.Target%uint32(len(s.Units)))].ID)
		}
		input := pilot.Input{Forward: pilot.FullAxis, Buttons: pilot.FirePrimary}
		controls[rapid.IntRange(0, sim.MaxPlayers-1).Draw(t, "id")] = sim.Control{Input: input, Command: c}
	}
	return controls
}

// checkHolders holds that units and players agree on who holds what, and that nobody has a machine that is not offered.
func checkHolders(t *rapid.T, p *party, s Sortie) {
	offered := s.Vehicles()
	for i := range p.State.Units {
		u := &p.State.Units[i]
		require.True(t, i == 0 || p.State.Units[i-1].ID < u.ID)
		if id, held := u.Player(); held && u.Alive() {
			player := p.State.Player(id)
			require.True(t, player.Present && player.Unit == u.ID && player.Team == u.Team && (s.Sided() || u.Team == sim.Blue), "%+v holds %x", player, u.ID)
			require.Contains(t, offered, p.Catalogue.Unfolded(u.Vehicle))
		}
	}
	for id := range sim.PlayerID(sim.MaxPlayers) {
		u := p.State.PlayerUnit(id)
		require.True(t, u == nil || u.Holder == id+1)
		p.report(id)
	}
	p.report(255)
}

func TestAnyComingAndGoingKeepsTheRulesAndSurvivesARollback(t *testing.T) {
	for _, s := range everyMode(t) {
		p := gather(t, s, simtest.Plain)
		var opening, middle sim.State
		opening.CopyFrom(&p.State)
		rapid.Check(t, func(t *rapid.T) {
			p.Restore(&opening)
			var played [][]sim.Control
			for tick := range 16 {
				if id := sim.PlayerID(rapid.IntRange(0, sim.MaxPlayers-1).Draw(t, "victim")); tick <= 8 && p.State.PlayerUnit(id) != nil {
					p.State.PlayerUnit(id).Doomed, p.State.PlayerUnit(id).Immune = 1, 0
				}
				if tick == 8 {
					middle.CopyFrom(&p.State)
				}
				played = append(played, anyControls(t, &p.State))
				p.Step(played[tick])
				checkHolders(t, p, s)
			}
			require.NoError(t, p.State.Check(p.Catalogue))
			require.NoError(t, p.CheckRules(&p.State))
			want := p.State.Hash()
			p.Restore(&middle)
			for _, controls := range played[8:] {
				p.Step(controls)
			}
			require.Equal(t, want, p.State.Hash())
		})
	}
}
