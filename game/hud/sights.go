package hud

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/game/canvas"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

func (h *HUD) drawSights() {
	if h.vehicle(h.own).Class == catalogue.Planes {
		h.drawNose()
	}
	h.drawImpacts()
	h.drawActions()
	h.drawLock()
	h.drawReticle()
}

// drawReticle marks where the weapons converge, which is the middle of the picture unless the player is looking round,
// or is another whom a spectator watches.
func (h *HUD) drawReticle() {
	u, colour := h.own, canvas.Ink
	if h.enemy(u.Aim.Unit) != nil {
		colour = canvas.Hostile
	}
	if u.Mounts[catalogue.Primary].OffTarget {
		colour = canvas.Faded(colour, 0.5)
	}
	var at point
	if h.stage.Averted || h.spectating() {
		var seen bool
		if at, seen = h.locate(stage.Vector(u.Aim.Point)); !seen {
			return
		}
	}
	h.Circle(at, max(1.6, 1.3/h.UnitPx()), canvas.Filled, colour)
	h.spokes(at, 9, 20, 2, colour, point{1, 0}, point{-1, 0}, point{0, 1})
	h.drawFeedback(at)
	if u.Aim.Hit && u.Aim.Unit == sim.NoUnit && (h.stage.View == input.Gunsight || h.primary().Lobbed) {
		h.addRange(stage.Float(u.Aim.Range))
		h.label(at.Add(point{0, 38}), tag.In(canvas.Dim))
	}
}

func (h *HUD) primary() *catalogue.Weapon {
	return &h.catalogue.Weapons[h.vehicle(h.own).Mounts[catalogue.Primary].Weapon]
}

// drawScope frames the gunsight in an eyepiece, and rules it with a mark every ten milliradians.
func (h *HUD) drawScope() {
	const markRad = 0.01
	radius, beyond := h.Whole.Bottom*1.12, point{h.Whole.Right, h.Whole.Bottom}.Len()
	h.Circle(point{}, radius+beyond/2, beyond, canvas.Faded(canvas.Night, 0.88))
	h.Circle(point{}, radius-5, 1, canvas.Faint)
	apart, rule := float32(h.lens.FocalPx*markRad)/h.UnitPx(), canvas.Faded(canvas.Ink, 0.75)
	for _, way := range [...]point{{1, 0}, {-1, 0}, {0, 1}} {
		across := point{way[1], way[0]}
		h.spokes(point{}, 0.82*radius, radius, 6, canvas.Night, way)
		for mark := 2; float32(mark)*apart < min(0.5*radius, h.gaugeApart()-20); mark++ {
			half := float32(3 + 3*(1-mark%2))
			h.spokes(way.Mul(float32(mark)*apart), -half, half, 1.2, rule, across)
		}
	}
}

// drawImpacts marks where a shell or a bomb would land if it left now.
func (h *HUD) drawImpacts() {
	const heavyMM, slowSec = 75, 2
	u := h.own
	for slot, mount := range h.vehicle(u).Mounts {
		weapon := &h.catalogue.Weapons[mount.Weapon]
		wanders := weapon.Look == catalogue.Bomb || weapon.Lobbed || weapon.Bounce != nil
		if !wanders && (slot != catalogue.Primary || weapon.Calibre < heavyMM && weapon.Ranged == nil && !u.Mounts[slot].OffTarget) {
			continue
		}
		impact, lands := h.state.Impact(h.stage.Snapshot.Land, h.catalogue, u, slot)
		// The impact is that of the latest tick, and the unit is drawn a little before it.
		at, seen := h.locate(stage.Vector(impact.Point.Sub(u.Position)).Add(h.contacts.from))
		if !lands || !seen {
			continue
		}
		colour := canvas.Amber
		if h.enemy(impact.Unit) != nil {
			colour = canvas.Hostile
		}
		h.Circle(at, 7, 2, colour)
		if weapon.Look == catalogue.Bomb {
			h.spokes(at, 7, 13, 2, colour, point{1, 0}, point{-1, 0}, point{0, 1}, point{0, -1})
		}
		if sec := stage.Float(impact.Flight); sec > slowSec {
			h.Number(sec).Add(" s")
			h.label(at.Add(point{32, -16}), tag.In(colour))
		}
	}
}

// drawActions rings the reticle with an arc to the left that fills as a gun spins up or charges, and one to the right
// that fills as it heats.
func (h *HUD) drawActions() {
	const radius, spanRad, widthUnits = 38, 1.2, 3
	var windup, heat float32
	heatColour := canvas.Amber
	for slot, spec := range h.vehicle(h.own).Mounts {
		mount := &h.own.Mounts[slot]
		windup = max(windup, float32(stage.Float(mount.WindupShare(&h.catalogue.Weapons[spec.Weapon]))))
		if heat = max(heat, float32(stage.Float(mount.HeatShare()))); mount.Overheated {
			heatColour = canvas.Hostile
		}
	}
	const left, right = -(math.Pi + spanRad) / 2, (math.Pi + spanRad) / 2 // their lower ends
	if windup > 0 {
		h.Arc(point{}, radius, left, left+spanRad, 1, canvas.Faint)
		h.Arc(point{}, radius, left, left+spanRad*windup, widthUnits, canvas.Ink)
	}
	if heat > 0 {
		h.Arc(point{}, radius, right-spanRad, right, 1, canvas.Faint)
		h.Arc(point{}, radius, right-spanRad*heat, right, widthUnits, heatColour)
	}
}

// drawNose marks where a plane's nose points, which its guns cannot stray far from.
func (h *HUD) drawNose() {
	nose := scene.Widen(h.stage.Attitude(h.own).Rotate(mgl32.Vec3{0, 0, -1}))
	if at, seen := h.locate(h.frame.Camera.Position.Add(nose)); seen {
		h.spokes(at, 3, 8, hairline, canvas.Faded(canvas.Ink, at.Len()/30), diagonals[:]...)
	}
}

// drawLock closes a ring on what the seekers hold.
func (h *HUD) drawLock() {
	const radius = 24
	lock, target := h.own.Lock, h.enemy(h.own.Lock.Target)
	if target == nil {
		return
	}
	centre, _ := h.centre(target)
	switch at, seen := h.locate(centre); {
	case seen && lock.Locked():
		h.Circle(at, radius, 2.5, canvas.Hostile)
		h.Add("LOCK")
		h.label(at.Add(point{0, radius + 12}), tag.In(canvas.Hostile))
	case seen:
		built := float32(stage.Float(lock.Share()))
		h.Arc(at, radius+14*(1-built), -math.Pi*built, math.Pi*built, 2, canvas.Amber)
	}
}
