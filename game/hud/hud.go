// Package hud lays the instruments, markers and notices over a frame.
package hud

import (
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

var (
	ink      = scene.Colour{R: 240, G: 248, B: 255, A: 255}
	dim      = scene.Colour{R: 240, G: 248, B: 255, A: 190}
	amber    = scene.Colour{R: 255, G: 190, B: 60, A: 255}
	hostile  = scene.Colour{R: 255, G: 80, B: 60, A: 255}
	friendly = scene.Colour{R: 110, G: 205, B: 255, A: 255}
	shade    = scene.Colour{R: 8, G: 12, B: 18, A: 170}

	faultPanel = scene.Colour{R: 120, G: 10, B: 10, A: 255}
)

// Status is what the HUD shows that is no part of the game.
type Status struct {
	Paused bool
	Help   bool   // show the keys for the first few seconds
	Pad    bool   // name the pad's buttons instead
	Fault  string // a shader that would not compile
}

// HUD is one player's.
type HUD struct {
	sheet
	stage     *stage.Stage
	catalogue *catalogue.Catalogue
	player    sim.PlayerID

	// The ticks until which the player is shown that they hit, and that they were hit.
	hitUntil, hurtUntil sim.Tick
	levers              float32 // drawn so far in this frame
}

// New returns the HUD for the player whose view a stage shows.
func New(s *stage.Stage, definitions *catalogue.Catalogue, player sim.PlayerID) *HUD {
	return &HUD{stage: s, catalogue: definitions, player: player}
}

// Draw adds the HUD to a frame that the stage has built.
func (h *HUD) Draw(f *scene.Frame, width, height int, status Status) {
	h.begin(f, width, height)
	state := &h.stage.Snapshot.Now
	h.noteHits(state.Players[h.player].Unit)
	if u := state.PlayerUnit(h.player); u != nil {
		h.drawMarkers(u)
		h.drawReticle(u)
		h.drawFlight(u)
		h.drawCompass()
		h.drawHull(u)
		h.drawStores(u, status.Pad)
		h.drawClass(u)
		h.drawImpacts(u)
		h.drawLock(u)
		h.drawThreat(u)
		if h.stage.View == input.Gunsight {
			h.drawGraticule()
		}
	} else {
		h.text("DESTROYED").print(0, -120, 44, centred, hostile)
	}
	h.text("KILLS ").number(float64(state.Players[h.player].Kills)).print(h.right-margin, margin-h.bottom, 18, right, ink)
	h.drawNotices(status)
}

const (
	margin     = 32
	flashTicks = 14
)

func (h *HUD) noteHits(own sim.UnitID) {
	for _, e := range h.stage.Snapshot.Events {
		switch {
		case e.Damage > 0 && e.Shooter == own:
			h.hitUntil = e.Tick + flashTicks
		case e.Damage > 0 && e.Victim == own:
			h.hurtUntil = e.Tick + 2*flashTicks
		}
	}
}

// flash falls from 1 to 0 as a tick draws near.
func (h *HUD) flash(until sim.Tick) float32 {
	return max(float32(until-h.stage.Snapshot.Now.Tick)/flashTicks, 0)
}
