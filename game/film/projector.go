package film

import (
	"math"
	"time"

	"voxelstrike/game"
	"voxelstrike/game/input"
	"voxelstrike/netplay"
	"voxelstrike/sim"
)

// Projector plays a reel as a session, to any moment on or between its ticks. The session is never started: it moves only by
// [Projector.Turn].
type Projector struct {
	Session *game.Session
	spool   spool
}

// spool is a reel as a match, which goes to the tick that is wanted whatever its player does.
type spool struct {
	alone
	reel    *Reel
	wanted  sim.Tick
	leaping bool
}

func (s *spool) Game() *sim.Game      { return s.reel.game }
func (s *spool) Player() sim.PlayerID { return s.reel.Player }

func (s *spool) Advance(sim.Control) (netplay.News, error) {
	return netplay.News{Events: s.reel.wind(s.wanted), Leapt: s.leaping}, nil
}

// Projector starts at the last tick that is not after a moment.
func (r *Reel) Projector(sec float64) *Projector {
	p := &Projector{spool: spool{reel: r, wanted: min(max(sim.Tick(sec*sim.TicksPerSecond), r.First()), r.Last())}}
	r.wind(p.spool.wanted)
	p.Session = game.NewSessionOf(&p.spool, &input.Controls{})
	return p
}

// Turn plays up to a moment, and gives the time at which a presenter must begin its frame to show that. A moment outside the
// reel is its nearer end. Going back plays the reel again from its start, and leaves the renderer the smoke that it had.
func (p *Projector) Turn(sec float64) time.Time {
	const slackTicks = 1e-6 // so that a moment which is meant to be on a tick is not just past it
	reel := p.spool.reel
	ticks := min(max(sec*sim.TicksPerSecond, float64(reel.First())), float64(reel.Last()))
	next := sim.Tick(math.Ceil(ticks - slackTicks))
	if next < p.spool.wanted {
		p.play(max(next-1, reel.First()))
	}
	for p.spool.wanted < next {
		p.play(p.spool.wanted + 1)
	}
	return time.Time{}.Add(time.Duration(math.Round(min(1+ticks-float64(next), 1) * float64(game.TickTime))))
}

// Leap readies a Turn to any moment, earlier or later, whose frame owes nothing to those before. It has the blasts of up to a
// second before it, which take that much more playing.
func (p *Projector) Leap(sec, blastsSec float64) {
	reel := p.spool.reel
	p.spool.leaping = true
	p.play(min(max(sim.Tick((sec-blastsSec)*sim.TicksPerSecond), reel.First()), reel.Last()))
	p.spool.leaping = false
}

func (p *Projector) play(tick sim.Tick) {
	p.spool.wanted = tick
	p.Session.Tick(time.Time{})
}
