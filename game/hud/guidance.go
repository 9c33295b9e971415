package hud

import (
	"voxelstrike/game/canvas"
	"voxelstrike/game/stage"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// drawGuidance shows what the player's unlocked missiles are about, whom their side has marked, and whom they mend.
func (h *HUD) drawGuidance() {
	for i := range h.state.Ordnance {
		o := &h.state.Ordnance[i]
		if seeker := h.catalogue.Weapons[o.Weapon].Seeker; seeker != nil && o.ID.Shooter() == h.own.ID {
			h.drawErrand(o, seeker)
		}
	}
	for i := range h.contacts.all {
		if u := h.contacts.all[i].unit; h.contacts.all[i].hostile && h.state.Marked(u) {
			centre, _ := h.centre(u)
			if at, seen := h.locate(centre); seen {
				h.Diamond(at, 19, 1.5, canvas.Amber)
			}
		}
	}
	for slot := range h.vehicle(h.own).Mounts {
		if friend := h.state.Unit(h.own.Mounts[slot].Touched); friend != nil && friend.Team == h.own.Team && friend != h.own {
			_, crown := h.centre(friend)
			if at, seen := h.locate(crown); seen {
				h.Bar(canvas.Around(at.Sub(point{0, 2 * markerLift}), 44, 4), share(friend.Health, int32(h.vehicle(friend).Health)), canvas.Good)
			}
		}
	}
}

// drawErrand rings the prey that a missile has picked, or the place that it is bound for, or the missile itself while
// it follows the reticle.
func (h *HUD) drawErrand(o *sim.Ordnance, seeker *catalogue.Seeker) {
	place, colour := o.Goal, canvas.Amber
	switch {
	case seeker.Picks() && o.Target != sim.NoUnit:
		colour = canvas.Hostile
	case seeker.Guidance == catalogue.ByReticle:
		place = o.Position
	case seeker.Guidance != catalogue.ToPlace && seeker.Guidance != catalogue.ByLoitering:
		return
	}
	if at, seen := h.locate(stage.Vector(place)); seen {
		h.Circle(at, 11, 1.5, colour)
	}
}
