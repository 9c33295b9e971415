package hud

import (
	"slices"

	"voxelstrike/game/canvas"
	"voxelstrike/netplay/match"
	"voxelstrike/sim"
)

const lineTicks = 12 * sim.TicksPerSecond

var (
	spoken  = canvas.Style{Size: 14, Colour: canvas.Ink, Flat: true}
	speaker = canvas.Style{Size: 14, Bold: true, Flat: true}
)

// chatRow is that of one row of a line of chat.
const chatRow = 14 * canvas.LineHeight

// heard is when each of a match's latest lines was first seen.
type heard struct {
	serial int
	at     [match.MaxLines]sim.Tick // by serial
}

// drawChat shows the latest lines at the foot of a column, until each has had its time. All come back while one is written.
func (h *HUD) drawChat(column canvas.Rect) {
	const mostRows = 12
	lines := h.match.Lines
	for _, l := range lines {
		if l.Serial > h.heard.serial {
			h.heard.serial, h.heard.at[l.Serial%match.MaxLines] = l.Serial, h.state.Tick
		}
	}
	top := max(column.Top, column.Bottom-mostRows*chatRow-padding)
	for _, l := range slices.Backward(lines) {
		if !h.chat.IsOpen() {
			h.Opacity = h.left(h.heard.at[l.Serial%match.MaxLines]+lineTicks, sim.TicksPerSecond)
		}
		rows, width := measureLine(&l, column.Width()-2*padding)
		if fits := int((column.Bottom - top - 4) / chatRow); l.Serial == h.heard.serial {
			rows = min(rows, fits)
		} else if rows > fits {
			break
		}
		if h.Opacity == 0 || rows <= 0 {
			break
		}
		box := canvas.Box(column.Left, column.Bottom-float32(rows)*chatRow-4, width+2*padding, float32(rows)*chatRow+4)
		h.claim(box)
		h.Panel(box, 4, canvas.Faded(canvas.Night, labelOpacity))
		drawLine(&h.Canvas, canvas.Box(box.Left+padding, box.Top+2, column.Width()-2*padding, float32(rows)*chatRow), &l)
		column.Bottom = box.Top - 2
	}
	h.Opacity = 1
}

// drawLog fills an area with as many of the latest lines as fit. The last is always begun.
func drawLog(c *canvas.Canvas, area canvas.Rect, lines []match.Line) {
	first, room := len(lines), int(area.Height()/chatRow)
	for ; first > 0; first-- {
		rows, _ := measureLine(&lines[first-1], area.Width())
		if room -= rows; room < 0 && first < len(lines) {
			break
		}
	}
	for i := first; i < len(lines); i++ {
		area.Top += drawLine(c, area, &lines[i])
	}
}

// lineHead is what stands before a line's words, in bold. A notice has nothing there and a colour of its own, so no
// player's words can pass for one.
func lineHead(l *match.Line, width float32) (mark string, nameWidth, indent float32) {
	const gap = 5
	if l.Kind == match.Notice {
		return "", 0, 0
	}
	if mark = ":"; l.Kind == match.TeamChat {
		mark = " [team]:"
	}
	nameWidth = min(speaker.Width(l.From), width/2)
	return mark, nameWidth, nameWidth + speaker.Width(mark) + gap
}

// firstRow gives the words that fit beside a line's head. It cuts no word that would fit the next row.
func firstRow(text string, indent, width float32) (row, rest string) {
	row, rest = spoken.Break(text, width-indent)
	if cutShort := rest != "" && len(row)+len(rest) == len(text); cutShort && indent > 0 {
		if whole, after := spoken.Break(text, width); after == "" || len(whole)+len(after) < len(text) {
			return "", text
		}
	}
	return row, rest
}

func measureLine(l *match.Line, width float32) (rows int, widest float32) {
	_, _, indent := lineHead(l, width)
	row, rest := firstRow(l.Text, indent, width)
	for rows, widest = 1, indent+spoken.Width(row); rest != ""; rows++ {
		row, rest = spoken.Break(rest, width)
		widest = max(widest, spoken.Width(row))
	}
	return rows, widest
}

// drawLine wraps a line into an area from its top, as plain text, and gives the height used.
func drawLine(c *canvas.Canvas, area canvas.Rect, l *match.Line) float32 {
	if l.Kind == match.Notice {
		return c.Paragraph(area, l.Text, spoken.In(canvas.Amber))
	}
	mark, nameWidth, indent := lineHead(l, area.Width())
	style, y := speaker.In(legible(teamColour(l.Team))), area.Top+chatRow/2
	c.Text(area.Left+c.Fit(area.Left, y, nameWidth, l.From, style), y, mark, style)
	row, rest := firstRow(l.Text, indent, area.Width())
	if area.Top += chatRow; area.Height() < chatRow-1 && rest != "" {
		row = l.Text // for Fit to cut
	}
	c.Fit(area.Left+indent, y, area.Width()-indent, row, spoken)
	return chatRow + c.Paragraph(area, rest, spoken)
}
