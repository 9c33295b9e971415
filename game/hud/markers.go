package hud

import (
	"math"

	"voxelstrike/game/canvas"
	"voxelstrike/game/input"
)

// However many units are spotted, the nearest get no more than these.
const (
	mostEnemies, mostFriends = 28, 10
	mostLabels               = 6
	mostArrows               = 5
	mostTries                = 160 // at finding room for a marker

	markerRadius = 6
	markerLift   = 11 // over a unit's crown
)

// marker is one that has been drawn.
type marker struct {
	*contact
	at point
}

// drawMarkers marks the nearest units in the picture, and points to the nearest enemies outside it.
func (h *HUD) drawMarkers() {
	var room [mostEnemies + mostFriends]marker
	drawn := h.markSide(room[:0], true, mostEnemies)
	h.drawArrows()
	h.labelMarkers(drawn)
	h.markSide(drawn, false, len(drawn)+mostFriends)
}

func (h *HUD) markSide(drawn []marker, hostile bool, most int) []marker {
	const fullM, faintM = 600, 4000
	tries := 0
	for c := range h.contacts.nearestFirst {
		if len(drawn) == most || tries == mostTries {
			break
		}
		if c.hostile != hostile || c.name != "" || c.unit.ID == h.targeting.shown || c.unit.ID == h.targeting.friend {
			continue
		}
		if _, seen := h.locate(c.place); !seen {
			continue
		}
		tries++
		_, crown := h.centre(c.unit)
		at, _ := h.locate(crown)
		if at[1] -= markerLift; h.tryMark(at, 2*markerRadius+1) && !h.beaconOn(c.unit.ID) {
			far := float32(min(max(c.rangeM-fullM, 0)/(faintM-fullM), 1))
			h.Opacity = min(1-0.3*far, 0.35+at.Len()/40) // never in the way of the aim
			h.symbol(at, markerRadius-2*far, c.hostile, c.flies)
			drawn = append(drawn, marker{c, at})
		}
	}
	h.Opacity = 1
	return drawn
}

// labelMarkers gives the kind and range of those nearest the player, and then of those near the reticle.
func (h *HUD) labelMarkers(drawn []marker) {
	const nearest, nearReticle = 3, 190
	labels := 0
	for i, m := range drawn {
		if labels < mostLabels && (i < nearest || m.at.Len() < nearReticle) {
			h.Add(h.kinds[m.unit.Vehicle]).Add(" ")
			if h.addRange(m.rangeM); h.label(m.at.Sub(point{0, markerRadius + 10}), tag) {
				labels++
			}
		}
	}
}

// drawArrows gives one to the nearest enemy in each direction.
func (h *HUD) drawArrows() {
	const sectors = 12
	var taken [sectors + 1]bool
	arrows, tries := 0, 0
	for c := range h.contacts.nearestFirst {
		if arrows == mostArrows || tries == mostTries {
			break
		}
		if _, seen := h.locate(c.place); seen || !c.hostile || c.unit.ID == h.targeting.shown {
			continue
		}
		tries++
		sector := &taken[int((h.turnToward(c.place)/(2*math.Pi)+0.5)*sectors)]
		if *sector || h.beaconOn(c.unit.ID) {
			continue
		}
		if at, _, drawn := h.edgeArrow(c.place, h.sideColour(true)); drawn {
			h.symbol(at, markerRadius-1, true, c.flies)
		}
		*sector, arrows = true, arrows+1
	}
}

// drawFriend offers the unit that the player may step into.
func (h *HUD) drawFriend() {
	u := h.state.Unit(h.targeting.friend)
	if u == nil {
		return
	}
	_, crown := h.centre(u)
	at, _ := h.locate(crown)
	key, kind := h.controls.Label(input.StepIn), h.kinds[u.Vehicle]
	at[1] -= markerLift
	h.claim(canvas.Around(at, 2*markerRadius, 2*markerRadius))
	h.symbol(at, markerRadius+1, false, h.vehicle(u).Flies())
	style := tag.In(legible(h.sideColour(false))).Aligned(canvas.Right)
	if r := canvas.Around(at.Sub(point{0, 20}), canvas.CapWidth(key, 13)+5+style.Width(kind), 19); h.tryClaim(r) {
		h.Cap(r.Left, r.Centre()[1], key, 13, canvas.Left)
		h.Text(r.Right, r.Centre()[1], kind, style)
	}
}
