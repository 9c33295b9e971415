package hud

import (
	"strings"

	"voxelstrike/game/canvas"
	"voxelstrike/game/input"
	"voxelstrike/game/menu"
	"voxelstrike/netplay/match"
)

var phrases = []string{"Yes", "No", "Help!", "Follow me", "On my way", "Wait for me", "Nice shot", "Thanks", "Sorry", "Good game"}

// ChatField is a field for a line of chat, with phrases for a player who has only a pad.
func ChatField() menu.Field {
	return menu.Field{Limit: match.MaxChat, Placeholder: "Say something", Phrases: phrases}
}

// Chat is the line that the player writes during play. The zero value is closed. While it is open it wants
// [input.Controls.Write], and the events of [input.Controls.Next].
type Chat struct {
	field      menu.Field
	open, team bool
}

// Open begins an empty line, to the player's team or to everybody.
func (c *Chat) Open(team bool) { *c = Chat{ChatField(), true, team} }

// Close gives up the line.
func (c *Chat) Close() { c.open = false }

// IsOpen reports whether a line is being written. A nil Chat is closed.
func (c *Chat) IsOpen() bool { return c != nil && c.open }

// ToTeam reports whether the line that was last opened is for the team alone.
func (c *Chat) ToTeam() bool { return c.team }

// Work does what the player did, and gives the line once they send it. Sending, even nothing, closes it, as does going back.
func (c *Chat) Work(controls *input.Controls, e input.Event) (said string) {
	switch {
	case !c.open:
	case e.Kind == input.MenuAccept:
		c.Close()
		return strings.TrimSpace(c.field.Text())
	case e.Kind == input.MenuBack:
		c.Close()
	case e.Kind == input.MenuDown:
		c.field.TurnPhrase(1)
	case e.Kind == input.MenuUp:
		c.field.TurnPhrase(-1)
	default:
		if copied := c.field.Edit(e); copied != "" {
			controls.Copy(copied)
		}
	}
	return ""
}

// drawChatBar shows the line being written between the corners' panels, and gives the room above it.
func (h *HUD) drawChatBar(bottom float32) float32 {
	const height, whomWidth, legendHeight, size = 34, 56, 24, 12
	half := h.passageWidth()/2 + 1.5*padding
	bar := canvas.Rect{Left: -half, Top: bottom - height - legendHeight, Right: half, Bottom: bottom}
	whom, colour := "ALL", canvas.Amber
	if h.chat.team {
		whom, colour = "TEAM", teamColour(h.team())
	}
	h.claim(bar)
	h.Panel(bar, 6, canvas.Faded(canvas.Night, 0.88))
	h.Text(bar.Left+padding+2, bar.Top+height/2, whom, caption.Sized(14).In(legible(colour)))
	h.chat.field.Draw(&h.Canvas, canvas.Box(bar.Left+whomWidth, bar.Top, bar.Width()-whomWidth-4, height), true)
	h.Panel(canvas.Box(bar.Left+padding, bar.Top+height-2, bar.Width()-2*padding, 1), 0, colour)

	legend := [...][2]string{{"Enter", "Send"}, {"Esc", "Cancel"}, {"↑ ↓", "Phrases"}}
	if h.controls.PadInUse() {
		legend[0][0], legend[1][0] = "A", "B"
	}
	x, y := bar.Left+padding+2, bar.Bottom-legendHeight/2-1
	for _, hint := range legend {
		x += h.Cap(x, y, hint[0], size, canvas.Left) + 6
		x += h.Text(x, y, hint[1], body.Sized(size).In(canvas.Dim)) + 2*padding
	}
	return bar.Top - padding/2
}
