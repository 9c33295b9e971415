package hud

import (
	"time"

	"voxelstrike/game/canvas"
	"voxelstrike/scene"
	"voxelstrike/sim"
)

const (
	// A round trip is slow from slowPing. A connection is poor from poorPing, or when poorBehind ticks are guesses.
	slowPing, poorPing = 150 * time.Millisecond, 350 * time.Millisecond
	poorBehind         = sim.TicksPerSecond / 2
	// poorTicks is how long the warning stays, so that it does not flicker.
	poorTicks = 2 * sim.TicksPerSecond
)

func pingColour(ping time.Duration) scene.Colour {
	switch {
	case ping >= poorPing:
		return legible(canvas.Hostile)
	case ping >= slowPing:
		return canvas.Amber
	}
	return canvas.Dim
}

// drawLink shows the ping beside the radar, and any trouble with the connection under the compass.
func (h *HUD) drawLink(behind sim.Tick) {
	self := h.match.Self()
	if behind >= poorBehind || self.Ping >= poorPing {
		h.poorUntil = h.state.Tick + poorTicks
	}
	if !self.Leader && !h.match.Reconnecting {
		addPing(&h.Canvas, self.Ping).Add(" ms")
		h.label(point{h.Safe.Right - 2*radarRadius - padding - h.Measure(tag)/2, h.Safe.Top + 8}, tag.In(pingColour(self.Ping)))
	}
	switch {
	case h.match.Reconnecting:
		h.Add("CONNECTION LOST · RECONNECTING")
		h.banner(alarm.Sized(16).In(canvas.Ink), canvas.Hostile.Toned(0.7))
	case h.state.Tick < h.poorUntil:
		h.Add("POOR CONNECTION")
		h.banner(alarm.Sized(13), canvas.Faded(canvas.Night, labelOpacity))
	}
}

// banner prints the line that has been put together under all else that hangs from the top of the picture.
func (h *HUD) banner(style canvas.Style, ground scene.Colour) {
	r := canvas.Around(point{0, h.headBottom + (style.Size+8)/2}, h.Measure(style)+2*padding, style.Size+8)
	h.claim(r)
	h.Panel(r, 4, ground)
	style.Flat = true
	h.Print(0, r.Centre()[1], style)
	h.headBottom = r.Bottom + 4
}
