package main

import (
	"fmt"
	"os"
	"text/tabwriter"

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
}

func (l *listCommand) Run() error {
	entries := l.entries()
	if l.JSON {
		return printJSON(entries)
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, e := range entries {
		fmt.Fprintf(table, "%s\t%s\n", e.Key, e.Name)
	}
	return table.Flush()
}

func (l *listCommand) entries() []entry {
	definitions, entries := catalogue.Current(), []entry{}
	switch l.What {
	case "vehicles":
		for _, v := range definitions.Vehicles {
			if !v.Folded {
				entries = append(entries, entry{v.Key, v.Name})
			}
		}
	case "missions":
		for _, m := range append(mission.OfKind(mission.Campaign), mission.OfKind(mission.Lesson)...) {
			entries = append(entries, entry{m.Key, m.Title})
		}
	case "weapons":
		for _, w := range definitions.Weapons {
			entries = append(entries, entry{w.Key, w.Name})
		}
	case "enemies":
		for id, v := range definitions.Vehicles {
			if definitions.Platoon.Sends(catalogue.VehicleID(id)) {
				entries = append(entries, entry{v.Key, v.Name})
			}
		}
	case "worlds":
		for _, w := range terrain.Worlds() {
			entries = append(entries, entry{w.Key, w.Summary})
		}
	case "sounds":
		for _, s := range studio.Sounds() {
			entries = append(entries, entry{s.Key, s.Name})
		}
	case "scenes":
		for _, s := range game.Scenes() {
			entries = append(entries, entry{s.Key, s.Summary})
		}
	}
	return entries
}
