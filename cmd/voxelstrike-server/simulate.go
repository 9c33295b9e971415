package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"time"

	"github.com/alecthomas/kong"

	"voxelstrike/cmd/flags"
	"voxelstrike/netplay/snapshot"
	"voxelstrike/sim"
	"voxelstrike/sim/skirmish"
	"voxelstrike/world/terrain"
)

const (
	minUnits, maxUnits = 2, 10_000
	minTicks, maxTicks = 1, 24 * 60 * 60 * sim.TicksPerSecond
)

// simulateLimits lets the help text quote the limits.
var simulateLimits = kong.Vars{
	"units": fmt.Sprintf("%d to %d", minUnits, maxUnits),
	"ticks": fmt.Sprintf("%d to %d", minTicks, maxTicks),
	"rate":  strconv.Itoa(sim.TicksPerSecond),
}

type simulateCommand struct {
	Seed   uint64 `default:"1" help:"Chooses the land and every random event."`
	Units  int    `default:"36" help:"Units in both teams together, from ${units}."`
	Ticks  int    `default:"3600" help:"Steps to play, at ${rate} a game second, from ${ticks}."`
	Blue   string `default:"normal" enum:"easy,normal,hard" help:"The blue team's difficulty: ${enum}."`
	Red    string `default:"normal" enum:"easy,normal,hard" help:"The red team's difficulty: ${enum}."`
	Save   string `placeholder:"FILE" help:"Write a snapshot of the battle's end."`
	Resume string `placeholder:"FILE" help:"Play on from a snapshot of the same seed, with its units and difficulties."`
}

// report is what simulate prints.
type report struct {
	// Hash is the final state's, in hexadecimal, since JSON readers round 64-bit numbers.
	Hash string `json:"hash"`
	// TickMS is the mean time in the simulation's Step alone.
	TickMS float64 `json:"tick_ms"`
	Shots  int     `json:"shots"`
	// Kills counts the units destroyed by an enemy.
	Kills int `json:"kills"`
	// Stuck counts those of the Units that were so at any time.
	Stuck int `json:"stuck"`
	Units int `json:"units"`
	// UnseenShots had no target in front, in range and in clear sight.
	UnseenShots int `json:"unseen_shots"`
	// PlansPerUnit is the mean number of different plans that a unit held.
	PlansPerUnit float64 `json:"plans_per_unit"`
	// LostUnhit counts those of the Aircraft that crashed or collided though no enemy had hurt them.
	Aircraft  int    `json:"aircraft"`
	LostUnhit int    `json:"aircraft_lost_unhit"`
	Winner    string `json:"winner"`
}

// Validate is called by kong after parsing.
func (c *simulateCommand) Validate() error {
	if c.Save != "" && c.Units > snapshot.MostUnits {
		return fmt.Errorf("a snapshot holds at most %d units; lower --units, or leave out --save", snapshot.MostUnits)
	}
	return cmp.Or(within("units", c.Units, minUnits, maxUnits), within("ticks", c.Ticks, minTicks, maxTicks))
}

// Run plays the battle and prints its report.
func (c *simulateCommand) Run(to console) error {
	game := skirmish.NewBattle(terrain.NewEndless(c.Seed), c.Seed, c.Units)
	game.State.Allies, game.State.Difficulty = flags.Difficulties[c.Blue], flags.Difficulties[c.Red]
	if c.Resume != "" {
		if err := resume(game, c.Resume); err != nil {
			return err
		}
	}
	result := c.play(game, to)
	if c.Save != "" {
		if err := save(game, c.Save); err != nil {
			return err
		}
	}
	return json.NewEncoder(to.out).Encode(result)
}

func (c *simulateCommand) play(game *sim.Game, to console) (result report) {
	var (
		conduct  conductWatch
		stepping time.Duration
		progress = to.countTicks(c.Ticks)
		watch    = stuckWatch{}
	)
	for tick := range c.Ticks {
		start := time.Now()
		events := game.Step(nil)
		stepping += time.Since(start)

		result.count(events)
		watch.observe(&game.State)
		conduct.observe(game, events)
		progress(tick + 1)
	}
	result.Hash = fmt.Sprintf("%016x", game.State.Hash())
	result.TickMS = stepping.Seconds() * 1000 / float64(c.Ticks)
	result.Stuck, result.Winner = watch.stuck(), winner(game)
	conduct.tally(&result)
	return result
}

func (r *report) count(events []sim.Event) {
	for _, event := range events {
		switch {
		case event.Kind == sim.Fired:
			r.Shots++
		case event.Kind == sim.Destroyed && event.Shooter != sim.NoUnit:
			r.Kills++
		}
	}
}
