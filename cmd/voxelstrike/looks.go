package main

import (
	"slices"

	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/sim"
)

type lookFlags struct {
	skyFlags
	screenFlags
}

func (f lookFlags) looks() stage.Looks {
	looks := stage.UsualLooks()
	f.skyFlags.apply(&looks)
	f.screenFlags.apply(&looks)
	return looks
}

type viewFlag struct {
	View string `enum:"chase,cockpit,gunsight,orbit" default:"chase" help:"The player's camera: one of ${enum} (default: ${default})."`
}

func (f viewFlag) view() input.View { return input.View(slices.Index(input.ViewNames(), f.View)) }

type fieldFlag struct {
	From sim.Field `enum:"air,runway,carrier" default:"air" help:"Where a plane starts: one of ${enum} (default: ${default})."`
}
