package main

import (
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"voxelstrike/fixed/exact"
	"voxelstrike/game"
	"voxelstrike/game/studio"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/mission"
	"voxelstrike/world/terrain"
)

type listCommand struct {
	What string `arg:"" enum:"vehicles,weapons,enemies,worlds,scenes,missions,sounds" help:"One of ${enum}."`
	JSON bool   `help:"Print JSON."`
}

type entry struct {
	Key  string `json:"key"`
	Name string `json:"name"`
	// Kind and About are for vehicles, weapons and enemies.
	Kind  string `json:"kind,omitempty"`
	About string `json:"about,omitempty"`
}

func (l *listCommand) Run() error {
	entries := l.entries()
	if l.JSON {
		return printJSON(entries)
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, e := range entries {
		fmt.Fprintln(table, exact.Printable(e.Key)+"\t"+strings.TrimSpace(exact.Printable(e.Name)+"\t"+e.About))
	}
	return table.Flush()
}

func (l *listCommand) entries() []entry {
	definitions, entries := catalogue.Current(), []entry{}
	switch l.What {
	case "vehicles":
		for _, league := range definitions.Leagues(definitions.Startable()) {
			for _, id := range league.Vehicles {
				v := &definitions.Vehicles[id]
				entries = append(entries, entry{v.Key, v.Name, league.Key, v.Reason})
			}
		}
	case "missions":
		for _, m := range append(mission.OfKind(mission.Campaign), mission.OfKind(mission.Lesson)...) {
			entries = append(entries, entry{Key: m.Key, Name: m.Title})
		}
	case "weapons":
		for _, w := range definitions.Weapons {
			if !w.Submunition {
				entries = append(entries, entry{w.Key, w.Name, string(w.Look), w.Use})
			}
		}
	case "enemies":
		for _, v := range definitions.Vehicles {
			if v.Answer != "" {
				entries = append(entries, entry{v.Key, v.Name, v.Class.String(), v.Answer})
			}
		}
	case "worlds":
		for _, w := range terrain.Worlds() {
			entries = append(entries, entry{Key: w.Key, Name: w.Summary})
		}
	case "sounds":
		for _, s := range studio.Sounds() {
			entries = append(entries, entry{Key: s.Key, Name: s.Name})
		}
	case "scenes":
		for _, s := range game.Scenes() {
			entries = append(entries, entry{Key: s.Key, Name: s.Summary})
		}
	}
	return entries
}
