package netplay_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/netplay"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world/terrain"
)

func newGame(players int) *sim.Game {
	game := sim.New(terrain.NewEndless(1), 1)
	for i := range players {
		game.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle("kestrel"), Team: sim.Team(i), X: fixed.Int(40 * i)})
	}
	return game
}

func TestLocalInputActsInTheSameTick(t *testing.T) {
	game := newGame(1)
	game.Step(nil)
	events := netplay.NewLocalMatch(game).Advance(pilot.Input{Buttons: pilot.FirePrimary})
	require.Len(t, events, 1)
	assert.Equal(t, sim.Fired, events[0].Kind)
	assert.Equal(t, sim.Tick(2), events[0].Tick)
}

func TestLocalMatchDoesNotAllocate(t *testing.T) {
	match := netplay.NewLocalMatch(newGame(1))
	skyward := pilot.Input{Buttons: pilot.FirePrimary}.Aimed(0, fixed.One)
	assert.Zero(t, testing.AllocsPerRun(1, func() {
		for range 5 * sim.TicksPerSecond {
			match.Command(sim.Command{Kind: sim.Respawn})
			match.Advance(skyward)
		}
	}))
}

func TestServerHoldsEarlyControlsAndKeepsLateCommands(t *testing.T) {
	client, link := netplay.NewPipe()
	server := netplay.NewServer(10, link)
	lock := func(want sim.Tick) sim.Control {
		server.Lock()
		locked, ok := client.Receive()
		require.True(t, ok)
		require.Equal(t, want, locked.Tick)
		return locked.Controls[0]
	}
	slow, fast := pilot.Input{Forward: 1}, pilot.Input{Forward: 2}
	first, second := sim.Command{Kind: sim.Respawn, Vehicle: 1}, sim.Command{Kind: sim.Respawn, Vehicle: 2}
	client.Send(netplay.Submission{Tick: 9, Control: sim.Control{Command: first}})
	client.Send(netplay.Submission{Tick: 10, Control: sim.Control{Input: slow, Command: second}})
	client.Send(netplay.Submission{Tick: 14, Control: sim.Control{Input: fast}})

	assert.Equal(t, sim.Control{Input: slow, Command: first}, lock(11))
	assert.Equal(t, sim.Control{Input: slow, Command: second}, lock(12))
	assert.Equal(t, sim.Control{Input: slow}, lock(13))
	assert.Equal(t, sim.Control{Input: fast}, lock(14))
}

func TestClientsAgreeHoweverTheirWorkInterleaves(t *testing.T) {
	games := []*sim.Game{newGame(2), newGame(2)}
	var start sim.State
	start.CopyFrom(&games[0].State)
	rapid.Check(t, func(t *rapid.T) {
		var clients []*netplay.Client
		var links []netplay.ServerLink
		for _, game := range games {
			game.Restore(&start)
			clientEnd, serverEnd := netplay.NewPipe()
			clients, links = append(clients, netplay.NewClient(game, clientEnd)), append(links, serverEnd)
		}
		server, locks := netplay.NewServer(0, links...), sim.Tick(0)
		anyClient := rapid.SampledFrom(clients)
		t.Repeat(map[string]func(*rapid.T){
			"submit":   func(t *rapid.T) { anyClient.Draw(t, "client").Submit(rapid.Make[pilot.Input]().Draw(t, "input")) },
			"catch up": func(t *rapid.T) { anyClient.Draw(t, "client").CatchUp() },
			"lock":     func(*rapid.T) { server.Lock(); locks++ },
		})
		for _, client := range clients {
			client.CatchUp()
		}
		require.Equal(t, locks, games[0].State.Tick)
		require.Equal(t, games[0].State.Hash(), games[1].State.Hash())
	})
}
