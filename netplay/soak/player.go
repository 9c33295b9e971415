package soak

import (
	"time"

	"voxelstrike/netplay"
	"voxelstrike/netplay/simnet"
	"voxelstrike/sim"
	"voxelstrike/sim/ace"
	"voxelstrike/sim/pilot"
)

// player is a scripted pilot at a client, and all that is counted of them.
type player struct {
	client    *netplay.Client
	peer      *netplay.Peer
	near, far *simnet.Link
	pilot     ace.Pilot
	// Its next tick is due then, by a clock that runs at its own pace.
	due  time.Duration
	pace float64

	input           pilot.Input
	payload         int
	desyncs         []string
	compared        int
	lastCompared    sim.Tick
	events, revoked int
	// These have an entry for each rollback.
	times  []time.Duration
	depths []sim.Tick
}

func (m *match) seat(game *sim.Game, id sim.PlayerID, plan Plan) *player {
	const drift = 0.001 // ten times that of a poor crystal
	p := &player{pilot: ace.Pilot{Player: id}, pace: 1 + drift*float64(int(id)%3-1)}
	p.near, p.far = m.network.Connect(plan.Line)
	p.client = netplay.NewClient(game, p.near, netplay.Seat{
		Player: id, Cautious: int(id) >= plan.Predicting, Desynced: func(report string) { p.desyncs = append(p.desyncs, report) },
	})
	p.peer = m.server.Attach(p.far, id)
	vehicles := plan.Sortie.Vehicles()
	vehicle := vehicles[int(id/2)%len(vehicles)]
	m.server.Order(id, sim.JoinAs(sim.Team(id%2), vehicle))
	return p
}

// play takes the ticks that are due. It holds the confirmed state to the server's whole hash, beside the client's own checks.
func (p *player) play(now time.Duration, hashes []uint64) error {
	if err := drain(p.near, p.client.Hear); err != nil {
		return err
	}
	for ; p.due <= now; p.due += time.Duration(p.pace * float64(p.client.Period())) {
		if err := p.advance(); err != nil {
			return err
		}
	}
	if state := p.client.Confirmed(); p.client.Ready() && state.Tick > p.lastCompared && hashes[state.Tick] != 0 {
		if p.compared, p.lastCompared = p.compared+1, state.Tick; state.Hash() != hashes[state.Tick] && len(p.desyncs) == 0 {
			p.desyncs = append(p.desyncs, "A confirmed state differs from the server's.")
		}
	}
	return nil
}

func (p *player) advance() error {
	var control sim.Control
	if game := p.client.Game(); int(p.pilot.Player) < len(game.State.Players) {
		control = p.pilot.Control(game)
	}
	p.input, p.payload = control.Input, p.payload+netplay.ControlBytes(p.input, control)

	depth, start := p.client.Behind()+1, time.Now()
	news, err := p.client.Advance(control)
	if news.Corrected != nil {
		p.times, p.depths = append(p.times, time.Since(start)), append(p.depths, depth)
	}
	p.events, p.revoked = p.events+len(news.Events), p.revoked+len(news.Revoked)
	return err
}
