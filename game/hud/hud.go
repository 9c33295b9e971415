// Package hud lays the instruments, markers and notices over a frame.
//
// The panels are drawn first and claim their room. Markers, labels and arrows then take what is left, the most urgent first.
package hud

import (
	"voxelstrike/game/canvas"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// Status is what the HUD needs to know that is no part of the game.
type Status struct {
	Mute  bool    // no subtitles
	Help  bool    // list the controls for the first seconds in each class of machine
	Scale float32 // see [canvas.Canvas]
	Fault string  // a shader that would not compile
}

// HUD is one player's.
type HUD struct {
	sheet
	stage     *stage.Stage
	catalogue *catalogue.Catalogue
	controls  *input.Controls
	player    sim.PlayerID
	kinds     []string // a word for each vehicle

	// The frame being drawn. own is nil while the player is dead.
	state    *sim.State
	report   *sim.Report
	own      *sim.Unit
	contacts contacts
	wordsTop float32 // above the subtitles and the prompt

	mapOpen, thermal bool
	mapUnitM         float64
	targeting        targeting
	feedback         feedback
	attackers        [mostAttackers]attacker
	settled          [mostObjectives]sim.Tick // when each objective was last seen undecided
	longestStreak    sim.Tick                 // that has been left, which fills its bar
	help             help
}

// New returns the HUD for the player whose view a stage shows. It takes the presses of the actions Target, Map and Thermal.
func New(s *stage.Stage, definitions *catalogue.Catalogue, player sim.PlayerID, controls *input.Controls) *HUD {
	return &HUD{
		sheet: newSheet(), stage: s, catalogue: definitions, controls: controls, player: player,
		kinds: kindsOf(definitions), contacts: newContacts(), help: help{hints: make([]Hint, 0, mostHints)},
	}
}

// Draw adds the HUD to a frame that the stage has built.
func (h *HUD) Draw(f *scene.Frame, width, height int, status Status) {
	h.begin(f, width, height, status.Scale)
	h.state, h.report = &h.stage.Snapshot.Now, &h.stage.Report
	h.own = h.state.PlayerUnit(h.player)
	h.findContacts()
	h.takeKeys()
	h.noteEvents()
	f.Screen.Thermal = h.thermal

	if h.own != nil && h.stage.View == input.Gunsight && !h.mapOpen {
		h.drawScope()
	}
	h.drawPanels(status)
	switch {
	case h.mapOpen:
		h.drawMap()
	case h.own != nil:
		h.drawFlight()
		h.drawWarnings()
		h.drawTarget()
		h.drawBeacons()
		h.drawMarkers()
		h.drawThreats()
		h.drawSights()
	}
	if status.Fault != "" {
		h.drawFault(status.Fault)
	}
}

func (h *HUD) takeKeys() {
	h.mapOpen = h.mapOpen != h.controls.Take(input.Map)
	h.thermal = h.thermal != h.controls.Take(input.Thermal)
	h.keepTarget(h.controls.Take(input.Target))
}

// drawPanels draws all that keeps to the edges.
func (h *HUD) drawPanels(status Status) {
	column := canvas.Rect{Left: h.Safe.Left, Top: h.drawObjectives(), Right: h.Safe.Left + panelWidth, Bottom: h.Safe.Bottom}
	h.drawRadar()
	h.drawScore()
	h.drawCompass()
	h.drawWords(status.Mute)
	if h.own != nil {
		h.drawStores()
		if column.Bottom = h.drawHull(); status.Help {
			h.drawHelp(column)
		}
	}
}

func (h *HUD) team() sim.Team { return h.state.Players[h.player].Team }

func (h *HUD) vehicle(u *sim.Unit) *catalogue.Vehicle { return &h.catalogue.Vehicles[u.Vehicle] }

// left is 1 until some ticks before a moment, and falls to 0 as that comes.
func (h *HUD) left(until, fadeTicks sim.Tick) float32 {
	return min(max(float32(until-h.state.Tick)/float32(fadeTicks), 0), 1)
}

func share[N ~int32](part, whole N) float32 { return float32(part) / float32(max(whole, 1)) }
