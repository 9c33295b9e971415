package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// BulletID names a bullet for good: its shooter in the top half, and that
// shooter's count of shots in the bottom.
type BulletID uint64

// Shooter returns the unit that fired the bullet.
func (id BulletID) Shooter() UnitID { return UnitID(id >> 32) }

func (id BulletID) event(kind EventKind) EventKey {
	return EventKey{Kind: kind, Source: id.Shooter(), Ordinal: uint32(id)}
}

// Bullet is a round, rocket or bomb. Its place at any tick follows from one record, by package ballistics and its
// weapon's Drag. The record changes only when it bounces or a gravity well bends its path.
type Bullet struct {
	ID     BulletID
	Launch Tick
	Weapon catalogue.WeaponID
	Team   Team
	// Bent is its age in ticks when its path was last bent, or zero.
	Bent uint16
	// Fuse, unless it is zero, is the age at which it bursts, in sixteenths of a tick.
	Fuse uint16
	// Met counts its bounces and the units that it has pierced, of which Through is the latest.
	Met     uint8
	Through UnitID
	// Origin is in metres and Velocity in m/s, both at that age.
	Origin, Velocity fixed.Vec3
}

// event returns the key of what a bullet does next, which differs for each thing that it meets.
func (b *Bullet) event(kind EventKind) EventKey {
	key := b.ID.event(kind)
	key.Site.X = fixed.Num(b.Met)
	return key
}

// Epoch returns the tick at which the bullet was at Origin.
func (b *Bullet) Epoch() Tick { return b.Launch + Tick(b.Bent) }

// PositionAt returns where the bullet is at a tick of its life.
func (b *Bullet) PositionAt(tick Tick, definitions *catalogue.Catalogue) fixed.Vec3 {
	return definitions.Weapons[b.Weapon].Flight(tick-b.Epoch()).Position(b.Origin, b.Velocity)
}
