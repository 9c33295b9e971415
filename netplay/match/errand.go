package match

import (
	"slices"

	"voxelstrike/netplay"
	"voxelstrike/sim/sortie"
)

// errand is a guest's way into one round: from the host's load, through making the game, to a seat in it.
type errand struct {
	load
	// making is one job at most, however often the host asks. It is for this load unless it is outdated.
	making   job[*Round]
	outdated bool
	// One of these follows from the job.
	round   *Round
	trouble string
}

func (e *errand) replace(l load) { *e = errand{load: l, making: e.making, outdated: true} }

func (g *Guest) hearLoad(l load) error {
	if e := &g.errand; l.Ticket != e.Ticket {
		e.replace(l)
		g.stale = true
	} else if e.round != nil || e.trouble != "" {
		g.answerLoad()
	}
	return nil
}

func (g *Guest) answerLoad() {
	if g.link != nil && g.welcomed {
		send(g.link, kindLoaded, loaded{g.errand.Ticket, g.errand.round == nil})
	}
}

func (g *Guest) attendErrand() {
	e := &g.errand
	if made, done := e.making.collect(); done && !e.outdated {
		if e.round = made.value; made.err != nil {
			e.trouble = Plain("You cannot play this round: "+made.err.Error(), maxNotice)
			g.notice(e.trouble)
		}
		g.answerLoad()
	}
	if offer := e.Offer; offer != nil && e.making == nil {
		e.Offer, e.outdated = nil, false
		e.making = startJob(g.options.Aside, func() (*Round, error) { return g.makeRound(offer) })
	}
	if r := e.round; r != nil && !r.shown {
		if err := r.prepare(); err != nil {
			g.end(senseless(err))
		}
	}
}

func (g *Guest) makeRound(offer *sortie.Offer) (*Round, error) {
	accepted, err := offer.Accept(slices.Concat(g.options.Maps, g.leads.mapFolders())...)
	if err != nil {
		return nil, err
	}
	game, err := accepted.Start()
	if err != nil {
		return nil, err
	}
	return &Round{Sortie: accepted, guest: g, game: game}, nil
}

func (g *Guest) hearSeat(s seat) error {
	r := g.errand.round
	if r == nil || !playerOrSpectator(s.Player) || r.shown && s.Player != r.player {
		return ErrMalformed
	}
	if !r.shown {
		r.player = s.Player
	}
	r.inbox.clear()
	r.link, r.seat = g.link, &netplay.Seat{Player: s.Player, Round: s.Round, Cautious: g.options.Cautious, Desynced: g.reportDesync}
	return nil
}
