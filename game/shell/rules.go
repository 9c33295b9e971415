package shell

import (
	"cmp"
	"slices"
	"strconv"

	"voxelstrike/game/menu"
	"voxelstrike/sim/deathmatch"
)

// rulesItems choose a deathmatch's rules.
func (s *Shell) rulesItems() []menu.Item {
	r := &s.choice.Rules
	machines := cmp.Or(r.Machines, deathmatch.Mixed)
	return []menu.Item{
		{
			Label: "Fought in", Value: capitalised(string(machines)), Hint: "Mixed is everything but ships, which need a sea of their own.",
			Turn: func(by int) { r.Machines = next(deathmatch.AllMachines(), machines, by) },
		},
		countItem("Computers a side", "Each side keeps so many of the computer's machines in the field.", &r.Computers, "None", 0, 1, 2, 4, 6, 8, 12, 16, 24, 32),
		countItem("Kills to win", "The first side with so many wins.", &r.Kills, "No limit", 0, 5, 10, 20, 30, 50, 100),
		countItem("Minutes", "The side that leads when they are up wins.", &r.Minutes, "No limit", 0, 2, 5, 10, 15, 20, 30, 60),
	}
}

// countItem turns a count through some steps, and through whatever it is now. It has a word for 0.
func countItem(label, hint string, count *int, none string, steps ...int) menu.Item {
	if at, found := slices.BinarySearch(steps, *count); !found {
		steps = slices.Insert(steps, at, *count)
	}
	item := menu.Item{Label: label, Hint: hint, Value: none, Turn: func(by int) { *count = next(steps, *count, by) }}
	if *count > 0 {
		item.Value = strconv.Itoa(*count)
	}
	return item
}
