package hud

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/game/canvas"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

const (
	mostAttackers = 8
	threatRadius  = 104 // of the ring round the reticle on which they are shown
	threatTicks   = 3 * sim.TicksPerSecond / 2
)

// attacker is an enemy that has lately fired at the player, and perhaps hit.
type attacker struct {
	unit                  sim.UnitID
	place                 mgl64.Vec3
	firingUntil, hitUntil sim.Tick
}

// noteAttack takes in another unit's shot. hurt says that the player has just lost health, perhaps to its blast.
func (h *HUD) noteAttack(e *sim.Event, hurt bool) {
	const nearlyAt = 0.9 // the cosine of an angle that spares looking for most shooters
	to := h.contacts.from.Sub(stage.Vector(e.Position))
	switch {
	case e.Kind == sim.Fired:
		if !e.Weapon.Lobbed && e.Weapon.Seeker == nil && to.Dot(stage.Vector(e.Direction)) < nearlyAt*to.Len() {
			return
		}
		if shooter := h.enemy(e.Shooter); shooter != nil && shooter.Aim.Unit == h.own.ID {
			h.attackerFor(shooter).firingUntil = e.Tick + threatTicks
		}
	case e.Victim == h.own.ID || hurt && e.Damage > 0 && to.Len() < stage.Float(e.Weapon.BlastRadius+h.vehicle(h.own).Radius):
		if shooter := h.state.Unit(e.Shooter); shooter != nil && shooter.Team != h.team() {
			h.attackerFor(shooter).hitUntil = e.Tick + threatTicks
		}
	}
}

// attackerFor finds a unit's entry, or gives it the stalest.
func (h *HUD) attackerFor(u *sim.Unit) *attacker {
	stalest := &h.attackers[0]
	for i := range h.attackers {
		a := &h.attackers[i]
		if a.unit == u.ID {
			a.place = stage.Vector(u.Position)
			return a
		}
		if max(a.firingUntil, a.hitUntil+threatTicks) < max(stalest.firingUntil, stalest.hitUntil+threatTicks) {
			stalest = a
		}
	}
	*stalest = attacker{unit: u.ID, place: stage.Vector(u.Position)}
	return stalest
}

// drawThreats rings the reticle, with up as ahead: a thin arc toward each gun that fires at the player, a thick one with a
// barb toward each that has hit, and a pair of arrows toward a missile.
func (h *HUD) drawThreats() {
	const firingRad, hitRad = 0.13, 0.24
	for _, a := range &h.attackers {
		bearing := h.needle(h.contacts.from, a.place)
		if hit := h.left(a.hitUntil, threatTicks/2); hit > 0 {
			colour := canvas.Faded(canvas.Hostile, hit)
			h.Arc(point{}, threatRadius, bearing-hitRad, bearing+hitRad, 5, colour)
			h.Triangle(canvas.Along(bearing).Mul(threatRadius+7), 14, 9, bearing, canvas.Filled, colour)
		} else if firing := h.left(a.firingUntil, threatTicks/2); firing > 0 {
			h.Arc(point{}, threatRadius, bearing-firingRad, bearing+firingRad, 2, canvas.Faded(canvas.Amber, firing))
		}
	}
	if missile := h.warnings.Missile; missile != nil {
		bearing := h.needle(h.contacts.from, stage.Vector(missile.Position))
		for _, out := range [...]float32{-28, -16} {
			h.Triangle(canvas.Along(bearing).Mul(threatRadius+out), 20, 11, bearing, canvas.Filled, canvas.Hostile)
		}
	}
}

// drawWarnings puts the worst threat above the reticle with any advice over that, and the outcome of a shot below it.
func (h *HUD) drawWarnings() {
	const alarmY, adviceY = -threatRadius - 36, -threatRadius - 66
	h.drawAlarm(alarmY)
	if advice, colour := h.advice(); advice != "" {
		at, style := point{0, adviceY}, alarm.Sized(16).In(legible(colour))
		_, _, width := h.richLine(advice, h.Safe.Width(), style)
		h.plate(canvas.Around(at, width+2*padding, 26))
		h.drawRich(at, advice, style)
	}
	h.drawOutcome(66)
}

func (h *HUD) drawAlarm(y float32) {
	const height, beatTicks = 30, 15 // two beats a second
	missile := h.warnings.Missile
	if missile == nil {
		switch {
		case h.state.Tick < h.own.Stunned:
			h.Add("STUNNED")
		case h.warnings.Painted:
			h.Add("ENEMY LOCK")
		case h.own.Afire.Holds(h.state.Tick):
			h.Add("ON FIRE")
		case h.state.Marked(h.own):
			h.Add("MARKED")
		default:
			return
		}
		h.label(point{0, y}, alarm)
		return
	}
	word, key, keyWidth, style := "MISSILE", "", float32(0), alarm.In(canvas.Ink).Aligned(canvas.Left)
	if h.catalogue.Weapons[missile.Weapon].Look == catalogue.Torpedo {
		word = "TORPEDO"
	} else if key = h.flareKey(); key != "" {
		keyWidth = canvas.CapWidth(key, 15) + padding
	}
	r := canvas.Around(point{0, y}, style.Width(word)+style.Width("  0.0 km")+keyWidth+3*padding, height)
	h.claim(r)
	h.Panel(r, 5, canvas.Faded(canvas.Hostile.Toned(0.78), 0.95-0.3*float32(h.state.Tick/beatTicks%2)))
	h.Add(word).Add("  ")
	h.addRange(h.rangeTo(stage.Vector(missile.Position))).Print(r.Left+padding, y, style)
	if key != "" {
		h.Cap(r.Right-padding, y, key, 15, canvas.Right)
	}
}

// flareKey is what drops flares, or empty if the player has none.
func (h *HUD) flareKey() string {
	mounts := h.vehicle(h.own).Mounts
	slot := slices.IndexFunc(mounts, func(m catalogue.Mount) bool { return h.catalogue.Weapons[m.Weapon].Look == catalogue.Flare })
	if slot < 0 {
		return ""
	}
	return h.controls.Label(input.Primary + input.Action(triggerOf(&mounts[slot])))
}
