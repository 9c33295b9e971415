package hud

import (
	"math"
	"slices"

	"voxelstrike/game/canvas"
	"voxelstrike/sim"
)

const (
	mostObituaries = 5
	obituaryTicks  = 7 * sim.TicksPerSecond
)

// obituary is a line of the kill feed. A crash has no killer.
type obituary struct {
	key            sim.EventKey
	killer, victim party
	until          sim.Tick
}

// party is a player by name, or the computer's unit by its kind.
type party struct {
	name        string
	team        sim.Team
	player, own bool
}

func (h *HUD) partyOf(id sim.UnitID) party {
	u := h.state.Unit(id)
	if u == nil {
		return party{}
	}
	if name := h.nameOf(u); name != "" {
		return party{name, u.Team, true, u.Holder-1 == h.player}
	}
	return party{name: h.kinds[u.Vehicle], team: u.Team}
}

// noteDeaths keeps those in which a player had a part, each once, and drops any that a rollback has undone.
func (h *HUD) noteDeaths() {
	snapshot := h.stage.Snapshot
	h.feed = slices.DeleteFunc(h.feed, func(o obituary) bool { return h.state.Tick >= o.until || slices.Contains(snapshot.Revoked, o.key) })
	for i := range snapshot.Events {
		e := &snapshot.Events[i]
		if e.Kind != sim.Destroyed || slices.ContainsFunc(h.feed, func(o obituary) bool { return o.key == e.EventKey }) {
			continue
		}
		o := obituary{e.EventKey, h.partyOf(e.Shooter), h.partyOf(e.Victim), h.state.Tick + obituaryTicks}
		if e.Shooter == e.Victim {
			o.killer = party{}
		}
		if o.victim.player || o.killer.player && o.victim.name != "" {
			h.feed = append(slices.Delete(h.feed, 0, max(len(h.feed)+1-mostObituaries, 0)), o)
		}
	}
}

// drawFeed lists them down the right of the picture, the latest first, for as far as there is room.
func (h *HUD) drawFeed(top float32) {
	const height, margin, signWidth = 20, 7, 22
	for _, o := range slices.Backward(h.feed) {
		room := h.sideWidth() - 2*margin - signWidth
		killer, victim := o.killer.style().Width(o.killer.name), o.victim.style().Width(o.victim.name)
		killer = min(killer, max(room/2, room-victim))
		victim = min(victim, room-killer)
		r := canvas.Rect{Left: h.Safe.Right - killer - victim - signWidth - 2*margin, Top: top, Right: h.Safe.Right, Bottom: top + height}
		if !h.tryClaim(r) {
			break
		}
		h.Opacity = h.left(o.until, sim.TicksPerSecond/2)
		if h.Panel(r, 4, canvas.Faded(canvas.Night, labelOpacity)); o.killer.own || o.victim.own {
			h.Border(r, 4, 1, canvas.Amber)
		}
		sign := point{r.Left + margin + killer + signWidth/2, r.Centre()[1]}
		if o.killer.name == "" {
			h.spokes(sign.Sub(point{3, 0}), 0, 3.5, 2, canvas.Ink, diagonals[:]...)
		} else {
			h.Fit(r.Left+margin, sign[1], killer, o.killer.name, o.killer.style())
			h.Triangle(sign, 9, 9, math.Pi/2, canvas.Filled, canvas.Ink)
		}
		h.Fit(sign[0]+signWidth/2, sign[1], victim, o.victim.name, o.victim.style())
		top = r.Bottom + 2
	}
	h.Opacity = 1
}

func (p party) style() canvas.Style {
	style := canvas.Style{Size: 12, Colour: legible(teamColour(p.team)), Flat: true}
	if p.player {
		style.Size, style.Bold = 14, true
	}
	return style
}
