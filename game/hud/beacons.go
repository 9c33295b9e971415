package hud

import (
	"math"
	"slices"
	"unicode/utf8"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/fixed"
	"voxelstrike/game/canvas"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim"
)

const (
	mostBeacons  = 256 // that are marked in the picture and on the radar
	beaconRadius = 10
)

// beaconOn reports whether a beacon marks a unit, which then needs no marker.
func (h *HUD) beaconOn(id sim.UnitID) bool {
	for i := range h.report.Beacons {
		if h.report.Beacons[i].Unit == id {
			return true
		}
	}
	return false
}

// wanted reports whether a beacon is somewhere that the player is needed: anything but a quiet base of their own.
func (h *HUD) wanted(b *sim.Beacon) bool {
	return b.Kind != sim.Base || b.Neutral || b.Team != h.team() || underWay(b)
}

func underWay(b *sim.Beacon) bool { return b.Share > 0 && b.Share < fixed.One }

func (h *HUD) beaconPlace(b *sim.Beacon) mgl64.Vec3 {
	u := h.state.Unit(b.Unit)
	if u == nil {
		return stage.Vector(b.Position)
	}
	if deck := h.vehicle(u).Deck; deck != nil && b.Kind == sim.LandAt { // the masthead would draw a pilot's aim to the sky
		return h.stage.Position(u).Add(mgl64.Vec3{0, stage.Float(deck.Slab.Max.Y), 0})
	}
	_, crown := h.centre(u)
	return crown
}

func (h *HUD) beaconColour(b *sim.Beacon) scene.Colour {
	switch {
	case b.Kind == sim.Base && !b.Neutral:
		return teamColour(b.Team)
	case b.Kind == sim.Base || b.Optional:
		return canvas.Ink
	case b.Kind == sim.Protect:
		return canvas.Good
	}
	return canvas.Amber
}

// drawBeacons marks the beacons from the nearest, and points to the first few that are out of sight.
func (h *HUD) drawBeacons() {
	const mostArrows, mostLabels, mostBases, nearReticle = 2, 3, 3, 70
	arrows, labels, bases := 0, 0, 0
	for b := range h.nearestBeacons {
		place, style := h.beaconPlace(b), tag.In(h.beaconColour(b))
		at, seen := h.locate(place)
		at[1] -= beaconRadius + 6
		if b.Kind == sim.Base && h.wanted(b) {
			bases++
		}
		switch {
		case b.Kind == sim.Base && bases > mostBases: // the map has the rest
		case b.Unit != sim.NoUnit && (b.Unit == h.targeting.shown || b.Unit == h.own.ID):
		case seen && h.tryMark(at, 2*beaconRadius+4):
			h.Opacity = min(0.35+at.Len()/50, 1)
			h.beacon(at, beaconRadius, b)
			if h.Opacity = 1; (labels < mostLabels && h.wanted(b) || at.Len() < nearReticle) && h.labelBeacon(b, at, style) {
				labels++
			}
		case arrows < mostArrows && h.wanted(b) && (!seen || h.underPanel(at)):
			if at, way, drawn := h.edgeArrow(place, style.Colour); drawn {
				h.beacon(at.Sub(way.Mul(3)), beaconRadius-2, b)
				h.addRange(h.rangeTo(place))
				h.labelArrow(at, way, style)
			}
			arrows++
		}
	}
}

// underPanel reports whether a point is near enough the edge for a panel to hide it.
func (h *HUD) underPanel(at point) bool {
	return abs(at[0]) > h.Safe.Right-objectivesWidth || abs(at[1]) > h.Safe.Bottom-100
}

// nearestBeacons ranges over the beacons from the nearest, with those that are optional or only to be protected last.
func (h *HUD) nearestBeacons(yield func(*sim.Beacon) bool) {
	const beyondAllM = 1e5
	var room [mostBeacons]rank
	order := room[:min(len(h.report.Beacons), mostBeacons)]
	for i := range order {
		b := &h.report.Beacons[i]
		rangeM := h.rangeTo(stage.Vector(b.Position))
		if b.Optional || b.Kind == sim.Protect {
			rangeM += beyondAllM
		}
		order[i] = rankOf(rangeM, i)
	}
	slices.Sort(order)
	for _, r := range order {
		if !yield(&h.report.Beacons[r.index()]) {
			return
		}
	}
}

func (h *HUD) labelBeacon(b *sim.Beacon, at point, style canvas.Style) bool {
	if b.Label != "" {
		h.Add(b.Label).Add("  ")
	} else if u := h.state.Unit(b.Unit); u != nil {
		h.Add(h.kinds[u.Vehicle]).Add(" ")
	}
	h.addRange(h.rangeTo(stage.Vector(b.Position)))
	above := at.Sub(point{0, beaconRadius + 11})
	return h.labelOnEither(above, above.Sub(point{0, 17}), style)
}

// beacon draws a beacon's sign, and round it how far its capture or its loading has got.
func (h *HUD) beacon(at point, radius float32, b *sim.Beacon) {
	const smallestLettered = 8
	colour, letter := h.beaconColour(b), ""
	switch b.Kind {
	case sim.GoTo:
		h.Triangle(at, 1.7*radius, 1.5*radius, math.Pi, canvas.Filled, colour)
	case sim.LandAt:
		h.Circle(at, radius, canvas.Filled, colour)
		letter = "H"
	case sim.Destroy:
		h.Diamond(at, radius, 2, colour)
		h.Diamond(at, radius/2.2, canvas.Filled, h.sideColour(true))
	case sim.Protect:
		h.Circle(at, 0.8*radius, 2, colour)
		h.Circle(at, radius/3, canvas.Filled, h.sideColour(false))
	case sim.Base:
		if b.Neutral {
			h.Square(at, 0.8*radius, canvas.Filled, colour)
		} else {
			h.outline(at, 1.25*radius, canvas.Filled, b.Team != h.team(), colour)
		}
		_, size := utf8.DecodeRuneInString(b.Label)
		letter = b.Label[:size]
	}
	if radius >= smallestLettered && !h.onGauge(canvas.Around(at, radius, radius)) {
		h.Text(at[0], at[1], letter, canvas.Style{Size: 1.25 * radius, Colour: canvas.Night, Bold: true, Align: canvas.Centred, Flat: true})
	}
	if underWay(b) {
		h.Circle(at, radius+4, 2.5, canvas.Faint)
		h.Arc(at, radius+4, 0, float32(2*math.Pi*stage.Float(b.Share)), 2.5, canvas.Ink)
	}
}
