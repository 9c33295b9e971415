package hud

import (
	"cmp"
	"strings"

	"voxelstrike/game/canvas"
	"voxelstrike/sim"
)

// A piece of rich text is a word with the space after it, or a name in braces that stands for a key.
type piece struct {
	text string
	key  bool
}

// cut takes the first piece off a text. Braces round anything but an action's name are plain text.
func (h *HUD) cut(text string) (first piece, rest string) {
	if name, rest, closed := strings.Cut(text[1:], "}"); text[0] == '{' && closed {
		if label, known := h.controls.LabelNamed(name); known {
			return piece{label, true}, rest
		}
	}
	for i := 1; i < len(text); i++ {
		if text[i] == '{' || text[i-1] == ' ' || text[i-1] == '\n' {
			return piece{text: text[:i]}, text[i:]
		}
	}
	return piece{text: text}, ""
}

const capGap = 2 // on each side of a key cap

func (p piece) width(style canvas.Style) float32 {
	if p.key {
		return canvas.CapWidth(p.text, style.Size) + 2*capGap
	}
	return style.Width(p.text) + style.Tracking*style.Size
}

// richLine gives as many pieces as fit a width, up to a line feed, and their own width. It always takes something.
func (h *HUD) richLine(text string, most float32, style canvas.Style) (line, rest string, width float32) {
	for rest = text; rest != ""; {
		next, after := h.cut(rest)
		grown := width + next.width(style)
		if grown > most && rest != text {
			break
		}
		if grown > most && !next.key {
			line, rest = style.Break(text, most)
			return line, rest, style.Width(line)
		}
		if width, rest = grown, after; strings.HasSuffix(next.text, "\n") {
			break
		}
	}
	return text[:len(text)-len(rest)], rest, width
}

// drawRich centres one line, with its keys as caps, and gives its width.
func (h *HUD) drawRich(y float32, line string, style canvas.Style) float32 {
	line, _, width := h.richLine(strings.TrimSpace(line), h.Safe.Width(), style)
	for x := -width / 2; line != ""; {
		var p piece
		if p, line = h.cut(line); p.key {
			h.Cap(x+capGap, y, p.text, style.Size, canvas.Left)
		} else {
			h.Text(x, y, p.text, style.Aligned(canvas.Left))
		}
		x += p.width(style)
	}
	return width
}

// drawWords puts the subtitles at the foot of the picture, and the prompt above them. Under both is the line being written,
// or whom a spectator watches.
func (h *HUD) drawWords(status Status) {
	bottom := h.Safe.Bottom
	if h.chat.IsOpen() {
		bottom = h.drawChatBar(bottom)
	} else if h.spectating() && !h.boardOpen {
		bottom = h.drawWatching(bottom)
	}
	if h.wordsTop = bottom; h.boardOpen {
		return
	}
	if said := cmp.Or(status.Said, &sim.Saying{Speaker: h.report.Speaker, Speech: h.report.Speech}); !status.Mute {
		bottom = h.drawPassage(bottom, said.Speaker, said.Speech, body.Sized(17))
	}
	if h.wordsTop = bottom; !h.spectating() && !h.chat.IsOpen() {
		h.wordsTop = h.drawPassage(bottom, "", h.report.Prompt, canvas.Style{Size: 17, Colour: canvas.Amber, Bold: true})
	}
}

// passageWidth is the most that words may take between the corners' panels.
func (h *HUD) passageWidth() float32 {
	const widest = 640
	return min(h.Safe.Width()-2*(panelWidth+22+3*padding), widest)
}

// drawPassage wraps a text onto a panel between the corners' panels, and gives the room above it.
func (h *HUD) drawPassage(bottom float32, heading, text string, style canvas.Style) float32 {
	const mostLines, lineHeight, headingHeight = 4, 25, 17
	var room [mostLines]string
	most := h.passageWidth()
	lines, width := room[:0], min(caption.Width(heading), most)
	for text = strings.TrimSpace(text); text != "" && len(lines) < mostLines; {
		line, rest, lineWidth := h.richLine(text, most, style)
		lines, text, width = append(lines, line), rest, max(width, lineWidth)
	}
	if len(lines) == 0 {
		return bottom
	}
	panel := canvas.Rect{Left: -width/2 - 1.5*padding, Top: bottom - lineHeight*float32(len(lines)) - padding, Right: width/2 + 1.5*padding, Bottom: bottom}
	y := panel.Top + (padding+lineHeight)/2
	if heading != "" {
		panel.Top -= headingHeight
	}
	h.plate(panel)
	h.Fit(0, panel.Top+14, most, heading, caption.In(canvas.Friendly).Aligned(canvas.Centred))
	for i, line := range lines {
		h.drawRich(y+lineHeight*float32(i), line, style)
	}
	return panel.Top - padding/2
}
