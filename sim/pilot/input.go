// Package pilot is what the hands on a machine do in one tick, whether they are a player's or the computer's.
package pilot

import (
	"voxelstrike/fixed"
)

// Input is what steers a unit for one tick, in 8 bytes. Players and the
// computer both produce it.
type Input struct {
	// Yaw and Pitch are the absolute aim, in 65,536ths of a turn. See [Input.Aimed].
	Yaw, Pitch int16
	// Each class of machine has its own use for the axes.
	Forward, Right, Up Axis
	Buttons            Buttons
}

// Axis is a control's deflection, from -[FullAxis] to FullAxis.
type Axis int8

// FullAxis is a key held down, or a stick pushed all the way.
const FullAxis Axis = 127

// Buttons is the set of buttons that are held.
type Buttons uint8

// The buttons. The first four are triggers, and each of a vehicle's mounts answers to one.
const (
	FirePrimary Buttons = 1 << iota
	FireSecondary
	FireSpecial
	Defend
	Boost
	// Act works what is particular to a class: a robot's fold, a plane's gear, a car's recovery.
	Act
	// Manual is held for as long as the pilot wants the full controls, with no assistance.
	Manual
	// Inside is held while the pilot looks from the cockpit, where the sight line then begins.
	Inside
)

// Holds reports whether any of some buttons is held.
func (in Input) Holds(buttons Buttons) bool { return in.Buttons&buttons != 0 }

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

// AimYaw returns the bearing of the aim.
func (in Input) AimYaw() fixed.Angle { return fixed.Turn * fixed.Num(in.Yaw) / stepsPerTurn }

// AimPitch returns the elevation of the aim.
func (in Input) AimPitch() fixed.Angle {
	return (fixed.Turn * fixed.Num(in.Pitch) / stepsPerTurn).Clamp(-maxAimPitch, maxAimPitch)
}

// Direction returns the unit vector of the aim.
func (in Input) Direction() fixed.Vec3 { return fixed.Direction(in.AimYaw(), in.AimPitch()) }

// Share returns the deflection in [-1, 1].
func (a Axis) Share() fixed.Num {
	return fixed.Int(int(max(a, -FullAxis))) / fixed.Num(FullAxis)
}

// AxisOf returns the deflection that is nearest to a share.
func AxisOf(share fixed.Num) Axis {
	return Axis((share.Clamp(-fixed.One, fixed.One) * fixed.Num(FullAxis)).Round())
}
