package sim

import (
	"math"

	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// MaxWounds is how many of its hits a unit keeps.
const MaxWounds = 6

// Mark is what a hit leaves.
type Mark uint8

// The marks.
const (
	Scorched Mark = iota // by a blast beside it
	Glanced              // by a shot that did not get through, or a collision
	Pierced
)

// Wound is a hit that a unit has taken. Only the picture reads it. The zero Wound is none.
type Wound struct {
	Tick Tick
	// At is on a hit box, and Along is the way that the blow went. Both are in the body's space.
	At    Spot
	Along Way
	Mark  Mark
	// Force is the damage that the blow could have done, from 1 to 255.
	Force uint8
	// Turret is the yaw that the primary mount had, in 256ths of a turn.
	Turret int8
}

// TurretYaw returns Turret as an angle.
func (w *Wound) TurretYaw() fixed.Angle { return fixed.Pi * fixed.Num(w.Turret) / 128 }

// Spot is a point within 256 m of a body's origin, in 128ths of a metre.
type Spot [3]int16

const spotShift = fixed.FracBits - 7

func spotOf(v fixed.Vec3) (s Spot) {
	for axis, n := range [...]fixed.Num{v.X, v.Y, v.Z} {
		s[axis] = int16((n >> spotShift).Clamp(math.MinInt16, math.MaxInt16))
	}
	return s
}

// Vec3 returns the point in metres.
func (s Spot) Vec3() fixed.Vec3 {
	return fixed.Vec3{X: fixed.Num(s[0]) << spotShift, Y: fixed.Num(s[1]) << spotShift, Z: fixed.Num(s[2]) << spotShift}
}

// Way is a direction, to half a degree.
type Way [3]int8

func wayOf(v fixed.Vec3) Way {
	v = v.Unit().Scale(math.MaxInt8 * fixed.One)
	return Way{int8(v.X.Round()), int8(v.Y.Round()), int8(v.Z.Round())}
}

// Vec3 returns the unit vector.
func (w Way) Vec3() fixed.Vec3 {
	return fixed.Vec3{X: fixed.Int(int(w[0])), Y: fixed.Int(int(w[1])), Z: fixed.Int(int(w[2]))}.Unit()
}

// End is where a unit was as it died, and its velocity. What was blown off it flies from there.
type End struct{ Position, Velocity fixed.Vec3 }

// blow is something that strikes a unit.
type blow struct {
	// at and along are in the body's space.
	at, along fixed.Vec3
	mark      Mark
	// force is how heavy it looks: the damage that it would do with no armour in its way, and its blast.
	force int32
	// damage is what it does.
	damage int32
	// shielded says that it met the unit's shield.
	shielded bool
}

func (b *blow) packedForce() uint8 { return uint8(min(max(b.force, 1), math.MaxUint8)) }

// strike lands a blow on a unit's shield or its body, and returns the health that it took. What breaks a shield
// goes on with the damage that it has left.
func (g *Game) strike(u *Unit, b blow, by cause) int32 {
	bonus := &by.effects().Bonus
	if !b.shielded {
		g.wound(u, &b)
		return g.hurt(u, g.maim(u, b.at, catalogue.Boosted(b.damage, bonus.On(g.Vehicle(u))), by), by)
	}
	g.ripple(u, &b)
	if by.spares(u) {
		return 0
	}
	boosted := catalogue.Boosted(b.damage, bonus.Shields)
	left := u.Shield.soak(g.Vehicle(u).Shield, g.State.Tick, boosted)
	return g.hurt(u, int32(int64(left)*int64(b.damage)/int64(max(boosted, 1))), by)
}

// wound keeps a blow as the newest of a unit's wounds. A shot's own blast adds none, and nor does a faint one.
func (g *Game) wound(u *Unit, b *blow) {
	const faintestScorch = 15
	if b.mark == Scorched && (u.Wounds[0].Tick == g.State.Tick || b.force < faintestScorch) {
		return
	}
	copy(u.Wounds[1:], u.Wounds[:])
	u.Wounds[0] = Wound{
		Tick: g.State.Tick, At: spotOf(b.at), Along: wayOf(b.along), Mark: b.mark, Force: b.packedForce(),
		Turret: int8((u.Mounts[catalogue.Primary].Yaw * 128).Div(fixed.Pi).Round()),
	}
}

// scorch is a blast at a point of the world doing some damage to a unit. A shield is in the way of one outside it.
func (g *Game) scorch(u *Unit, from fixed.Vec3, damage int32, by cause) int32 {
	if damage <= 0 || by.spares(u) {
		return 0
	}
	from = u.ToBody(from)
	b := blow{at: from, mark: Scorched, force: damage, damage: damage, shielded: g.Shielded(u) && !g.Vehicle(u).Shield.Holds(from)}
	if !b.shielded {
		b.at = u.nearestOn(g.Vehicle(u), from)
		b.along = b.at.Sub(from)
	}
	return g.strike(u, b, by)
}

// ram is a unit running into something, or being run into, towards a point of the world. It returns the health
// that the damage took, which may be none. A shield ripples at the lightest touch, a few times a second.
func (g *Game) ram(u *Unit, towards fixed.Vec3, speed fixed.MetresPerSecond, damage int32, by cause) int32 {
	const forcePerMPS, restTicks = 8, TicksPerSecond / 5
	b := blow{at: u.ToBody(towards), mark: Glanced, force: max(damage, forcePerMPS*int32(min(speed.Floor(), math.MaxUint8))), damage: damage, shielded: g.Shielded(u)}
	if damage <= 0 && (!b.shielded || g.State.Tick-u.Shield.Ripples[0].Tick < restTicks) {
		return 0
	}
	if !b.shielded {
		b.at = u.nearestOn(g.Vehicle(u), b.at)
		b.along = b.at.Scale(-fixed.One)
	}
	return g.strike(u, b, by)
}
