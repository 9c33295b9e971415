package main

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"time"
	"unicode/utf8"

	"voxelstrike/cmd/flags"
	"voxelstrike/netplay"
	"voxelstrike/netplay/match"
	"voxelstrike/netplay/online"
	"voxelstrike/sim"
	"voxelstrike/sim/sortie"
)

const longestHeadStart = 24 * time.Hour

type serveCommand struct {
	Listen    string        `placeholder:"ADDR" help:"HOST, :PORT or HOST:PORT to listen on (default: every address, UDP port ${port})."`
	Address   string        `placeholder:"ADDR" help:"The public name or address to put in the join code, with a port if it is another."`
	Name      string        `placeholder:"TEXT" default:"VoxelStrike server" help:"What the match is called (default: ${default})."`
	Seats     int           `placeholder:"N" default:"${seats}" help:"The most players, from 1 to ${seats} (default: ${default})."`
	Open      bool          `help:"Admit anybody who knows the address, without the join code."`
	Identity  string        `placeholder:"FILE" help:"Keep the certificate and the secrets here, so that the join code outlasts a restart."`
	NoList    bool          `help:"Do not list the match on the home network."`
	HeadStart time.Duration `placeholder:"DURATION" help:"Let the computer's armies play so long, as fast as they can, before anybody may join: 30m."`
	flags.PasswordFlags
	flags.GameFlags
}

// Validate is called by kong after parsing.
func (c *serveCommand) Validate() error {
	if c.Seats < 1 || c.Seats > sim.MaxPlayers {
		return fmt.Errorf("--seats must be from 1 to %d, not %d", sim.MaxPlayers, c.Seats)
	}
	if length := utf8.RuneCountInString(c.Name); length > match.MaxMatchName {
		return fmt.Errorf("--name has at most %d characters, not %d", match.MaxMatchName, length)
	}
	if c.HeadStart < 0 || c.HeadStart > longestHeadStart {
		return fmt.Errorf("--head-start must be from 0s to 24h, not %v", c.HeadStart)
	}
	return nil
}

// Run holds the match until it is told to stop.
func (c *serveCommand) Run(to console) error {
	ctx, stop := untilStopped()
	defer stop()
	outliveStreams()
	password, err := c.ReadPassword()
	if err != nil {
		return err
	}
	chosen, err := c.Sortie()
	if err != nil {
		return err
	}
	game, err := c.rehearse(ctx, chosen, to.log)
	if err != nil || ctx.Err() != nil {
		return err
	}
	hosting, err := online.Host(online.HostOptions{
		HostOptions: match.HostOptions{Name: c.Name, Sortie: chosen, Seats: c.Seats, Dedicated: true, Open: c.Open, Password: password, Log: to.log},
		Listen:      c.Listen, Address: c.Address, Identity: c.Identity, Unlisted: c.NoList,
	})
	if err != nil {
		return err
	}
	defer hosting.Close()
	if game != nil {
		hosting.Continue(game)
	}
	c.invite(to.out, hosting)
	to.log.Info("serving", "sortie", chosen.Title(), "port", hosting.Port, "seats", c.Seats, "open", c.Open, "locked", password != "")
	go takeOrders(to.in, to.out, hosting.Host)
	<-ctx.Done()
	to.log.Info("stopping")
	return nil
}

// rehearse makes the game, so that a sortie which cannot be hosted is refused before anybody is invited. It returns the
// game only if that has had a head start, and returns at once when the context ends.
func (c *serveCommand) rehearse(ctx context.Context, chosen sortie.Sortie, log *slog.Logger) (*sim.Game, error) {
	var game *sim.Game
	made := make(chan error, 1)
	go func() {
		_, err := chosen.Offer()
		if err == nil {
			game, err = chosen.Start()
		}
		made <- err
	}()
	select {
	case <-ctx.Done():
		return nil, nil
	case err := <-made:
		if err != nil || c.HeadStart == 0 {
			return nil, err
		}
	}
	log.Info("playing the head start", "length", c.HeadStart)
	game.Step([]sim.Control{{Command: sim.Command{Kind: sim.Leave}}})
	for ticks := c.HeadStart / netplay.TickTime; ticks > 1 && ctx.Err() == nil; ticks-- {
		game.Step(nil)
	}
	log.Info("the head start is played", "tick", game.State.Tick, "units", len(game.State.Units))
	return game, nil
}

func (c *serveCommand) invite(out io.Writer, hosting *online.Hosting) {
	best := hosting.Codes[0]
	fmt.Fprintf(out, "Join code: %s\n", best)
	fmt.Fprintf(out, "It leads to %s.\n", best.Address)
	for _, other := range hosting.Codes[1:] {
		fmt.Fprintf(out, "For %s: %s\n", other.Address, other)
	}
	fmt.Fprintf(out, "For players on the Internet, forward UDP port %d to this computer", hosting.Port)
	if best.Address.Private() {
		fmt.Fprint(out, ", and give your public address with --address")
	}
	fmt.Fprintln(out, ".")
}
