package hud

import (
	"cmp"
	"slices"

	"voxelstrike/game/canvas"
	"voxelstrike/netplay/match"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// Board is the table of a match's members.
type Board struct {
	Match *match.View
	// State is the round's, for its kills, deaths and machines. With none, the table says who is ready.
	State *sim.State
}

// The heights of a board's parts.
const (
	tallestSeat = 26
	sideHeight  = 26
	boardFoot   = 6
)

var (
	boardColour = canvas.Faded(canvas.Night, 0.9)
	teamNames   = [...]string{sim.Blue: "BLUE", sim.Red: "RED"}
)

// seat is a row of a board.
type seat struct {
	*match.Member
	team          sim.Team
	machine       string
	kills, deaths uint32
	playing, down bool
}

// DrawWithChat fills an area with the table, and the match's chat under it. It suits [menu.Page.Aside].
func (b Board) DrawWithChat(c *canvas.Canvas, area canvas.Rect) {
	const roomyTable, leastChat, mostChat = 450, 80, 280
	table := area
	table.Bottom -= min(max(area.Height()-roomyTable, leastChat), mostChat)
	area.Top = b.Draw(c, table) + padding
	area.Bottom = min(area.Bottom, area.Top+mostChat)
	c.Panel(area, 6, boardColour)
	if area = area.Inset(padding/2 + 1); len(b.Match.Lines) == 0 {
		c.Text(area.Left+padding, area.Top+chatRow/2, "Nothing has been said yet.", spoken.In(canvas.Faded(canvas.Dim, 0.6)))
	}
	area.Left, area.Right = area.Left+padding, area.Right-padding
	drawLog(c, area, b.Match.Lines)
}

// Draw lays the table down from the top of an area, with rows as low as they must be to fit it, and gives its bottom.
func (b Board) Draw(c *canvas.Canvas, area canvas.Rect) float32 {
	var room [match.MaxMembers]seat
	seats, sides := b.seats(room[:0]), 1
	if b.Match.Sortie.Sided() {
		sides = len(teamNames)
	}
	fixed := float32(sides)*sideHeight + boardFoot
	if len(seats) < len(b.Match.Members) {
		fixed += sideHeight
	}
	height := min((area.Height()-fixed)/float32(max(len(seats), 1)), tallestSeat)
	area.Bottom = area.Top + fixed + height*float32(len(seats))
	c.Panel(area, 6, boardColour)
	y := area.Top
	for team := range sim.Team(sides) {
		b.drawSide(c, canvas.Box(area.Left, y, area.Width(), sideHeight), team)
		y += sideHeight
		for i := range seats {
			if seats[i].team == team || sides == 1 {
				b.drawSeat(c, canvas.Box(area.Left, y, area.Width(), height), &seats[i])
				y += height
			}
		}
	}
	b.drawSpectators(c, canvas.Box(area.Left, y+boardFoot/2, area.Width(), sideHeight))
	return area.Bottom
}

// seats adds all but the spectators, the best first.
func (b Board) seats(to []seat) []seat {
	definitions := catalogue.Current()
	for i := range min(len(b.Match.Members), cap(to)) {
		m := &b.Match.Members[i]
		if m.Spectating {
			continue
		}
		s := seat{Member: m, team: m.Team}
		if k := slices.IndexFunc(definitions.Vehicles, func(v catalogue.Vehicle) bool { return v.Key == m.Vehicle }); k >= 0 {
			s.machine = definitions.Vehicles[k].Name
		}
		if b.State != nil && int(m.Player) < len(b.State.Players) {
			p := &b.State.Players[m.Player]
			s.team, s.kills, s.deaths, s.playing, s.down = p.Team, p.Kills, p.Deaths, true, b.State.PlayerUnit(m.Player) == nil
			if u := b.State.Unit(p.Unit); u != nil {
				s.machine = definitions.Vehicles[u.Vehicle].Name
			}
		}
		to = append(to, s)
	}
	slices.SortStableFunc(to, func(a, b seat) int { return cmp.Or(cmp.Compare(b.kills, a.kills), cmp.Compare(a.deaths, b.deaths)) })
	return to
}
