package hud

import (
	"strings"

	"voxelstrike/sim"
)

func (h *HUD) drawNotices(status Status) {
	const helpTicks, fadeTicks = 15 * sim.TicksPerSecond, sim.TicksPerSecond
	if status.Paused {
		h.panel(-270, -160, 540, 330, shade)
		h.text("PAUSED").print(0, -124, 30, centred, ink)
		h.drawKeys(-30, -80, 15, 1, status.Pad)
		h.text("Click to play, Q to quit").print(0, 144, 16, centred, amber)
	} else if left := helpTicks - h.stage.Snapshot.Now.Tick; left > 0 && status.Help {
		h.drawKeys(margin+118-h.right, margin-h.bottom, 13, float32(left)/fadeTicks, status.Pad)
	}
	if status.Fault != "" {
		h.drawFault(status.Fault)
	}
}

// drawFault shows the first lines of a compiler's messages, folded to the picture's width.
func (h *HUD) drawFault(fault string) {
	const size, spacing, mostRows = 16, 22, 10
	columns, y, rows := int(2*(h.right-margin)/(advance*size)), -h.bottom, 0
	row := func(text string) {
		h.panel(-h.right, y, 2*h.right, spacing, faultPanel)
		h.text(text).print(margin-h.right, y+spacing/2, size, left, ink)
		y, rows = y+spacing, rows+1
	}
	row("The shaders were not reloaded. Mend this and save again:")
	for line := range strings.Lines(fault) {
		for line = strings.TrimSpace(line); line != "" && rows < mostRows; line = line[min(columns, len(line)):] {
			row(line[:min(columns, len(line))])
		}
	}
}
