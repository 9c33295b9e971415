// Package hud lays the instruments, markers and notices over a frame.
//
// The panels are drawn first and claim their room. Markers, labels and arrows then take what is left, the most urgent first.
package hud

import (
	"voxelstrike/game/canvas"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/netplay/match"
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
	// Said, unless it is nil, is subtitled in place of the report's speech.
	Said *sim.Saying

	// Match is nil for a player who is alone.
	Match *match.View
	// Behind is how many of the game's ticks are guesses.
	Behind sim.Tick
	// Chat is the line that the player may be writing, or nil.
	Chat *Chat
}

// HUD is one player's.
type HUD struct {
	sheet
	stage     *stage.Stage
	catalogue *catalogue.Catalogue
	controls  *input.Controls
	self      sim.PlayerID // at the keys
	kinds     []string     // a word for each vehicle

	// The frame being drawn. player is the one who is watched, and own is nil while they have no living unit.
	player   sim.PlayerID
	viewer   sim.Player
	match    *match.View
	chat     *Chat
	state    *sim.State
	report   *sim.Report
	own      *sim.Unit
	warnings stage.Warnings // own's
	contacts contacts
	// The room between what hangs under the compass, and the prompt.
	headBottom, wordsTop float32
	boardOpen            bool

	mapOpen, thermal bool
	mapUnitM         float64
	targeting        targeting
	feedback         feedback
	attackers        [mostAttackers]attacker
	undecided        undecided
	longestStreak    sim.Tick // that has been left, which fills its bar
	help             help
	heard            heard
	feed             []obituary
	poorUntil        sim.Tick
}

// New returns the HUD of a player, or of netplay.Spectator. It shows the view of whoever the stage watches. It takes the
// presses of the actions Target, Map and Thermal, and reads Scoreboard.
func New(s *stage.Stage, definitions *catalogue.Catalogue, player sim.PlayerID, controls *input.Controls) *HUD {
	return &HUD{
		sheet: newSheet(), stage: s, catalogue: definitions, controls: controls, self: player,
		kinds: kindsOf(definitions), contacts: newContacts(), help: help{hints: make([]Hint, 0, mostHints)},
		feed: make([]obituary, 0, mostObituaries), feedback: newFeedback(),
	}
}

// Draw adds the HUD to a frame that the stage has built.
func (h *HUD) Draw(f *scene.Frame, width, height int, status Status) {
	h.begin(f, width, height, status.Scale)
	h.state, h.report = &h.stage.Snapshot.Now, &h.stage.Report
	h.match, h.chat = status.Match, status.Chat
	if h.takeViewpoint(); h.own != nil {
		h.warnings = h.stage.Warnings(h.own)
	}
	h.findContacts()
	h.takeKeys()
	h.noteEvents()
	h.noteDeaths()
	f.Screen.Thermal = h.thermal

	if h.own != nil && h.stage.View == input.Gunsight && !h.covered() {
		h.drawScope()
	}
	h.drawPanels(status)
	switch {
	case h.boardOpen:
		if h.drawBoard(); h.own != nil {
			h.drawAlarm(h.wordsTop - 2*padding)
		}
	case h.mapOpen:
		h.drawMap()
	case h.own != nil:
		h.drawFlight()
		h.drawWarnings()
		h.drawTarget()
		h.drawGuidance()
		h.drawNames()
		h.drawBeacons()
		h.drawMarkers()
		h.drawThreats()
		h.drawSights()
	case h.match != nil:
		h.drawNames()
		h.drawMarkers()
	}
	if status.Fault != "" {
		h.drawFault(status.Fault)
	}
}

func (h *HUD) takeKeys() {
	h.mapOpen = h.mapOpen != h.controls.Take(input.Map)
	h.thermal = h.thermal != h.controls.Take(input.Thermal)
	h.boardOpen = h.match != nil && h.controls.Holds(input.Scoreboard)
	h.keepTarget(h.controls.Take(input.Target))
}

// drawPanels draws all that keeps to the edges.
func (h *HUD) drawPanels(status Status) {
	column := canvas.Rect{Left: h.Safe.Left, Top: h.drawObjectives(), Right: h.Safe.Left + panelWidth, Bottom: h.Safe.Bottom}
	h.drawRadar()
	feedTop := h.drawScore()
	h.drawCompass()
	h.drawRace()
	if h.match != nil {
		h.drawLink(status.Behind)
	}
	h.drawSightNames()
	h.drawWords()
	if h.own != nil {
		h.drawStores()
		column.Bottom = h.drawHull()
	}
	column.Top = h.drawRadio(column, status)
	if h.own != nil && status.Help && !h.spectating() && !h.chat.IsOpen() {
		column.Bottom = h.drawHelp(column)
	}
	if h.match != nil {
		h.drawChat(canvas.Rect{Left: column.Left, Top: column.Top + padding/2, Right: column.Left + h.sideWidth(), Bottom: column.Bottom - padding/2})
		h.drawFeed(feedTop + padding/2)
	}
}

// covered reports whether the map or the scoreboard has the middle of the picture.
func (h *HUD) covered() bool { return h.mapOpen || h.boardOpen }

// middle is the room between the panels.
func (h *HUD) middle() canvas.Rect {
	half := h.Safe.Right - panelWidth - padding
	return canvas.Rect{Left: -half, Top: h.headBottom + 4, Right: half, Bottom: h.wordsTop}
}

// sideWidth is that of the chat and of the kill feed.
func (h *HUD) sideWidth() float32 { return min(h.columnWidth(), 260) }

func (h *HUD) drawBoard() {
	const widest = 640
	area := h.middle()
	area.Left, area.Right = max(area.Left, -widest/2), min(area.Right, widest/2)
	Board{h.match, h.state}.Draw(&h.Canvas, area)
}

func (h *HUD) team() sim.Team { return h.viewer.Team }

func (h *HUD) vehicle(u *sim.Unit) *catalogue.Vehicle { return &h.catalogue.Vehicles[u.Vehicle] }

// left is 1 until some ticks before a moment, and falls to 0 as that comes.
func (h *HUD) left(until, fadeTicks sim.Tick) float32 {
	return min(max(float32(until-h.state.Tick)/float32(fadeTicks), 0), 1)
}

func share[N ~int32](part, whole N) float32 { return float32(part) / float32(max(whole, 1)) }
