package match

import (
	"cmp"

	"voxelstrike/netplay"
	"voxelstrike/sim"
	"voxelstrike/sim/sortie"
)

const (
	// loadWait is how long slow loaders hold up a round, once somebody could play it.
	loadWait = 15 * second
	// A dedicated match starts a round gatherWait after the first arrives, and the next scoreboardPause after a verdict.
	gatherWait      = 10 * second
	scoreboardPause = 15 * second
)

// hostedRound is a round as the host has it. The offer is made first, so that the guests make their games while the host
// makes its own. The server comes last.
type hostedRound struct {
	sortie sortie.Sortie
	number uint8
	// first is the member whose vehicle player 0 is made in, until they have that player or it is vacant.
	first  *member
	vacant bool
	// vehicle is the key that the game is made with.
	vehicle string

	offering job[sortie.Offer]
	offer    *sortie.Offer
	making   job[*sim.Game]
	game     *sim.Game
	// waited counts the ticks in which it could have begun.
	waited moment
	server *netplay.Server
	report sim.Report
}

func (h *Host) startRound() {
	h.endRound()
	h.balance()
	r := &hostedRound{sortie: h.next, first: h.find((*member).plays), vehicle: h.next.Vehicle}
	anyFits := cmp.Or(r.sortie.Field, sim.Air) == sim.Air // only planes start from a field
	if r.first != nil && h.vehicleOf(r.first) != "" && anyFits {
		r.vehicle = r.first.Vehicle
	}
	h.openRound(r)
}

// made is the sortie from which everybody makes the game.
func (r *hostedRound) made() sortie.Sortie {
	s := r.sortie
	s.Vehicle = r.vehicle
	return s
}

func (h *Host) openRound(r *hostedRound) {
	if h.closed {
		return
	}
	h.rounds++
	r.number, r.offering = h.rounds, startJob(h.options.Aside, r.made().Offer)
	h.round, h.startsAt, h.stale = r, 0, true
	h.log.Info("a round is loading", "sortie", r.sortie.Title())
}

func (h *Host) endRound() {
	if h.round == nil {
		return
	}
	h.log.Info("the round is over")
	if r := h.round; r.server != nil && h.next == r.sortie {
		h.next = r.sortie.NextFront(r.game)
	}
	h.round, h.startsAt, h.stale = nil, 0, true
	for _, m := range h.members {
		m.place, m.Player, m.Ready = place{}, netplay.Spectator, false
	}
	broadcast(h, kindRoster, h.roster())
	h.summonAll()
}

func (h *Host) runRound() {
	r := h.round
	if r == nil {
		return
	}
	if err := h.makeGame(r); err != nil {
		h.giveUp(r, err)
		return
	}
	if r.server == nil && r.game != nil {
		h.begin(r)
	}
	if r.server != nil {
		for _, m := range h.members {
			h.usher(m)
		}
		r.server.Tick()
	}
}

func (h *Host) makeGame(r *hostedRound) error {
	if offered, done := r.offering.collect(); done {
		if offered.err != nil {
			return offered.err
		}
		r.offer = new(offered.value)
		h.summonAll()
		if r.game == nil {
			r.making = startJob(h.options.Aside, r.made().Start)
		}
	}
	made, done := r.making.collect()
	if done {
		r.game = made.value
	}
	return made.err
}

// giveUp ends a round whose game cannot be made, unless the fault may be the first player's choice of vehicle.
func (h *Host) giveUp(r *hostedRound, cause error) {
	if h.endRound(); r.vehicle != r.sortie.Vehicle {
		h.openRound(&hostedRound{sortie: r.sortie, vehicle: r.sortie.Vehicle})
		return
	}
	why := Plain(cause.Error(), maxNotice)
	h.log.Error("the round cannot start", "cause", why)
	for _, m := range h.members {
		if m.Leader {
			m.tell("The round cannot start: " + why)
		} else {
			m.tell("The host could not start the round.") // the cause may name the host's folders
		}
	}
}

// begin starts the server once all have loaded, or some have and the rest have been waited for.
func (h *Host) begin(r *hostedRound) {
	if h.count(func(m *member) bool { return m.answer == hasLoaded }) == 0 {
		return
	}
	loading := h.count(func(m *member) bool { return m.Connected && m.answer == isLoading })
	if r.waited++; loading > 0 && r.waited < loadWait && !r.vacant {
		return
	}
	r.server = netplay.NewServer(r.game, r.number)
	if m := r.first; m != nil && m.plays() && m.answer == hasLoaded && h.fitsFirst(m) {
		m.Player, m.entered = 0, true
	} else if !r.vacant {
		r.server.Order(0, sim.Command{Kind: sim.Leave})
	}
	h.log.Info("the round begins", "sortie", r.sortie.Title(), "tick", r.game.State.Tick)
}

// fitsFirst reports whether the player whom a game begins with is as a member would have them.
func (h *Host) fitsFirst(m *member) bool {
	chosen := h.vehicleOf(m)
	return h.teamOf(m) == sim.Blue && (chosen == h.round.vehicle || chosen == "" && h.round.vehicle == h.round.sortie.Vehicle)
}

// keepSchedule is what a dedicated match has in place of a leader.
func (h *Host) keepSchedule() {
	switch players := h.count((*member).plays); {
	case h.round != nil && h.round.server != nil && h.now%second == 0:
		h.countDown(h.round.decided(), scoreboardPause)
	case h.round != nil:
	case players > 0 && players == h.count(func(m *member) bool { return m.plays() && m.Ready }):
		h.startRound()
	default:
		h.countDown(h.count((*member).connected) > 0, gatherWait)
	}
	if h.startsAt != 0 && h.now >= h.startsAt {
		h.startRound()
	}
	h.stale = h.stale || h.startsAt != 0 && (h.startsAt-h.now)%second == 0
}

func (h *Host) countDown(running bool, wait moment) {
	switch {
	case running && h.startsAt == 0:
		h.startsAt = h.now + wait
	case !running && h.startsAt != 0:
		h.startsAt, h.stale = 0, true
	}
}

func (r *hostedRound) decided() bool {
	r.report.Clear()
	if r.game.Director != nil {
		r.game.Director.Report(&r.game.State, 0, &r.report)
	}
	return r.report.Verdict != sim.Undecided
}
