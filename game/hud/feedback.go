package hud

import (
	"voxelstrike/game/canvas"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// feedback is what the player's shots have lately done. Each thing is shown until a tick.
type feedback struct {
	hitUntil, glanceUntil, killUntil sim.Tick
	glance                           string // why a shot did little or nothing
	killed                           string
	kills                            int // in quick succession

	unit      sim.UnitID // the player's, in the last frame
	health    int32
	hurtUntil sim.Tick
}

const (
	hitTicks    = 14
	glanceTicks = 45
	killTicks   = 2 * sim.TicksPerSecond
)

func (h *HUD) noteEvents() {
	if h.own == nil {
		return
	}
	f := &h.feedback
	hurt := f.unit == h.own.ID && h.own.Health < f.health
	if f.unit, f.health = h.own.ID, h.own.Health; hurt {
		f.hurtUntil = h.state.Tick + hitTicks
	}
	for i := range h.stage.Snapshot.Events {
		if e := &h.stage.Snapshot.Events[i]; e.Shooter == h.own.ID {
			h.noteOwnShot(e)
		} else if e.Weapon != nil {
			h.noteAttack(e, hurt)
		}
	}
}

func (h *HUD) noteOwnShot(e *sim.Event) {
	f, victim := &h.feedback, h.state.Unit(e.Victim)
	hostile := victim != nil && victim.Team != h.team()
	turned := e.Kind == sim.HitUnit && hostile && victim.Alive() && (e.Shielded || 2*e.Damage < int32(e.Weapon.Damage+e.Weapon.BlastDamage))
	switch {
	case e.Kind == sim.Destroyed && hostile:
		if e.Tick >= f.killUntil {
			f.kills = 0
		}
		f.killUntil, f.killed, f.kills, f.glanceUntil = e.Tick+killTicks, h.vehicle(victim).Name, f.kills+1, 0
	case turned && e.Shielded:
		f.glanceUntil, f.glance = e.Tick+glanceTicks, "SHIELD"
	case turned && e.Outcome == catalogue.Ricocheted:
		f.glanceUntil, f.glance = e.Tick+glanceTicks, "GLANCED OFF"
	case turned && e.Outcome == catalogue.Stopped:
		f.glanceUntil, f.glance = e.Tick+glanceTicks, "ARMOUR HELD"
	case e.Damage > 0:
		f.hitUntil, f.glanceUntil = e.Tick+hitTicks, 0
	}
}

// drawFeedback is a cross round the reticle: large and red for a kill, amber for a hit, and mere dots for a shot that
// the armour turned.
func (h *HUD) drawFeedback(at point) {
	const killFlashTicks = 30
	f := &h.feedback
	if kill := h.left(f.killUntil-killTicks+killFlashTicks, killFlashTicks); kill > 0 {
		h.spokes(at, 20-7*kill, 32-7*kill, 3.5, canvas.Faded(canvas.Hostile, 2*kill), diagonals[:]...)
	} else if hit := h.left(f.hitUntil, hitTicks); hit > 0 {
		h.spokes(at, 13, 20, 2.4, canvas.Faded(canvas.Amber, 2*hit), diagonals[:]...)
	} else if glance := h.left(f.glanceUntil-glanceTicks+hitTicks, hitTicks); glance > 0 {
		h.spokes(at, 15, 16, 3, canvas.Faded(canvas.Dim, 2*glance), diagonals[:]...)
	}
}

// drawOutcome says the same in words.
func (h *HUD) drawOutcome(y float32) {
	const fadeTicks = 20
	f, style := &h.feedback, tag.Sized(14)
	switch now := h.state.Tick; {
	case now < f.glanceUntil:
		h.Add(f.glance)
		style = tag.In(canvas.Faded(canvas.Dim, h.left(f.glanceUntil, fadeTicks)))
	case now < f.killUntil:
		if h.Add(f.killed).Add(" destroyed"); f.kills > 1 {
			h.Add("  ×").Number(float64(f.kills))
		}
		style.Colour = canvas.Faded(canvas.Ink, h.left(f.killUntil, fadeTicks))
	default:
		return
	}
	h.label(point{0, y}, style)
}
