package sim

import (
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
)

// Command is a player's rare request, as opposed to their steady [pilot.Input]. The
// zero value asks for nothing, and one that cannot be met is ignored.
type Command struct {
	Kind    CommandKind
	Vehicle catalogue.VehicleID
}

// CommandKind says what a [Command] asks for.
type CommandKind uint8

// The kinds of command.
const (
	NoCommand CommandKind = iota
	// Respawn gives a dead player a new Vehicle where they fell.
	Respawn
)

// Control is all that one player contributes to one tick.
type Control struct {
	Input   pilot.Input
	Command Command
}
