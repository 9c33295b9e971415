package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	"voxelstrike/netplay"
	"voxelstrike/netplay/simnet"
	"voxelstrike/netplay/soak"
	"voxelstrike/sim"
	"voxelstrike/sim/deathmatch"
	"voxelstrike/sim/sortie"
)

type soakCommand struct {
	Seed       uint64        `default:"1" help:"Chooses the land, every random event and what the lines lose."`
	Mode       sortie.Mode   `default:"deathmatch" enum:"deathmatch,conquest,instant,roam" help:"What is played: ${enum}."`
	Players    int           `default:"16" help:"Scripted players, each with a client of their own."`
	Predicting int           `default:"2" help:"How many of them predict and roll back. The rest only confirm."`
	Units      int           `default:"200" help:"Computer units in both teams of a deathmatch together."`
	Length     time.Duration `default:"30m" help:"Game time to play."`
	RoundTrip  time.Duration `default:"250ms" help:"Each line's round trip."`
	Jitter     time.Duration `default:"30ms" help:"The most by which a packet is early or late, each way."`
	Loss       float64       `default:"5" help:"The percentage of packets that are lost, each way."`
}

// Validate is called by kong after parsing.
func (c *soakCommand) Validate() error {
	return cmp.Or(
		within("players", c.Players, 1, sim.MaxPlayers), within("predicting", c.Predicting, 0, sim.MaxPlayers),
		within("units", c.Units, 0, 2*deathmatch.MaxComputers), within("length", c.Length, time.Second, 24*time.Hour),
		within("round-trip", c.RoundTrip, 0, time.Second), within("jitter", c.Jitter, 0, time.Second), within("loss", c.Loss, 0, 50),
	)
}

// Run plays the match and prints its report. A desync is an error.
func (c *soakCommand) Run(to console) error {
	plan := soak.Plan{
		Sortie: sortie.Usual(), Players: c.Players, Predicting: c.Predicting, Ticks: sim.Tick(c.Length / netplay.TickTime),
		Line: simnet.Conditions{RoundTrip: c.RoundTrip, Jitter: c.Jitter, Loss: c.Loss / 100},
	}
	plan.Sortie.Mode, plan.Sortie.Seed, plan.Sortie.Rules = c.Mode, c.Seed, deathmatch.Rules{Computers: (c.Units + 1) / 2}
	report, err := soak.Run(plan, to.countTicks(int(plan.Ticks)))
	if err != nil {
		return err
	}
	if err := json.NewEncoder(to.out).Encode(report); err != nil || len(report.Desyncs) == 0 {
		return err
	}
	return fmt.Errorf("there were %d desyncs; the first: %s", len(report.Desyncs), report.Desyncs[0])
}
