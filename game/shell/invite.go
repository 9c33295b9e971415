package shell

import (
	"fmt"
	"slices"
	"strings"

	"voxelstrike/game/menu"
	"voxelstrike/netplay/transport"
)

// joinCode is the one to hand on: a guest's own, or else the one for the address that the leader has chosen.
func (s *Shell) joinCode() (transport.Code, error) {
	p := s.party
	if !p.leads() {
		return p.invited.Code, nil
	}
	if public := strings.TrimSpace(s.forms.public.Text()); public != "" {
		return p.hosting.CodeAt(public)
	}
	return s.ownCode(), nil
}

// ownCode is a leader's code for an address of their own computer.
func (s *Shell) ownCode() transport.Code {
	codes := s.party.hosting.Codes
	return codes[s.forms.address%len(codes)]
}

func (s *Shell) copyItem() menu.Item {
	code, err := s.joinCode()
	item := menu.Item{Label: "Copy the join code", Hint: "Then paste it in a message to your friends."}
	if err != nil {
		item.Card = menu.Card{Title: "No join code", Text: "The public address is wrong. " + sentence(err)}
		item.Press = func() { s.notices.addFault(err) }
		return item
	}
	item.Card, item.Press = s.codeCard(code), func() {
		s.Controls.Copy(code.String())
		s.notices.add("The join code is on the clipboard.")
	}
	return item
}

// codeCard has a code in lines that are short enough to read out, and says whom it is good for.
func (s *Shell) codeCard(code transport.Code) menu.Card {
	const groupsInLine = 3
	card := menu.Card{Title: "Join code", Text: "It works from anywhere that can reach " + code.Address.String() + "."}
	if code.Address.Private() {
		if card.Text = "It works on your own network only."; s.party.leads() {
			card.Text += " For friends elsewhere, give your public address under “Invite from afar”."
		}
	}
	for line := range slices.Chunk(strings.SplitAfter(code.String(), "-"), groupsInLine) {
		card.Rows = append(card.Rows, menu.Row{Label: strings.Join(line, ""), Kind: menu.Spelt})
	}
	if s.party.leads() {
		card.Rows = append(card.Rows, menu.Row{Label: "TO FORWARD, FOR THE INTERNET", Kind: menu.Heading},
			menu.Row{Label: "UDP port", Value: fmt.Sprint(s.party.hosting.Port)}, menu.Row{Label: "To this computer", Value: s.ownCode().Address.Host})
	}
	return card
}

// inviteItems are the code and, for a leader, the way to one that works over the Internet.
func (s *Shell) inviteItems() []menu.Item {
	if !s.party.leads() {
		return []menu.Item{s.copyItem()}
	}
	return []menu.Item{s.copyItem(), s.link("Invite from afar", "The port to forward, and a code with your public address.", s.invitePage)}
}

func (s *Shell) invitePage() menu.Page {
	f, hosting, copying := &s.forms, s.party.hosting, s.copyItem()
	items := []menu.Item{{Label: "Public address", Field: &f.public, Hint: "Your router's status page has it. A host name will do too."}, copying}
	if count := len(hosting.Codes); count > 1 {
		items = append(items, menu.Item{
			Label: "This computer", Value: s.ownCode().Address.Host, Hint: "It has several addresses. On a VPN with your friends, choose that one and forward nothing.",
			Turn: func(by int) { f.address = (f.address + by + count) % count },
		})
	}
	return menu.Page{
		Kicker: "OVER THE INTERNET", Title: "Invite from afar", Width: menu.Wide, Items: items, Card: copying.Card,
		Lead: fmt.Sprintf("1. On your router, forward UDP port %d to %s.\n2. Write your public address below.\n3. Copy the code, and send it to your friends.",
			hosting.Port, s.ownCode().Address.Host),
	}
}
