package sim

import (
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/motion/foot"
	"voxelstrike/sim/motion/ground"
	"voxelstrike/sim/motion/plane"
	"voxelstrike/sim/motion/rotorcraft"
	"voxelstrike/sim/motion/ship"
	"voxelstrike/sim/motion/walker"
)

// UnitID names a unit for good. The top byte is its maker (zero for the game,
// else a player's id plus one) and the rest counts that maker's units from one,
// so a rollback never hands an id to something else.
type UnitID uint32

// NoUnit is the id of no unit.
const NoUnit UnitID = 0

const makerShift = 24

// Unit is a vehicle in play or, once its health is gone, its wreck.
type Unit struct {
	motion.Body
	ID      UnitID
	Vehicle catalogue.VehicleID
	Team    Team
	// Holder is one more than the id of the player who holds it, or zero.
	Holder PlayerID
	// Down says that it has had its one crash.
	Down   bool
	Health int32
	// Born is the tick at which it was placed, and Died that at which it became a wreck.
	Born, Died Tick
	// Until the tick Immune nothing harms it. At the tick Doomed, unless that is zero, it blows up.
	Immune, Doomed Tick
	End            End
	// Wounds has the newest first.
	Wounds [MaxWounds]Wound
	Shield Shield
	// Before the tick Stunned it cannot fire.
	Stunned         Tick
	Afire, Tethered Affliction

	Aim  Aim
	Lock Lock
	// Painted is the latest tick at which an enemy had a lock on it, and Hunted that at which something homed on it.
	Painted, Hunted Tick
	// Veiled is the latest tick at which its chaff covered it.
	Veiled Tick
	Tag    Tag
	Hoist  Hoist
	Jolt   Jolt
	// Known is the tick until which its enemies know where it is.
	Known Tick
	// Shots counts the bullets it has fired and their submunitions, the latest at LastShot.
	Shots    uint32
	LastShot Tick
	Mounts   [catalogue.MaxMounts]Mount

	Driver Driver

	// Of these, only the one of its vehicle's class is in use.
	Helicopter rotorcraft.Helicopter
	Plane      plane.Plane
	Chassis    ground.Chassis
	Hull       ship.Hull
	Robot      walker.Robot
	Soldier    foot.Soldier
}

// Alive reports whether u is not a wreck.
func (u *Unit) Alive() bool { return u.Health > 0 }

// Player returns the player who holds the unit, if any.
func (u *Unit) Player() (player PlayerID, held bool) { return u.Holder - 1, u.Holder != 0 }

// Warn dooms a unit that has begun to trespass to blow up at a tick, and spares one that has stopped.
func (u *Unit) Warn(trespassing bool, until Tick) {
	if !trespassing {
		u.Doomed = 0
	} else if u.Doomed == 0 {
		u.Doomed = until
	}
}
