package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// Input is what steers a unit for one tick, in 8 bytes. Players and the
// computer both produce it.
type Input struct {
	// Yaw and Pitch are the absolute aim, in 65,536ths of a turn. See [Input.Aimed].
	Yaw, Pitch int16
	// Forward is the throttle. Right strafes a helicopter and steers a tank. Up
	// changes the height that a helicopter holds.
	Forward, Right, Up Axis
	Buttons            Buttons
}

// Axis is a control's deflection, from -[FullAxis] to FullAxis.
type Axis int8

// FullAxis is a key held down, or a stick pushed all the way.
const FullAxis Axis = 127

// Buttons is the set of buttons that are held.
type Buttons uint8

// The buttons. FirePrimary << slot fires the mount in that slot.
const (
	FirePrimary Buttons = 1 << iota
	FireSecondary
	Boost
)

const (
	stepsPerTurn = 1 << 16
	// maxAimPitch stops short of the vertical, where yaw would lose its meaning.
	maxAimPitch = fixed.HalfPi * 89 / 90
)

// Aimed returns in with its aim set. Yaw 0 is north and a quarter turn east;
// positive pitch is up.
func (in Input) Aimed(yaw, pitch fixed.Angle) Input {
	in.Yaw = int16((yaw.Div(fixed.Turn).Frac() * stepsPerTurn).Round())
	in.Pitch = int16((pitch.Clamp(-maxAimPitch, maxAimPitch).Div(fixed.Turn) * stepsPerTurn).Round())
	return in
}

// AimedAlong returns in with its aim set to a direction of any length.
func (in Input) AimedAlong(direction fixed.Vec3) Input {
	return in.Aimed(direction.Yaw(), direction.Pitch())
}

func (in Input) yaw() fixed.Angle { return fixed.Turn * fixed.Num(in.Yaw) / stepsPerTurn }

func (in Input) pitch() fixed.Angle {
	return (fixed.Turn * fixed.Num(in.Pitch) / stepsPerTurn).Clamp(-maxAimPitch, maxAimPitch)
}

func (in Input) direction() fixed.Vec3 { return fixed.Direction(in.yaw(), in.pitch()) }

// share returns the deflection in [-1, 1].
func (a Axis) share() fixed.Num {
	return fixed.Int(int(max(a, -FullAxis))) / fixed.Num(FullAxis)
}

func axisOf(share fixed.Num) Axis {
	return Axis((share.Clamp(-fixed.One, fixed.One) * fixed.Num(FullAxis)).Round())
}

// Command is a player's rare request, as opposed to their steady [Input]. The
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
	Input   Input
	Command Command
}
