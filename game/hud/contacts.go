package hud

import (
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/game/canvas"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// contact is a living unit, other than the player's, that their side has spotted.
type contact struct {
	unit           *sim.Unit
	place          mgl64.Vec3 // at the latest tick
	rangeM         float64
	hostile, flies bool
	name           string // of its player, in a match
}

// contacts is all of a frame's, and where they are measured from.
type contacts struct {
	from  mgl64.Vec3
	all   []contact
	order []rank
}

// rank is the bits of a range above those of an index, so that the nearest sorts first as an integer.
type rank uint64

func rankOf(rangeM float64, index int) rank {
	return rank(math.Float32bits(float32(rangeM)))<<32 | rank(index)
}

func (r rank) index() uint32 { return uint32(r) }

func newContacts() contacts {
	const room = 1024
	return contacts{all: make([]contact, 0, room), order: make([]rank, 0, room)}
}

func (h *HUD) findContacts() {
	c, team := &h.contacts, h.team()
	c.from, c.all, c.order = stage.Vector(h.viewer.Position), c.all[:0], c.order[:0]
	if h.own != nil {
		c.from = h.stage.Position(h.own)
	}
	for i := range h.state.Units {
		if u := &h.state.Units[i]; u.Alive() && u != h.own && h.state.Spotted(u, team) {
			place := stage.Vector(u.Position)
			rangeM := h.rangeTo(place)
			c.order = append(c.order, rankOf(rangeM, len(c.all)))
			c.all = append(c.all, contact{u, place, rangeM, u.Team != team, h.vehicle(u).Flies(), h.nameOf(u)})
		}
	}
	slices.Sort(c.order)
}

// nearestFirst ranges over the contacts.
func (c *contacts) nearestFirst(yield func(*contact) bool) {
	for _, r := range c.order {
		if !yield(&c.all[r.index()]) {
			return
		}
	}
}

func (h *HUD) rangeTo(place mgl64.Vec3) float64 {
	to := place.Sub(h.contacts.from)
	return math.Sqrt(to.Dot(to))
}

// kindsOf takes the last word of each vehicle's name: a Bulwark battle tank is a TANK.
func kindsOf(definitions *catalogue.Catalogue) (kinds []string) {
	for i := range definitions.Vehicles {
		name := strings.TrimSpace(definitions.Vehicles[i].Name)
		kinds = append(kinds, strings.ToUpper(name[strings.LastIndexByte(name, ' ')+1:]))
	}
	return kinds
}

// teamColour is that of a team's livery, whoever looks. Shapes tell a friend from an enemy.
func teamColour(team sim.Team) scene.Colour {
	if team == sim.Red {
		return canvas.Hostile
	}
	return canvas.Friendly
}

// sideColour is that of the viewer's enemies, or of their friends.
func (h *HUD) sideColour(hostile bool) scene.Colour {
	if hostile == (h.team() == sim.Blue) {
		return teamColour(sim.Red)
	}
	return teamColour(sim.Blue)
}

// symbol draws a unit: an enemy is a diamond and a friend a circle, and an aircraft is hollow.
func (h *HUD) symbol(at point, radius float32, hostile, flies bool) {
	thickness := float32(canvas.Filled)
	if flies {
		thickness = min(radius/2.5, 2)
	}
	h.outline(at, radius, thickness, hostile, h.sideColour(hostile))
}

func (s *sheet) outline(at point, radius, thickness float32, hostile bool, colour scene.Colour) {
	if hostile {
		s.Diamond(at, radius, thickness, colour)
	} else {
		s.Circle(at, 0.72*radius, thickness, colour)
	}
}

// centre is the middle of a unit as it is drawn, and crown the point above that which clears it.
func (h *HUD) centre(u *sim.Unit) (centre, crown mgl64.Vec3) {
	vehicle, at := h.vehicle(u), h.stage.Position(u)
	top := 2*vehicle.Eye - vehicle.Middle // the eye is half-way from the middle to the top
	return at.Add(mgl64.Vec3{0, stage.Float(vehicle.Middle), 0}), at.Add(mgl64.Vec3{0, stage.Float(top), 0})
}
