package hud

import (
	"cmp"
	"slices"

	"voxelstrike/game/canvas"
	"voxelstrike/game/stage"
	"voxelstrike/sim"
)

// feedback is what the player's shots have lately done. Each thing is shown until a tick.
type feedback struct {
	hitUntil, glanceUntil sim.Tick
	glance                string // why a shot did little or nothing
	hitKey, glanceKey     sim.EventKey
	kills                 []kill // in quick succession
	// marked is a ring of the latest hits, so that one which a rollback undoes and another redoes is marked once.
	marked [64]sim.EventKey
	marks  int

	unit      sim.UnitID // the player's, in the last frame
	health    int32
	hurtUntil sim.Tick
}

type kill struct {
	key   sim.EventKey
	name  string
	until sim.Tick
}

func newFeedback() feedback { return feedback{kills: make([]kill, 0, 256)} }

// revoke takes back what was shown of an event that never happened.
func (f *feedback) revoke(key sim.EventKey) {
	if key == f.hitKey {
		f.hitUntil = 0
	}
	if key == f.glanceKey {
		f.glanceUntil = 0
	}
	f.kills = slices.DeleteFunc(f.kills, func(k kill) bool { return k.key == key })
}

// latestKill is the zero kill if there is none.
func (f *feedback) latestKill() kill {
	if len(f.kills) == 0 {
		return kill{}
	}
	return f.kills[len(f.kills)-1]
}

func (f *feedback) noteKill(k kill, now sim.Tick) {
	if now >= f.latestKill().until {
		f.kills = f.kills[:0]
	}
	if !slices.ContainsFunc(f.kills, func(other kill) bool { return other.key == k.key }) {
		f.kills, f.glanceUntil = append(f.kills, k), 0
	}
}

// fresh reports whether a hit has not been marked before, and remembers it.
func (f *feedback) fresh(key sim.EventKey) bool {
	if slices.Contains(f.marked[:], key) {
		return false
	}
	f.marked[f.marks%len(f.marked)] = key
	f.marks++
	return true
}

const (
	hitTicks    = 14
	glanceTicks = 45
	killTicks   = 2 * sim.TicksPerSecond
)

func (h *HUD) noteEvents() {
	f := &h.feedback
	for _, key := range h.stage.Snapshot.Revoked {
		f.revoke(key)
	}
	if h.own == nil {
		return
	}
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

// noteOwnShot counts from now, so that a hit that is learnt of late is still marked.
func (h *HUD) noteOwnShot(e *sim.Event) {
	f, now := &h.feedback, h.state.Tick
	switch result := h.stage.Result(e, h.team()); {
	case result == stage.Killed:
		victim := h.state.Unit(e.Victim)
		f.noteKill(kill{e.EventKey, cmp.Or(h.nameOf(victim), h.vehicle(victim).Name), now + killTicks}, now)
	case result == stage.NoResult, !f.fresh(e.EventKey):
	case result == stage.Damaged:
		f.hitUntil, f.hitKey, f.glanceUntil = now+hitTicks, e.EventKey, 0
	default:
		f.glanceUntil, f.glanceKey, f.glance = now+glanceTicks, e.EventKey, glances[result]
	}
}

var glances = [...]string{stage.Shielded: "SHIELD", stage.Glanced: "GLANCED OFF", stage.Held: "ARMOUR HELD"}

// drawFeedback is a cross round the reticle: large and red for a kill, amber for a hit, and mere dots for a shot that
// the armour turned.
func (h *HUD) drawFeedback(at point) {
	const killFlashTicks = 30
	f := &h.feedback
	if kill := h.left(f.latestKill().until-killTicks+killFlashTicks, killFlashTicks); kill > 0 {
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
	switch now, killed := h.state.Tick, f.latestKill(); {
	case now < f.glanceUntil:
		h.Add(f.glance)
		style = tag.In(canvas.Faded(canvas.Dim, h.left(f.glanceUntil, fadeTicks)))
	case now < killed.until:
		if h.Add(killed.name).Add(" destroyed"); len(f.kills) > 1 {
			h.Add("  ×").Number(float64(len(f.kills)))
		}
		style.Colour = canvas.Faded(canvas.Ink, h.left(killed.until, fadeTicks))
	default:
		return
	}
	h.label(point{0, y}, style)
}
