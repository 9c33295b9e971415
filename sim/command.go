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
	// Target is the Site of a [Berth] for Respawn, and a UnitID for Possess.
	Target uint32
}

// CommandKind says what a [Command] asks for.
type CommandKind uint8

// The kinds of command.
const (
	NoCommand CommandKind = iota
	// Respawn gives a dead player a new Vehicle where they fell, unless the [Director] has a better place.
	Respawn
	// Possess steps into a friendly unit, where the Director allows it.
	Possess
	// PlayOn takes up the [Report]'s Encore.
	PlayOn
	// Join brings a player into the game in a Vehicle, for the team that is its Target if the mode has sides: see
	// [JoinAs]. It changes nothing for one who has a living unit. Leave takes them out, and costs no life. Only a
	// server gives these two.
	Join
	Leave
)

// returning is the bit of a Join's Target that keeps the slot's score.
const returning = 1 << 1

// JoinAs is the [Join] of a newcomer, whose score starts afresh.
func JoinAs(team Team, vehicle catalogue.VehicleID) Command {
	return Command{Kind: Join, Vehicle: vehicle, Target: uint32(team & Red)}
}

// RejoinAs is the [Join] of whoever had the slot last, who keeps their score.
func RejoinAs(team Team, vehicle catalogue.VehicleID) Command {
	return Command{Kind: Join, Vehicle: vehicle, Target: uint32(team&Red) | returning}
}

// ForPlayers reports whether a player may give a kind of command.
func (k CommandKind) ForPlayers() bool { return k < Join }

// AsksForUnit reports whether a command is one that brings a player in: a [Join] or a [Respawn].
func (c Command) AsksForUnit() bool { return c.Kind == Join || c.Kind == Respawn }

// Berth returns the site that a [Respawn] asks for. Any other command asks for none, which is zero.
func (c Command) Berth() uint32 {
	if c.Kind != Respawn {
		return 0
	}
	return c.Target
}

// Control is all that one player contributes to one tick.
type Control struct {
	Input   pilot.Input
	Command Command
}

// Obey carries out a command as a game with no [Director] does.
func (g *Game) Obey(id PlayerID, control Control) {
	player, vehicle := &g.State.Players[id], control.Command.Vehicle
	if control.Command.Kind == Join {
		g.Usher(id, g.Beside(player.Position), vehicle, g.UsualVehicle())
	} else if control.Command.Kind == Respawn && g.State.PlayerUnit(id) == nil && g.Catalogue.Allows(vehicle) {
		g.Seat(id, Placement{Vehicle: vehicle, Team: player.Team, X: player.Position.X, Z: player.Position.Z, Yaw: control.Input.AimYaw()})
	}
}
