package shell

import (
	"fmt"
	"slices"
	"time"

	"voxelstrike/game/menu"
	"voxelstrike/netplay"
	"voxelstrike/netplay/match"
	"voxelstrike/netplay/transport"
)

// Browser keeps a list of the matches on the home network, as a [transport.Browser] does.
type Browser interface {
	Listings() []transport.Listing
	Close()
}

// search is the looking for matches at home, which lasts while their page is the one that is shown.
type search struct {
	Browser      // nil while there is none
	depth    int // of its page
	listings []transport.Listing
	due      time.Time
}

func (s *Shell) startSearch() {
	if browse := s.options.Network.Browse; browse != nil && s.search.Browser == nil {
		s.search = search{Browser: browse(), depth: s.Menu.Depth()}
	}
}

func (s *Shell) stopSearch() {
	if browser := s.search.Browser; browser != nil {
		s.closing.start(func() func() { browser.Close(); return nil })
		s.search = search{}
	}
}

// followSearch keeps the page up to date, and stops once the player has left it.
func (s *Shell) followSearch() {
	const glance = 200 * time.Millisecond
	switch h := &s.search; {
	case h.Browser == nil:
	case s.Menu.Depth() != h.depth:
		s.stopSearch()
	case !s.now.Before(h.due):
		found := h.Listings()
		if h.due = s.now.Add(glance); !slices.Equal(found, h.listings) {
			h.listings = found
			s.Menu.Refresh()
		}
	}
}

func (s *Shell) homePage() menu.Page {
	back := func() { s.stopSearch(); s.Menu.Pop() }
	page := menu.Page{Kicker: "MULTIPLAYER", Title: "Matches at home", Width: menu.Wide, Opened: s.startSearch, Back: back}
	for _, l := range s.search.listings {
		page.Items = append(page.Items, s.listingItem(l))
	}
	if len(page.Items) == 0 {
		page.Lead = "Looking… A match appears here as soon as somebody on your network hosts one. For any other, join by its code."
	}
	return page
}

func (s *Shell) listingItem(l transport.Listing) menu.Item {
	invited, seats := Invitation{Code: l.Code}, fmt.Sprintf("%d / %d", l.Players, l.Seats)
	item := menu.Item{Label: l.Name, Value: seats, Press: func() { s.join(invited) }, Card: menu.Card{Title: l.Name, Rows: []menu.Row{
		{Label: "Game", Value: l.Mode}, {Label: "Players", Value: seats},
		{Label: "Password", Value: yesOrNo(l.Password)}, {Label: "Address", Value: l.Code.Address.String()},
	}}}
	if invited.Spectating = l.Players >= l.Seats; invited.Spectating {
		item.Hint = "It is full, so you would join as a spectator."
	}
	if l.Rules != netplay.Rules() {
		item.Value, item.Press = "Another version", func() { s.trouble("Cannot join", match.ErrOtherBuild) }
	} else if l.Password {
		item.Press = func() { s.askPassword(invited, nil) }
	}
	return item
}

func yesOrNo(yes bool) string {
	if yes {
		return "Yes"
	}
	return "No"
}
