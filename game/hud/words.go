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

// drawRich sets one line as its style is aligned to a point, with its keys as caps.
func (h *HUD) drawRich(at point, line string, style canvas.Style) {
	line, _, width := h.richLine(strings.TrimSpace(line), h.Safe.Width(), style)
	for x := at[0] - width*float32(style.Align); line != ""; {
		var p piece
		if p, line = h.cut(line); p.key {
			h.Cap(x+capGap, at[1], p.text, style.Size, canvas.Left)
		} else {
			h.Text(x, at[1], p.text, style.Aligned(canvas.Left))
		}
		x += p.width(style)
	}
}

// wrap breaks a text into as many lines as there is room for, and gives the width of the widest.
func (h *HUD) wrap(room []string, text string, most float32, style canvas.Style) (lines []string, width float32) {
	for lines, text = room[:0], strings.TrimSpace(text); text != "" && len(lines) < len(room); {
		line, rest, lineWidth := h.richLine(text, most, style)
		lines, text, width = append(lines, line), rest, max(width, lineWidth)
	}
	return lines, width
}

// drawWords puts one thing at the foot of the picture: the line being written, whom a spectator watches, or the prompt.
func (h *HUD) drawWords() {
	switch h.wordsTop = h.Safe.Bottom; {
	case h.chat.IsOpen():
		h.wordsTop = h.drawChatBar(h.wordsTop)
	case h.boardOpen && (h.own == nil || h.own.Doomed == 0): // but a call to turn back cannot wait
	case h.spectating():
		h.wordsTop = h.drawWatching(h.wordsTop)
	default:
		h.wordsTop = h.drawPrompt(h.wordsTop)
	}
}

// passageWidth is the most that words may take between the corners' panels.
func (h *HUD) passageWidth() float32 {
	const widest = 640
	return min(h.Safe.Width()-2*(panelWidth+22+3*padding), widest)
}

// drawPrompt wraps the prompt onto a panel between the corners' panels, and gives the room above it.
func (h *HUD) drawPrompt(bottom float32) float32 {
	const mostLines, lineHeight = 4, 25
	var room [mostLines]string
	style := canvas.Style{Size: 17, Colour: canvas.Amber, Bold: true, Align: canvas.Centred}
	lines, width := h.wrap(room[:], h.report.Prompt, h.passageWidth(), style)
	if len(lines) == 0 {
		return bottom
	}
	panel := canvas.Rect{Left: -width/2 - 1.5*padding, Top: bottom - lineHeight*float32(len(lines)) - padding, Right: width/2 + 1.5*padding, Bottom: bottom}
	h.plate(panel)
	for i, line := range lines {
		h.drawRich(point{0, panel.Top + padding/2 + lineHeight*(float32(i)+0.5)}, line, style)
	}
	return panel.Top - padding/2
}

// drawRadio puts the subtitles at the head of a column, where they hide neither the player's machine nor what it aims at.
// It gives the head of what it leaves of the column.
func (h *HUD) drawRadio(column canvas.Rect, status Status) float32 {
	const mostLines, lineHeight, headingHeight = 8, 21, 24
	var room [mostLines]string
	said, style := cmp.Or(status.Said, &sim.Saying{Speaker: h.report.Speaker, Speech: h.report.Speech}), body.Sized(16)
	panel := canvas.Box(column.Left, column.Top+padding/2, h.columnWidth(), headingHeight+padding/2)
	fit := min(max(int((column.Bottom-panel.Bottom)/lineHeight), 0), mostLines)
	lines, _ := h.wrap(room[:fit], said.Speech, panel.Width()-2*padding, style)
	if status.Mute || len(lines) == 0 {
		return column.Top
	}
	panel.Bottom += lineHeight * float32(len(lines))
	h.plate(panel)
	h.Fit(panel.Left+padding, panel.Top+14, panel.Width()-2*padding, said.Speaker, caption.In(canvas.Friendly))
	for i, line := range lines {
		h.drawRich(point{panel.Left + padding, panel.Top + headingHeight + lineHeight*(float32(i)+0.5)}, line, style)
	}
	return panel.Bottom
}
