package hud

import (
	"cmp"
	"math"

	"voxelstrike/game/canvas"
	"voxelstrike/game/stage"
	"voxelstrike/sim"
)

// targeting is which units the player is attending to.
type targeting struct {
	chosen    sim.UnitID // with the key
	goOnUntil sim.Tick   // until then, the key goes on from chosen and not from the reticle

	aimed      sim.UnitID // the enemy that was last under the reticle
	aimedUntil sim.Tick

	shown  sim.UnitID // chosen, or else what the seekers hold, or else aimed
	friend sim.UnitID // that the player may step into
}

// Target is the enemy whose name, health and range were last shown, if any.
func (h *HUD) Target() sim.UnitID { return h.targeting.shown }

// Friend is the unit that the player was last offered to step into, if any.
func (h *HUD) Friend() sim.UnitID { return h.targeting.friend }

func (h *HUD) keepTarget(next bool) {
	const lingerTicks = 2 * sim.TicksPerSecond
	t, now := &h.targeting, h.state.Tick
	if h.own == nil {
		*t = targeting{}
		return
	}
	if u := h.enemy(t.chosen); u == nil || !h.state.Spotted(u, h.team()) {
		t.chosen = sim.NoUnit
	}
	if next {
		t.chosen, t.goOnUntil = h.nextTarget(), now+lingerTicks
	}
	if h.enemy(h.own.Aim.Unit) != nil {
		t.aimed, t.aimedUntil = h.own.Aim.Unit, now+lingerTicks
	}
	switch t.friend = h.nearestFriend(); {
	case t.chosen != sim.NoUnit:
		t.shown = t.chosen
	case now < t.aimedUntil && h.enemy(t.aimed) != nil:
		t.shown = t.aimed
	default:
		t.shown = h.own.Lock.Target
	}
}

// enemy gives a unit if it is a living one of the other side.
func (h *HUD) enemy(id sim.UnitID) *sim.Unit {
	if u := h.state.Unit(id); u != nil && u.Alive() && u.Team != h.team() {
		return u
	}
	return nil
}

// offAim grows with a contact's angle from the reticle, from 0 to 2.
func (h *HUD) offAim(c *contact) float64 {
	to := h.relative(c.place)
	return 1 - to.Dot(h.lens.Forward)/max(to.Len(), 1e-6)
}

// nextTarget is the enemy nearest the reticle. Presses in quick succession work outward from it, and round again.
func (h *HUD) nextTarget() sim.UnitID {
	t, beyond := &h.targeting, math.Inf(-1)
	first := h.nearestAim(true, beyond, math.Inf(1))
	for c := range h.contacts.nearestFirst {
		if c.unit.ID == t.chosen && (h.state.Tick < t.goOnUntil || first == t.chosen) {
			beyond = h.offAim(c)
		}
	}
	if next := h.nearestAim(true, beyond, math.Inf(1)); next != sim.NoUnit {
		return next
	}
	return first
}

func (h *HUD) nearestFriend() sim.UnitID {
	const within = 0.004 // about five degrees
	if !h.report.Possession || h.spectating() {
		return sim.NoUnit
	}
	return h.nearestAim(false, math.Inf(-1), within)
}

// nearestAim is the enemy, or the friend that a player may step into, whose offAim is the least between two bounds.
func (h *HUD) nearestAim(hostile bool, above, below float64) (nearest sim.UnitID) {
	for i := range h.contacts.all {
		if c := &h.contacts.all[i]; c.hostile == hostile {
			if off := h.offAim(c); off > above && off < below && (hostile || c.unit.Holder == 0 && !h.catalogue.Vehicles[c.unit.Vehicle].EnemyOnly) {
				nearest, below = c.unit.ID, off
			}
		}
	}
	return nearest
}

// drawTarget brackets the target, with its name, health and range.
func (h *HUD) drawTarget() {
	const cardHeight = 26
	defer h.drawFriend()
	u := h.enemy(h.targeting.shown)
	if u == nil {
		return
	}
	centre, _ := h.centre(u)
	at, seen := h.locate(centre)
	if !seen {
		h.pointToTarget(u)
		return
	}
	vehicle, colour := h.vehicle(u), h.sideColour(true)
	reach := min(max(h.spanOf(stage.Float(vehicle.Radius), centre)+4, 15), 70)
	if u.ID == h.targeting.chosen {
		colour = canvas.Amber
	}
	for _, way := range diagonals {
		h.spokes(at.Add(way.Mul(reach)), 0, 7, 2, colour, point{-way[0], 0}, point{0, -way[1]})
	}
	h.drawLead(u, at)
	h.claim(canvas.Around(at, 2*reach, 2*reach))

	h.Add(cmp.Or(h.nameOf(u), vehicle.Name)).Add("  ")
	h.addRange(h.rangeTo(centre))
	card := canvas.Around(at.Sub(point{0, max(reach, 26) + cardHeight/2 + 1}), h.Measure(tag)+12, cardHeight)
	if !h.tryClaim(card) {
		if card = canvas.Around(at.Mul(2).Sub(card.Centre()), card.Width(), cardHeight); !h.tryClaim(card) {
			h.Discard()
			return
		}
	}
	h.Panel(card, 4, canvas.Faded(canvas.Night, labelOpacity))
	h.Print(at[0], card.Top+9, tag)
	h.Bar(canvas.Around(point{at[0], card.Top + 20}, card.Width()-12, 3), share(u.Health, int32(vehicle.Health)), h.sideColour(true))
}

func (h *HUD) pointToTarget(u *sim.Unit) {
	place := h.stage.Position(u)
	if at, way, drawn := h.edgeArrow(place, canvas.Amber); drawn {
		h.symbol(at, markerRadius+1, true, h.vehicle(u).Flies())
		h.Add(cmp.Or(h.nameOf(u), h.kinds[u.Vehicle])).Add(" ")
		h.addRange(h.rangeTo(place))
		h.labelArrow(at, way, tag.In(canvas.Amber))
	}
}

// drawLead marks where to aim to hit a moving target without holding the reticle on it.
func (h *HUD) drawLead(u *sim.Unit, target point) {
	const radius = 5
	aim, needed := sim.Lead(h.stage.Snapshot.Land, h.catalogue, h.own, u)
	if !needed {
		return
	}
	at, seen := h.locate(stage.Vector(aim.Sub(h.own.Position)).Add(h.contacts.from))
	if run := at.Sub(target); seen && run.Len() > 2*radius {
		h.Line(target.Add(run.Mul(0.4)), at.Sub(run.Normalize().Mul(radius)), 1, canvas.Faded(canvas.Good, 0.5))
		h.Circle(at, radius, 2, canvas.Good)
	}
}
