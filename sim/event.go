package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

// EventKind says what happened.
type EventKind uint8

// The kinds of event.
const (
	// Fired is a shot, or a pulse of a beam, leaving the muzzle at Position.
	Fired EventKind = iota
	// HitGround is a bullet striking the land.
	HitGround
	// HitUnit is a bullet striking Victim, which may be a wreck or a friend.
	HitUnit
	// HitStructure is a bullet striking a structure or its rubble.
	HitStructure
	// HitWater is a bullet striking water.
	HitWater
	// Destroyed is Victim, at Position, becoming a wreck.
	Destroyed
	// Crashed is the wreck of Victim coming down at Position.
	Crashed
	// Collapsed is Structure beginning to fall.
	Collapsed
	// Felled is the Tree whose foot is at Position going down.
	Felled
	// Detonated is ordnance bursting without striking anything: a missile or a shell in the air, a mine, a torpedo on the
	// shore, or a well as it collapses.
	Detonated
	// Splashed is a torpedo or a mine entering the water.
	Splashed
	// Opened is a gravity well beginning to pull.
	Opened
	// Stepped is the foot of a robot, the Shooter, coming down at Position. Its Ordinal counts that robot's steps.
	Stepped
	// Thudded is the same for its whole weight, after a leap or as it falls dead.
	Thudded
	// Severed is Victim losing the limb whose number is Ordinal, to a hit at Position.
	Severed
	// Bounced is a bullet going on from the ground or the water.
	Bounced
	// Stuck is a bullet with a delay coming to rest, in Victim if there is one. It is Detonated later.
	Stuck
	// Foiled is a shot ending harmlessly: stopped by the defences of Victim or, if there is none, a dud.
	Foiled
	// Leapt is a mine springing at an aircraft.
	Leapt
)

// EventKey identifies an event. No two in a game share one, and an event keeps
// its key when a replay moves it to another tick or place.
type EventKey struct {
	Kind EventKind
	// Source is the unit that fired the bullet, or the one that was destroyed.
	Source UnitID
	// Ordinal is the number of Source's shot.
	Ordinal uint32
	// Site names a structure or a tree, which has no Source. For a bullet, its X counts what that has met before.
	Site Place
}

// Event is something that happened in a tick, for the picture and the sound.
// The simulation never reads one back.
type Event struct {
	EventKey
	Tick     Tick
	Position fixed.Vec3
	// Direction is the unit vector along the barrel or the bullet's flight, or
	// along a destroyed unit's motion.
	Direction fixed.Vec3
	// Weapon and Shooter are the cause: nil and NoUnit for a crash.
	Weapon  *catalogue.Weapon
	Shooter UnitID
	Victim  UnitID
	// Damage is the health that a hit took from enemies, its blast included.
	Damage int32
	// Shielded says that the hit was on Victim's shield.
	Shielded bool
	// Outcome is what Victim's armour made of the hit, and Normal points out of the plate that was struck.
	Outcome catalogue.Outcome
	Normal  fixed.Vec3
	// Structure is what collapsed, as it stood.
	Structure structure.Structure
	Tree      world.Tree
}
