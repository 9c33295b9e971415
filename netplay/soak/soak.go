// Package soak plays a long match of scripted pilots over simulated lines, on a virtual clock, and counts what went wrong
// and what it cost. The same plan plays the same match.
package soak

import (
	"errors"
	"runtime"
	"sync"
	"sync/atomic"

	"voxelstrike/netplay"
	"voxelstrike/netplay/simnet"
	"voxelstrike/sim"
	"voxelstrike/sim/sortie"
)

// Plan is what to play.
type Plan struct {
	Sortie sortie.Sortie
	// The Players take the sides and the sortie's machines in turn. The first Predicting of them roll back, and the rest
	// only confirm.
	Players, Predicting int
	Line                simnet.Conditions
	Ticks               sim.Tick
}

// match is a soak under way.
type match struct {
	network simnet.Network
	server  *netplay.Server
	players []*player
	// hashes has the server's for each tick, or zero where it locked several at once.
	hashes []uint64
	units  int // the sum over the ticks of those that are alive
}

// Run plays a plan, and calls progress after each tick. It fails if anybody is refused; a desync is only counted.
func Run(plan Plan, progress func(ticks int)) (*Report, error) {
	game, err := plan.Sortie.Start()
	if err != nil {
		return nil, err
	}
	m := &match{network: simnet.Network{Seed: plan.Sortie.Seed}, server: netplay.NewServer(game, 0), hashes: make([]uint64, plan.Ticks+1)}
	for id := range sim.PlayerID(plan.Players) {
		own, err := plan.Sortie.Start()
		if err != nil {
			return nil, err
		}
		m.players = append(m.players, m.seat(own, id, plan))
	}
	for tick := range plan.Ticks {
		if err := m.pass(); err != nil {
			return nil, err
		}
		progress(int(tick + 1))
	}
	return m.report(plan), nil
}

// pass is a tick of the virtual clock. The players take theirs side by side.
func (m *match) pass() error {
	if err := m.serve(); err != nil {
		return err
	}
	var taken atomic.Int32
	var working sync.WaitGroup
	faults := make([]error, len(m.players))
	for range runtime.GOMAXPROCS(0) {
		working.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(m.players); i = int(taken.Add(1)) - 1 {
				faults[i] = m.players[i].play(m.network.Now(), m.hashes)
			}
		})
	}
	working.Wait()
	m.network.Pass(netplay.TickTime)
	return errors.Join(faults...)
}

func (m *match) serve() error {
	for _, p := range m.players {
		if err := drain(p.far, p.peer.Hear); err != nil {
			return err
		}
	}
	m.server.Tick()
	state := &m.server.Game().State
	m.hashes[state.Tick] = state.Hash()
	for i := range state.Units {
		if state.Units[i].Alive() {
			m.units++
		}
	}
	return nil
}

func drain(link netplay.Link, hear func(netplay.Packet) error) error {
	for packet, more := link.Receive(); more; packet, more = link.Receive() {
		if err := hear(packet); err != nil {
			return err
		}
	}
	return nil
}
