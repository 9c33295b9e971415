package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"
	"sync"
	"time"

	"voxelstrike/cmd/flags"
	"voxelstrike/netplay"
	"voxelstrike/netplay/match"
	"voxelstrike/netplay/online"
	"voxelstrike/netplay/transport"
	"voxelstrike/sim"
	"voxelstrike/sim/ace"
	"voxelstrike/sim/catalogue"
)

// launched is as near to the start of the process as a program can tell.
var launched = time.Now()

type botCommand struct {
	Code     string        `arg:"" help:"A join code, or the address of an open match."`
	Count    int           `placeholder:"N" default:"1" help:"How many to bring, from 1 to ${members} (default: ${default})."`
	Name     string        `placeholder:"TEXT" default:"Bot" help:"Their name, which is numbered if there are several (default: ${default})."`
	Vehicle  string        `placeholder:"KEY" help:"What they start in."`
	Spectate bool          `help:"Watch, and do not play."`
	Cautious bool          `help:"Confirm and never predict, which takes less of the processor."`
	For      time.Duration `placeholder:"DURATION" help:"Leave after so long (default: when the match closes)."`
	Maps     string        `placeholder:"DIR" default:"." help:"The folder in which to look for a height map."`
	Reports  string        `placeholder:"DIR" help:"The folder for reports of desyncs, which are otherwise only logged."`
	flags.PasswordFlags
}

// Validate is called by kong after parsing.
func (c *botCommand) Validate() (err error) {
	switch {
	case c.Count < 1 || c.Count > match.MaxMembers:
		err = fmt.Errorf("--count must be from 1 to %d, not %d", match.MaxMembers, c.Count)
	case c.For < 0:
		err = fmt.Errorf("--for must be a length of time such as 90s, not %v", c.For)
	}
	return err
}

// Run plays until every bot has left. It fails if any was refused, lost the host, or could not load the last round.
func (c *botCommand) Run(to console) error {
	if _, err := catalogue.Current().Choose(cmp.Or(c.Vehicle, sim.DefaultVehicle)); err != nil {
		return err
	}
	ctx, stop := untilStopped()
	defer stop()
	code, err := transport.Parse(c.Code)
	if err != nil {
		return err
	}
	password, err := c.ReadPassword()
	if err != nil {
		return err
	}
	if c.For > 0 {
		limited, stop := context.WithTimeout(ctx, c.For)
		defer stop()
		ctx = limited
	}
	var bots sync.WaitGroup
	failures := make([]error, c.Count)
	for i := range c.Count {
		name := match.PlainName(c.Name)
		if c.Count > 1 {
			name += " " + strconv.Itoa(i+1)
		}
		b := bot{name: name, to: to, visit: online.Join(code, match.GuestOptions{
			Name: name, Vehicle: c.Vehicle, Spectating: c.Spectate, Password: password, Cautious: c.Cautious,
			Maps: []string{c.Maps}, Reports: c.Reports, Log: to.log.With("bot", name),
		})}
		bots.Go(func() { failures[i] = b.play(ctx) })
	}
	bots.Wait()
	return errors.Join(failures...)
}

// bot is a guest whom package ace flies.
type bot struct {
	name  string
	to    console
	visit *online.Visit
	round *match.Round
	pilot ace.Pilot
	// heard is the serial of the last line that it logged.
	heard  int
	played bool
}

func (b *bot) play(ctx context.Context) error {
	defer b.visit.Close()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	online.Pace(ctx, func() time.Duration {
		if b.follow(b.visit.View()); b.visit.View().Phase == match.Ended {
			stop()
		}
		return b.fly()
	})
	switch err := b.visit.View().Err; {
	case errors.Is(err, match.ErrClosed):
		fmt.Fprintf(b.to.out, "%s: %v\n", b.name, err)
	case err != nil:
		return fmt.Errorf("%s: %w", b.name, err)
	case b.visit.View().Trouble != "":
		return fmt.Errorf("%s: %s", b.name, b.visit.View().Trouble)
	}
	return nil
}

func (b *bot) follow(v *match.View) {
	for _, line := range v.Lines {
		if line.Serial > b.heard {
			b.heard = line.Serial
			b.to.log.Info("heard", "bot", b.name, "line", line.String())
		}
	}
	if v.Phase == match.Lobby && !v.Self().Ready {
		b.visit.SetReady(true)
	}
	if v.Round == b.round {
		return
	}
	if b.round = v.Round; b.round == nil {
		return
	}
	b.pilot = ace.Pilot{Player: b.round.Player()}
	if !b.played {
		fmt.Fprintf(b.to.out, "%s: playing after %.2f s, at tick %d\n", b.name, time.Since(launched).Seconds(), b.round.Game().State.Tick)
	}
	b.played = true
}

// fly plays a tick, if there is a round, and returns the time until the next.
func (b *bot) fly() time.Duration {
	if b.round == nil {
		return netplay.TickTime
	}
	var control sim.Control
	if b.pilot.Player != netplay.Spectator {
		control = b.pilot.Control(b.round.Game())
	}
	_, _ = b.round.Advance(control) // the next view tells of any error
	return b.round.Period()
}
