package match

import (
	"cmp"

	"voxelstrike/netplay"
	"voxelstrike/netplay/ration"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// snapshotRate is how often one member is let into a round. One who asks sooner waits.
var snapshotRate = ration.Rate{Burst: 4, Count: 1, Period: 3 * second}

// place is a member's part in the round under way.
type place struct {
	// ticket is that of the last load that they were sent.
	ticket uint32
	answer answer
	// entered says that they have had a seat on this ticket, and away that their player has left the game to wait for them.
	entered, away bool
	peer          *netplay.Peer
}

type answer uint8

const (
	isLoading answer = iota
	hasLoaded
	cannotLoad
)

func (p *place) detach() {
	if p.peer != nil {
		p.peer.Detach()
	}
	p.peer, p.answer = nil, isLoading
}

// summon has a member drop whatever game they have, and make that of the round, if there is one.
func (h *Host) summon(m *member) {
	h.tickets++
	m.ticket, m.answer = h.tickets, isLoading
	h.remind(m)
}

func (h *Host) summonAll() {
	for _, m := range h.members {
		h.summon(m)
	}
}

// remind sends a member's load again.
func (h *Host) remind(m *member) {
	l := load{Ticket: m.ticket}
	if h.round != nil {
		l.Offer = h.round.offer
	}
	send(m, kindLoad, l)
}

func (h *Host) hearLoaded(m *member, l loaded) {
	switch {
	case l.Ticket != m.ticket || m.answer != isLoading || h.round == nil || h.round.offer == nil:
	case l.Failed:
		m.answer = cannotLoad
		h.report(m, "cannot load this round")
	default:
		m.answer = hasLoaded
	}
}

// usher is the one way into a round: at its start, late, again after a lost connection, or to watch.
func (h *Host) usher(m *member) {
	if m.answer != hasLoaded || m.peer != nil || !m.snapshots.Spend(snapshotRate, h.now) {
		return
	}
	r := h.round
	switch vehicle := h.vehicleFor(m); {
	case m.away:
		r.server.Order(m.Player, sim.RejoinAs(h.teamOf(m), vehicle))
	case m.plays() && m.Player == netplay.Spectator:
		m.Player = h.freePlayer()
		r.server.Order(m.Player, sim.JoinAs(h.teamOf(m), vehicle))
	}
	send(m, kindSeat, seat{r.number, m.Player})
	m.peer, m.entered, m.away, h.stale = r.server.Attach(m, m.Player), true, false, true
}

// vehicleFor is what a member chose, or else the sortie's own, or else the first that it allows.
func (h *Host) vehicleFor(m *member) catalogue.VehicleID {
	id, err := h.round.game.Catalogue.Choose(cmp.Or(h.vehicleOf(m), h.round.sortie.Vehicle))
	if allowed := h.round.sortie.Vehicles(); err != nil && len(allowed) > 0 {
		return allowed[0]
	}
	return id
}

func (h *Host) freePlayer() (id sim.PlayerID) {
	for h.find(func(m *member) bool { return m.Player == id }) != nil {
		id++
	}
	return id
}

// standDown takes a member's player out of the game, where it would only be a target, and keeps its slot and its score.
func (h *Host) standDown(m *member) {
	if m.Player != netplay.Spectator && !m.away {
		h.round.server.Order(m.Player, sim.Command{Kind: sim.Leave})
		m.away = true
	}
}

func (h *Host) unseat(m *member) {
	h.standDown(m)
	m.detach()
	m.Player, m.entered, m.away = netplay.Spectator, false, false
}
