package hud

import (
	"strings"

	"voxelstrike/game/canvas"
	"voxelstrike/scene"
)

// drawFault shows the first lines of a compiler's messages, folded to the picture's width.
func (h *HUD) drawFault(fault string) {
	const heading, mostRows = "The shaders were not reloaded. Mend this and save again:", 10
	style, r := canvas.Style{Size: 16, Colour: canvas.Ink, Bold: true, Flat: true}, h.Whole
	r.Left, r.Right, fault = r.Left+2*padding, r.Right-2*padding, strings.TrimSpace(fault)
	row := canvas.LineHeight * style.Size
	r.Bottom = r.Top + min(row+style.Height(fault, r.Width()), mostRows*row)
	h.Panel(canvas.Rect{Left: h.Whole.Left, Top: r.Top, Right: h.Whole.Right, Bottom: r.Bottom + 4}, 0, scene.Colour{R: 120, G: 10, B: 10, A: 255})
	r.Top += h.Paragraph(r, heading, style)
	h.Paragraph(r, fault, style)
}
