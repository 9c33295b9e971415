package hud

import (
	"voxelstrike/fixed"
	"voxelstrike/game/canvas"
	"voxelstrike/game/stage"
	"voxelstrike/sim"
)

const (
	mostObjectives  = 16
	objectivesWidth = 290
)

// undecided remembers when each objective was last seen so. It goes by their words, since their order changes.
type undecided [mostObjectives]struct {
	text string
	tick sim.Tick
}

// lately reports whether an objective is undecided, or was within [sim.SettledTicks].
func (u *undecided) lately(o *sim.Objective, now sim.Tick) bool {
	entry := &u[0]
	for i := range u {
		if u[i].text == o.Text {
			entry = &u[i]
			break
		} else if u[i].tick < entry.tick || u[i].text == "" {
			entry = &u[i]
		}
	}
	if o.Verdict == sim.Undecided {
		entry.text, entry.tick = o.Text, now
	}
	return entry.text == o.Text && now < entry.tick+sim.SettledTicks
}

// drawObjectives lists what is to be done in the top left corner, and gives the list's bottom. What has been settled goes
// after a few seconds, except from the map.
func (h *HUD) drawObjectives() float32 {
	const tallest = 190
	var room [mostObjectives]*sim.Objective
	shown, panel := room[:0], canvas.Box(h.Safe.Left, h.Safe.Top, h.columnWidth(), padding)
	for i := range min(len(h.report.Objectives), mostObjectives) {
		o := &h.report.Objectives[i]
		height := objectiveHeight(o, panel.Width())
		if !h.inRace(i) && (h.undecided.lately(o, h.state.Tick) || h.mapOpen) && panel.Height()+height <= tallest {
			shown, panel.Bottom = append(shown, o), panel.Bottom+height
		}
	}
	if len(shown) == 0 {
		return h.Safe.Top
	}
	h.plate(panel)
	y := panel.Top + padding/2
	for _, o := range shown {
		row := canvas.Box(panel.Left, y, panel.Width(), objectiveHeight(o, panel.Width()))
		h.drawObjective(o, row)
		y = row.Bottom
	}
	return panel.Bottom
}

// columnWidth leaves room for the map or the scoreboard.
func (h *HUD) columnWidth() float32 {
	if h.covered() {
		return panelWidth
	}
	return objectivesWidth
}

var objectiveStyle = body.Sized(14)

func counted(o *sim.Objective) bool { return o.Of > 0 || o.Health > 0 }

// textRoom is where an objective's words go in its row, between its bullet and its figures.
func textRoom(o *sim.Objective, row canvas.Rect) canvas.Rect {
	const bullet, figures = 28, 48
	row.Left, row.Right, row.Top = row.Left+bullet, row.Right-padding, row.Top+2
	if o.Verdict == sim.Undecided && (counted(o) || o.Left > 0) {
		row.Right -= figures
	}
	return row
}

func objectiveHeight(o *sim.Objective, width float32) float32 {
	const mostLines = 3
	line := canvas.LineHeight * objectiveStyle.Size
	least := line
	if o.Verdict == sim.Undecided && counted(o) && o.Left > 0 {
		least *= 2
	}
	return min(max(objectiveStyle.Height(o.Text, textRoom(o, canvas.Rect{Right: width}).Width()), least), mostLines*line) + 4
}

func (h *HUD) drawObjective(o *sim.Objective, row canvas.Rect) {
	line := canvas.LineHeight * objectiveStyle.Size
	at, style := point{row.Left + 15, row.Top + 2 + line/2}, objectiveStyle
	switch {
	case o.Verdict == sim.Won:
		style.Colour = canvas.Good
		h.spokes(at.Add(point{-1.5, 3.5}), 0, 1, 2, style.Colour, point{-3.5, -3.5}, point{6.5, -8})
	case o.Verdict == sim.Lost:
		style.Colour = canvas.Hostile
		h.spokes(at, 0, 4, 2, style.Colour, diagonals[:]...)
	case o.Optional:
		style.Colour = canvas.Dim
		h.Square(at, 3, hairline, style.Colour)
	default:
		h.Square(at, 3.5, canvas.Filled, canvas.Amber)
	}
	h.Paragraph(textRoom(o, row), o.Text, style)
	if o.Verdict != sim.Undecided {
		return
	}
	style = figure.Sized(14).Aligned(canvas.Right)
	if o.Of > 0 {
		h.Number(float64(o.Count)).Add("/").Number(float64(o.Of))
		h.Print(row.Right-padding, at[1], style.Sized(style.Size*min(46/h.Measure(style), 1)))
	} else if o.Health > 0 {
		h.drawHealth(point{row.Right - padding, at[1]}, o.Health, style)
	}
	if counted(o) {
		at[1] += line
	}
	if o.Left > 0 {
		h.drawTimeLeft(point{row.Right - padding, at[1]}, o.Left, style.In(canvas.Amber))
	}
}

// drawHealth turns red below a half.
func (h *HUD) drawHealth(at point, health fixed.Num, style canvas.Style) {
	if health < fixed.Half {
		style.Colour = canvas.Hostile
	}
	h.Number(max(100*stage.Float(health), 1)).Add("%").Print(at[0], at[1], style)
}

// drawTimeLeft turns red near the end.
func (h *HUD) drawTimeLeft(at point, left sim.Tick, style canvas.Style) {
	const urgentTicks = 20 * sim.TicksPerSecond
	if left < urgentTicks {
		style.Colour = canvas.Hostile
	}
	h.Clock(int((left+sim.TicksPerSecond-1)/sim.TicksPerSecond)).Print(at[0], at[1], style)
}

// drawScore goes under the radar, with the streak and the lives. It shows nothing until there is something to count.
// It gives its bottom.
func (h *HUD) drawScore() float32 {
	const mostPips = 6
	r, kills := h.report, h.viewer.Kills
	top := h.Safe.Top + 2*radarRadius + padding
	x, y := h.Safe.Right-radarRadius, top+10
	if r.Score != 0 || kills > 0 && len(r.Tally) > 0 { // or losses have taken it all
		h.Number(float64(r.Score)).Print(x, y, figure.Sized(22).Aligned(canvas.Centred))
		y += 24
	} else if kills > 0 {
		h.Add("KILLS ").Number(float64(kills)).Print(x, y, tag.Sized(14))
		y += 20
	}
	if r.Multiplier > 1 {
		h.longestStreak = max(h.longestStreak, r.Streak)
		h.Add("×").Number(float64(r.Multiplier)).Print(x-20, y, figure.Sized(17).In(canvas.Amber).Aligned(canvas.Right))
		h.Bar(canvas.Box(x-14, y-2, 54, 4), share(r.Streak, h.longestStreak), canvas.Amber)
		y += 20
	}
	if lives := min(r.Lives, mostPips); lives > 0 {
		for i := range lives {
			h.Triangle(point{x + 15*(float32(i)-float32(lives-1)/2), y - 2}, 10, 11, 0, canvas.Filled, teamColour(h.team()))
		}
		y += 16
	}
	h.claim(canvas.Rect{Left: x - radarRadius, Top: top, Right: h.Safe.Right, Bottom: y - 10})
	return y - 10
}
