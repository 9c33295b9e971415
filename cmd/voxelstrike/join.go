package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"unicode/utf8"

	"voxelstrike/cmd/flags"
	"voxelstrike/game/settings"
	"voxelstrike/game/shell"
	"voxelstrike/netplay/match"
	"voxelstrike/netplay/transport"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/sortie"
)

type joinCommand struct {
	Code      string `arg:"" name:"code-or-address" help:"The host's join code. A match that is open, or listed on your own network, needs only its address."`
	Spectate  bool   `group:"Match" help:"Watch, and take no seat."`
	Vehicle   string `group:"Match" placeholder:"KEY" help:"What to fly or drive, if the match allows it; 'list vehicles' names them."`
	Heightmap string `group:"Match" placeholder:"FILE" help:"Your copy of the host's height map. The 'maps' folder among your files is searched too."`
	Colormap  string `group:"Match" placeholder:"FILE" help:"Your copy of its colour map, if that is in another folder."`
	memberFlags
	windowFlags
}

func (j *joinCommand) Run(to *console) error {
	invited, err := j.invitation()
	if err != nil {
		return err
	}
	options := j.options(to)
	options.Sortie, options.Network.Join = sortie.Usual(), invited
	options.Override = func(s *settings.Settings) {
		j.override(s)
		s.Name, s.Vehicle = j.nameOr(s.Name), cmp.Or(j.Vehicle, s.Vehicle)
	}
	for _, file := range []string{j.Heightmap, j.Colormap} {
		if file == "" {
			continue
		}
		if _, err := os.Stat(file); err != nil {
			return fmt.Errorf("cannot read %s: %w", file, errors.Unwrap(err))
		}
		options.Network.Maps = append(options.Network.Maps, filepath.Dir(file))
	}
	err = shell.Play(options, j.opened)
	if errors.Is(err, match.ErrPasswordNeeded) {
		return fmt.Errorf("%w, and give it with --password", err)
	}
	return err
}

func (j *joinCommand) invitation() (*shell.Invitation, error) {
	code, err := transport.Parse(j.Code)
	if err == nil && j.Vehicle != "" {
		_, err = catalogue.Current().Choose(j.Vehicle)
	}
	if err != nil {
		return nil, err
	}
	password, err := j.ReadPassword()
	return &shell.Invitation{Code: code, Password: password, Spectating: j.Spectate}, err
}

// memberFlags are for a host and a guest alike.
type memberFlags struct {
	Name *playerName `group:"Match" placeholder:"TEXT" help:"What the others call you."`
	flags.PasswordFlags
}

func (f memberFlags) nameOr(otherwise string) string {
	return string(flags.Given(f.Name, playerName(otherwise)))
}

type playerName string

func (n *playerName) UnmarshalText(text []byte) error {
	name := match.Plain(string(text), match.MaxName+1)
	if name == "" || utf8.RuneCountInString(name) > match.MaxName {
		return fmt.Errorf("a name has from 1 to %d characters", match.MaxName)
	}
	*n = playerName(name)
	return nil
}

// hostFlags are also what the menus' page for hosting offers first.
type hostFlags struct {
	Host    bool   `group:"Match" help:"Host the game, by default a team deathmatch: open its lobby, and print its join code."`
	Listen  string `group:"Match" placeholder:"ADDR" help:"HOST, :PORT or HOST:PORT to host on (default: every address, UDP port ${port})."`
	Address string `group:"Match" placeholder:"ADDR" help:"The public name or address to put in the join code, with a port if it is another."`
	NoList  bool   `group:"Match" help:"Do not list the match on the home network."`
	memberFlags
}

func (f hostFlags) setHosting(n *shell.Network) (err error) {
	if n.Listen, n.PublicAddress, n.Unlisted = f.Listen, f.Address, f.NoList; f.Host {
		n.Hosted = func(code transport.Code) {
			fmt.Printf("Join code: %s\nIt leads to %s.\n", code, code.Address)
		}
	}
	n.Password, err = f.ReadPassword()
	return err
}
