package shell

import (
	"errors"

	"voxelstrike/game/canvas"
	"voxelstrike/game/input"
	"voxelstrike/game/menu"
	"voxelstrike/netplay/match"
	"voxelstrike/netplay/online"
	"voxelstrike/netplay/transport"
)

// Invitation is what a guest knocks with.
type Invitation struct {
	Code       transport.Code
	Password   string
	Spectating bool
}

// join knocks at a match's door, and waits there.
func (s *Shell) join(invited Invitation) {
	guest := s.guestOptions()
	guest.Password, guest.Spectating = invited.Password, invited.Spectating
	s.party = newParty(online.Join(invited.Code, guest))
	s.party.invited = invited
	s.Menu.Push(func() menu.Page {
		return menu.Page{
			Kicker: "MULTIPLAYER", Title: "Connecting", Lead: "Calling " + invited.Code.Address.String() + "…", Width: menu.Wide,
			Items: []menu.Item{{Label: "Cancel", Press: s.leaveMatch}}, Back: s.leaveMatch, BackLabel: "Cancel",
		}
	})
}

func (s *Shell) joinPage() menu.Page {
	field := &s.forms.code
	joinAs := func(spectating bool) func() {
		return func() {
			if code, err := transport.Parse(field.Text()); err != nil {
				s.trouble("Cannot join", err)
			} else {
				s.join(Invitation{Code: code, Spectating: spectating})
			}
		}
	}
	paste := func() {
		s.pasteInto = field
		s.Controls.Paste()
	}
	return menu.Page{
		Kicker: "MULTIPLAYER", Title: "Join by code", Width: menu.Wide, Lead: "The host has the code in their lobby.",
		Items: []menu.Item{
			{Label: "Code", Field: field, Press: joinAs(false), Hint: "An open server, or a match that is listed at home, needs only its address."},
			{Label: "Paste", Press: paste},
			{Label: "Join", Press: joinAs(false)},
			{Label: "Join as a spectator", Press: joinAs(true)},
		},
	}
}

// pasted takes the clipboard's text for the field whose button asked for it.
func (s *Shell) pasted(e input.Event) {
	s.pasteInto.Set("")
	s.pasteInto.Edit(e)
	s.pasteInto = nil
}

// askPassword is told the refusal that leads to it, or nil.
func (s *Shell) askPassword(invited Invitation, refusal error) {
	field := &menu.Field{Limit: s.forms.password.Limit, Masked: true}
	knock := func() {
		invited.Password = field.Text()
		s.Menu.Pop()
		s.join(invited)
	}
	page := menu.Page{
		Kicker: "MULTIPLAYER", Title: "Password", Width: menu.Wide, Lead: sentence(match.ErrPasswordNeeded),
		Items: []menu.Item{{Label: "Password", Field: field, Press: knock}, {Label: "Join", Press: knock}},
	}
	if errors.Is(refusal, match.ErrWrongPassword) {
		page.Tone, page.Lead = canvas.Hostile, sentence(refusal)
	}
	s.Menu.Push(func() menu.Page { return page })
}
