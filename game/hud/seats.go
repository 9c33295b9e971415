package hud

import (
	"strings"
	"time"

	"voxelstrike/game/canvas"
	"voxelstrike/sim"
)

// columns is where a board's row has each thing: the left of its words, and the right of its figures.
type columns struct{ name, machine, end, kills, deaths, ping float32 }

func columnsOf(row canvas.Rect) columns {
	const margin, pingWidth, deathsWidth, killsWidth = 16, 54, 64, 44
	at := columns{name: row.Left + margin, ping: row.Right - margin}
	at.deaths = at.ping - pingWidth
	at.kills = at.deaths - deathsWidth
	at.end = at.kills - killsWidth
	at.machine = at.name + 0.56*(at.end-at.name)
	return at
}

func (b Board) drawSide(c *canvas.Canvas, row canvas.Rect, team sim.Team) {
	at, y, colour, name := columnsOf(row), row.Centre()[1], teamColour(team), "PLAYERS"
	if b.Match.Sortie.Sided() {
		name = teamNames[team]
	}
	style := caption
	style.Flat = true
	c.Panel(canvas.Box(row.Left+padding, row.Bottom-2, row.Width()-2*padding, 1.5), 0, colour)
	c.Text(at.name, y, name, style.Sized(14).In(legible(colour)))
	if team != sim.Blue {
		return
	}
	c.Text(at.machine, y, "MACHINE", style)
	if style.Align = canvas.Right; b.State != nil {
		c.Text(at.kills, y, "KILLS", style)
		c.Text(at.deaths, y, "DEATHS", style)
	}
	c.Text(at.ping, y, "PING", style)
}

func (b Board) drawSeat(c *canvas.Canvas, row canvas.Rect, s *seat) {
	const gap = 8
	at, y := columnsOf(row), row.Centre()[1]
	style := canvas.Style{Size: min(0.7*row.Height(), 15), Colour: canvas.Ink, Flat: true}
	if s.ID == b.Match.Me {
		c.Panel(canvas.Box(row.Left+padding, row.Top+1, row.Width()-2*padding, row.Height()-1), 3, canvas.Faded(canvas.Amber, 0.16))
		style.Colour = canvas.Amber
	} else if !s.Connected {
		style.Colour = canvas.Faded(canvas.Dim, 0.6)
	}
	name, minor := style, style.In(canvas.Dim)
	if name.Bold = true; s.down || !s.Connected {
		minor.Colour = canvas.Faded(canvas.Dim, 0.5)
	}
	room := at.machine - at.name - gap
	if width := c.Fit(at.name, y, room, s.Name, name); s.Leader && width+gap+minor.Sized(12).Width("host") < room {
		c.Text(at.name+width+gap, y, "host", minor.Sized(12))
	}
	machine := s.machine
	if minor.Width(machine) > at.end-at.machine {
		machine, _, _ = strings.Cut(machine, " ") // a Bulwark battle tank is a Bulwark
	}
	c.Fit(at.machine, y, at.end-at.machine, machine, minor)

	switch style.Align, minor.Align = canvas.Right, canvas.Right; {
	case s.playing:
		c.Number(float64(s.kills)).Print(at.kills, y, name.Aligned(canvas.Right))
		c.Number(float64(s.deaths)).Print(at.deaths, y, style)
	case b.State != nil:
		c.Text(at.deaths, y, "Not in play", minor)
	case s.Ready:
		c.Text(at.deaths, y, "Ready", style.In(canvas.Good))
	case !s.Leader:
		c.Text(at.deaths, y, "Not ready", minor)
	}
	if s.Connected {
		addPing(c, s.Ping).Print(at.ping, y, style.In(pingColour(s.Ping)))
	} else {
		c.Text(at.ping, y, "away", minor)
	}
}

// drawSpectators shares a row among them.
func (b Board) drawSpectators(c *canvas.Canvas, row canvas.Rect) {
	const gap = 12
	count := 0
	for i := range b.Match.Members {
		if b.Match.Members[i].Spectating {
			count++
		}
	}
	if count == 0 {
		return
	}
	at, y := columnsOf(row), row.Centre()[1]
	c.Panel(canvas.Box(row.Left+padding, row.Top, row.Width()-2*padding, 1), 0, canvas.Faint)
	x := at.name + c.Text(at.name, y, "WATCHING", caption) + gap
	for i := range b.Match.Members {
		if m, style := &b.Match.Members[i], spoken.Sized(13); m.Spectating {
			if m.ID == b.Match.Me {
				style.Colour = canvas.Amber
			}
			x += c.Fit(x, y, (at.ping-x+gap)/float32(count)-gap, m.Name, style) + gap
			count--
		}
	}
}

func addPing(c *canvas.Canvas, ping time.Duration) *canvas.Canvas {
	const most = 9999
	return c.Number(float64(min(ping.Milliseconds(), most)))
}
