package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// UnitID names a unit for good. The top byte is its maker (zero for the game,
// else a player's id plus one) and the rest counts that maker's units from one,
// so a rollback never hands an id to something else.
type UnitID uint32

// NoUnit is the id of no unit.
const NoUnit UnitID = 0

const makerShift = 24

// Player returns the player for whom the unit was made, if any.
func (id UnitID) Player() (player PlayerID, ok bool) {
	maker := id >> makerShift
	return PlayerID(maker - 1), maker != 0
}

// Unit is a vehicle in play or, once its health is gone, its wreck.
type Unit struct {
	ID      UnitID
	Vehicle catalogue.VehicleID
	Team    Team
	Health  int32
	// Died is the tick at which it became a wreck.
	Died Tick

	// Position is in metres and Velocity in m/s.
	Position, Velocity fixed.Vec3
	// Yaw, Pitch and Roll turn the body as [fixed.Euler] takes them.
	Yaw, Pitch, Roll fixed.Angle
	// GunYaw and GunPitch turn the turret, relative to the body: right and up.
	GunYaw, GunPitch fixed.Angle

	// Input is what steered it in the latest tick.
	Input Input
	Aim   Aim
	// Shots counts the bullets it has fired, the latest at LastShot.
	Shots    uint32
	LastShot Tick
	Mounts   [catalogue.MaxMounts]Mount

	Flight Flight
	Driver Driver
}

// Alive reports whether u is not a wreck.
func (u *Unit) Alive() bool { return u.Health > 0 }

// Orientation returns the rotation from body space to the world.
func (u *Unit) Orientation() fixed.Quat { return fixed.Euler(u.Yaw, u.Pitch, u.Roll) }

// turn returns where a unit is in a cycle of ticks. Units are out of step with
// each other, which spreads their occasional work evenly.
func (u *Unit) turn(now, period Tick) Tick {
	return Tick((uint32(now) + uint32(u.ID)*stagger) % uint32(period))
}

// stagger is a prime, so that consecutive ids take turns far apart.
const stagger = 37
