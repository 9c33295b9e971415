package hud

import (
	"strings"

	"voxelstrike/sim"
)

// keyHelp says what game/input binds.
var keyHelp = [...][2]string{
	{"Mouse", "aim and turn"},
	{"W A S D", "move"},
	{"Space, C", "climb, descend"},
	{"Shift", "boost"},
	{"Left button", "gun"},
	{"Right button, F", "rockets or bombs"},
	{"Esc", "pause"},
}

func (h *HUD) drawNotices(status Status) {
	const helpTicks, fadeTicks = 15 * sim.TicksPerSecond, sim.TicksPerSecond
	if status.Paused {
		h.panel(-230, -150, 460, 300, shade)
		h.text("PAUSED").print(0, -112, 30, centred, ink)
		h.drawKeys(-10, -64, 16, 1)
		h.text("Click to play, Q to quit").print(0, 120, 16, centred, amber)
	} else if left := helpTicks - h.stage.Snapshot.Now.Tick; left > 0 && status.Help {
		h.drawKeys(margin+118-h.right, margin-h.bottom, 13, float32(left)/fadeTicks)
	}
	if status.Fault != "" {
		h.drawFault(status.Fault)
	}
}

func (h *HUD) drawKeys(x, y, size, opacity float32) {
	for i, row := range keyHelp {
		y := y + 1.45*size*float32(i)
		h.text(row[0]).print(x, y, size, right, faded(amber, opacity))
		h.text(row[1]).print(x+size, y, size, left, faded(ink, opacity))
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
