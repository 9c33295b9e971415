package main

import (
	"math/bits"

	"voxelstrike/fixed"
	"voxelstrike/sim"
)

// conductWatch judges the computer's pilots from the outside. Of their minds it reads only the name of the plan;
// it is the kernel that notes a wound.
type conductWatch struct {
	units map[sim.UnitID]*record
	// unseenShots counts those that had no target in front, in range and in clear sight.
	unseenShots int
}

type record struct {
	// plans has a bit for each that it has held.
	plans uint8
	// flies says that it has been an aircraft, hit that an enemy has hurt it, and crashed that no weapon ended it.
	flies, hit, crashed bool
}

func (w *conductWatch) observe(g *sim.Game, events []sim.Event) {
	if w.units == nil {
		w.units = map[sim.UnitID]*record{}
	}
	for i := range g.State.Units {
		u := &g.State.Units[i]
		if w.units[u.ID] == nil {
			w.units[u.ID] = new(record)
		}
		if r := w.units[u.ID]; u.Alive() {
			r.plans, r.flies, r.hit = r.plans|1<<u.Driver.Plan, r.flies || g.Vehicle(u).Flies(), u.Driver.Stung != 0
		}
	}
	for i := range events {
		switch e := &events[i]; {
		case e.Kind == sim.Destroyed && e.Weapon == nil:
			w.units[e.Victim].crashed = g.Vehicle(g.State.Unit(e.Victim)).Flies()
		case e.Kind == sim.Fired && e.Weapon.Aimed() && !fair(g, g.State.Unit(e.Shooter)):
			w.unseenShots++
		}
	}
}

// fair reports whether a unit that has just fired has an enemy in front of it, in range and in clear sight. One that
// died in the same tick has lost its aim, and is judged by every enemy's place.
func fair(g *sim.Game, shooter *sim.Unit) bool {
	const inFront = fixed.One * 7 / 10 // the cosine of 45 degrees
	for i := range g.State.Units {
		target := &g.State.Units[i]
		if target.Team == shooter.Team || shooter.Alive() && target.ID != shooter.Aim.Unit {
			continue
		}
		eye := g.Eye(shooter)
		line := g.Eye(target).Sub(eye)
		ahead := !shooter.Alive() || g.Centre(target).Sub(g.SightPoint(shooter)).Unit().Dot(shooter.Input.Direction()) > inFront
		if _, blocked := g.Land.Trace(eye, eye.Add(line)); !blocked && ahead && line.Length() < g.Vehicle(shooter).Reach*11/10 && !g.Screened(eye, eye.Add(line)) {
			return true
		}
	}
	return false
}

// tally adds what was seen to a report.
func (w *conductWatch) tally(r *report) {
	plans := 0
	for _, unit := range w.units {
		plans += bits.OnesCount8(unit.plans)
		if unit.flies {
			r.Aircraft++
		}
		if unit.crashed && !unit.hit {
			r.LostUnhit++
		}
	}
	r.Units, r.UnseenShots, r.PlansPerUnit = len(w.units), w.unseenShots, float64(plans)/float64(max(len(w.units), 1))
}

// winner names the team that has more left, counting each unit as the share of its health that it has.
func winner(g *sim.Game) string {
	var lead fixed.Num
	for i := range g.State.Units {
		u := &g.State.Units[i]
		share := fixed.Ratio(int(u.Health), int(g.Vehicle(u).Health))
		if u.Team == sim.Red {
			share = -share
		}
		lead += share
	}
	return [...]string{"red", "none", "blue"}[1+lead.Clamp(-1, 1)]
}
