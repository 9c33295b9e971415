package main

import (
	"slices"

	"voxelstrike/game/input"
)

type viewFlag struct {
	View string `enum:"chase,cockpit,gunsight,orbit" default:"chase" help:"The player's camera: one of ${enum} (default: ${default})."`
}

func (f viewFlag) view() input.View { return input.View(slices.Index(input.ViewNames(), f.View)) }
