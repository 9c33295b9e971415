package hud

import (
	"voxelstrike/game/canvas"
	"voxelstrike/sim"
)

// inRace reports whether an objective is one that drawRace shows: a team's score, or the clock.
func (h *HUD) inRace(index int) bool {
	return h.report.Racing && (index < len(h.report.Scores) || h.report.Objectives[index].Left > 0)
}

// drawRace hangs both teams' scores under the compass, the viewer's on the left, with the clock between them. A bar
// under each score fills toward the kills that win.
func (h *HUD) drawRace() {
	const height, clockWidth, scoreWidth = 32, 76, 84
	if !h.report.Racing {
		return
	}
	var goal int32
	var left sim.Tick
	for i := range h.report.Objectives {
		goal, left = max(goal, h.report.Objectives[i].Of), max(left, h.report.Objectives[i].Left)
	}
	r := canvas.Box(-clockWidth/2-scoreWidth, h.headBottom+2, clockWidth+2*scoreWidth, height)
	h.plate(r)
	for i, team := range [...]sim.Team{h.team(), h.team().Enemy()} {
		box, score := canvas.Box(r.Left+float32(i)*(clockWidth+scoreWidth), r.Top, scoreWidth, height), h.report.Scores[team]
		h.Panel(box, 6, canvas.Faded(teamColour(team).Toned(0.55), 0.8))
		h.Number(float64(score)).Print(box.Centre()[0], box.Top+14, figure.Sized(21).Aligned(canvas.Centred))
		if goal > 0 {
			h.Bar(canvas.Box(box.Left+8, box.Bottom-6, scoreWidth-16, 2.5), share(score, goal), canvas.Ink)
		}
	}
	style, y := figure.Sized(17).Aligned(canvas.Centred), r.Centre()[1]
	if left > 0 && goal > 0 {
		h.Add("to ").Number(float64(goal)).Print(0, r.Bottom-7, body.Sized(12).In(canvas.Dim).Aligned(canvas.Centred))
		y = r.Top + 10.5
	}
	if left > 0 {
		h.drawTimeLeft(point{0, y}, left, style)
	} else if goal > 0 {
		h.Add("to ").Number(float64(goal)).Print(0, y, style.Sized(15).In(canvas.Dim))
	}
	h.headBottom = r.Bottom + 4
}
