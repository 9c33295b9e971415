package shell

import (
	"fmt"
	"strconv"

	"voxelstrike/game/menu"
	"voxelstrike/game/settings"
	"voxelstrike/netplay/transport"
	"voxelstrike/sim"
	"voxelstrike/sim/sortie"
)

// Network says how a shell meets others. It opens no socket until the player hosts, joins or looks for matches.
type Network struct {
	// Listen is where to host, as for [transport.Listen]. Its port and the rest are what the pages for hosting offer first.
	Listen, Password, PublicAddress string
	Unlisted                        bool
	// Maps is more folders in which to look for a host's height map.
	Maps []string
	// Browse starts looking for matches on the home network. With none, none are found.
	Browse func() Browser

	// Hosted, if set, has the shell begin by hosting the Sortie, and is told the code.
	Hosted func(transport.Code)
	// Join, if set, has it begin by joining. A refusal then ends it, with that error.
	Join *Invitation
}

// forms is what the player has written and chosen on the pages of multiplayer. Only their name outlasts the run.
type forms struct {
	name, code             menu.Field
	password, port, public menu.Field // of the match that they host
	unlisted               bool
	mode                   sortie.Mode
	mission                string
	address                int // which of this computer's the code names
}

func newForms(options Options, name string) forms {
	const longestPassword, portDigits = 128, 5
	f := forms{
		name:     menu.Field{Limit: settings.LongestName, Placeholder: settings.UsualName},
		code:     menu.Field{Limit: 1024, Placeholder: "Paste or type it here"},
		password: menu.Field{Limit: longestPassword, Masked: true, Placeholder: "None"},
		port:     menu.Field{Limit: portDigits, Placeholder: strconv.Itoa(transport.DefaultPort)},
		public:   menu.Field{Placeholder: "None: for home only"},
		unlisted: options.Network.Unlisted, mode: sortie.Deathmatch, mission: options.Sortie.Mission,
	}
	if name != settings.UsualName {
		f.name.Set(name)
	}
	if options.Network.Hosted != nil {
		f.mode = options.Sortie.Mode
	}
	_, port := splitListen(options.Network.Listen)
	f.port.Set(port)
	f.public.Set(options.Network.PublicAddress)
	f.password.Set(options.Network.Password)
	return f
}

// meet does the hosting or joining that the shell was asked to begin with.
func (s *Shell) meet() error {
	switch n := s.options.Network; {
	case n.Join != nil:
		s.join(*n.Join)
		s.party.commanded = true
	case n.Hosted != nil:
		if err := s.host(); err != nil {
			return err
		}
		code, err := s.joinCode()
		if err != nil {
			return fmt.Errorf("the public address is wrong: %w", err)
		}
		n.Hosted(code)
	}
	return nil
}

func (s *Shell) multiplayerPage() menu.Page {
	page := menu.Page{Kicker: fmt.Sprintf("UP TO %d PLAYERS", sim.MaxPlayers), Title: "Multiplayer", Opened: s.showBattle, Items: []menu.Item{
		{
			Label: "Your name", Field: &s.forms.name, Hint: "What the others call you.",
			Changed: func(name string) { s.change(func(to *settings.Settings) { to.Name = name }) },
		},
		s.link("Host a match", "Choose the game, and get a code to send to your friends.", s.hostPage),
		s.link("Join by code", "Use the code that a friend has sent you.", s.joinPage),
		s.link("Matches at home", "See the matches on your own network, which need no code.", s.homePage),
		s.link("Deathmatch alone", "Practise team deathmatch with and against the computer.", s.setupPage(sortie.Deathmatch)),
	}}
	if s.forms.name.Text() != "" {
		page.First = 1
	}
	return page
}
