package hud

import (
	"voxelstrike/game/canvas"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/netplay"
	"voxelstrike/sim"
)

// takeViewpoint finds whose view the stage shows. One who has no unit yet, or is no player of the game, is where the
// unit that the camera follows is, and a spectator is on that unit's side.
func (h *HUD) takeViewpoint() {
	h.player, h.own, h.viewer = h.stage.Player(), nil, sim.Player{}
	seated := int(h.player) < len(h.state.Players)
	if seated {
		h.own, h.viewer = h.state.PlayerUnit(h.player), h.state.Players[h.player]
	}
	if subject := h.state.Unit(h.stage.Subject()); subject != nil && h.viewer.Unit == sim.NoUnit {
		if h.viewer.Position = subject.Position; !seated {
			h.viewer.Team = subject.Team
		}
	}
	if h.match != nil && !h.spectating() && !h.viewer.Present {
		h.viewer.Team = h.match.Self().Team
	}
}

func (h *HUD) spectating() bool { return h.self == netplay.Spectator || h.player != h.self }

// nameOf is that of the player who holds a unit in a match. The computer's units have none.
func (h *HUD) nameOf(u *sim.Unit) string {
	if player, held := u.Player(); held {
		return h.playerName(player)
	}
	return ""
}

func (h *HUD) playerName(player sim.PlayerID) string {
	if h.match == nil {
		return ""
	}
	member, _ := h.match.Seated(player)
	return member.Name
}

// drawNames marks the players in the picture, the nearest first, before any of the computer's units.
func (h *HUD) drawNames() {
	for c := range h.contacts.nearestFirst {
		if c.name == "" || c.unit.ID == h.targeting.shown {
			continue
		}
		_, crown := h.centre(c.unit)
		at, seen := h.locate(crown)
		if at[1] -= markerLift; !seen || !h.tryMark(at, 2*markerRadius+1) {
			continue
		}
		h.Opacity = min(0.35+at.Len()/40, 1) // never in the way of the aim
		h.symbol(at, markerRadius, c.hostile, c.flies)
		h.Opacity = 1
		above := at.Sub(point{0, markerRadius + 10})
		h.Add(c.name)
		h.labelOnEither(above, above.Sub(point{0, 18}), tag.Sized(13).In(teamColour(c.unit.Team)))
	}
}

// drawPlayerBlips marks players larger than the computer's units, with a white rim. A friend who is out of range stays
// at the edge, to be found.
func (h *HUD) drawPlayerBlips(p *plan, radius float32) {
	for c := range h.contacts.nearestFirst {
		if c.name == "" {
			continue
		}
		at, inside := p.locate(c.place, radius+5)
		if !inside && c.hostile {
			continue
		}
		h.outline(at, radius+4, 1.4, c.hostile, canvas.Ink)
		h.outline(at, radius+0.6, canvas.Filled, c.hostile, teamColour(c.unit.Team))
		if !p.round {
			h.claim(canvas.Around(at, 2*radius, 2*radius))
		}
	}
}

// namePlayers labels their blips on the map.
func (h *HUD) namePlayers(p *plan) {
	for c := range h.contacts.nearestFirst {
		if at, inside := p.locate(stage.Vector(c.unit.Position), mapBlipRadius+5); c.name != "" && (inside || !c.hostile) {
			h.labelOnMap(p, at, mapBlipRadius+13, c.name, teamColour(c.unit.Team))
		}
	}
}

// drawWatching says whom a spectator follows and how to change that, and gives the room above it.
func (h *HUD) drawWatching(bottom float32) float32 {
	const height, size, gap = 46, 14, 14
	whom, style := h.playerName(h.player), figure.Sized(18).In(legible(teamColour(h.team()))).Aligned(canvas.Centred)
	if whom == "" {
		whom, style.Colour = "The action", canvas.Ink
	}
	previous, next := h.controls.Label(input.WatchPrevious), h.controls.Label(input.WatchNext)
	if h.controls.PadInUse() { // which has no button to spare, so its triggers do it
		previous, next = h.controls.Label(input.Secondary), h.controls.Label(input.Primary)
	}
	keys := max(canvas.CapWidth(previous, size), canvas.CapWidth(next, size)) + 2*gap + padding
	width := min(max(style.Width(whom), 120), h.passageWidth()-2*keys)
	r := canvas.Rect{Left: -width/2 - keys, Top: bottom - height, Right: width/2 + keys, Bottom: bottom}
	h.plate(r)
	h.Text(0, r.Top+12, "WATCHING", caption.Aligned(canvas.Centred))
	h.Fit(0, r.Top+31, width, whom, style)
	y := r.Centre()[1]
	h.Text(r.Left+padding, y-2, "‹", style.In(canvas.Dim))
	h.Cap(r.Left+2*padding, y, previous, size, canvas.Left)
	h.Cap(r.Right-2*padding, y, next, size, canvas.Right)
	h.Text(r.Right-padding, y-2, "›", style.In(canvas.Dim))
	return r.Top - padding/2
}
