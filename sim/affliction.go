package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// Affliction is something that a weapon goes on doing to a unit, before the tick Until. The zero Affliction is none.
type Affliction struct {
	Until  Tick
	By     UnitID
	Weapon catalogue.WeaponID
	Team   Team
}

// Holds reports whether it still acts at a tick.
func (a *Affliction) Holds(now Tick) bool { return now < a.Until }

const (
	// burnPeriod is how often a fire does its harm.
	burnPeriod = TicksPerSecond / 4
	// stunRespite is how long after a stun has cleared that no other takes hold.
	stunRespite = 2 * TicksPerSecond
)

// plain is the effects of whatever is not a weapon's own shot.
var plain catalogue.Effects

// effects returns those that go with some damage.
func (c cause) effects() *catalogue.Effects {
	if c.weapon == nil || c.knockOn {
		return &plain
	}
	return &c.weapon.Effects
}

// afflict stuns, ignites, tethers and throws a unit, as its cause's effects say. The length of thrust, from 0 to 1,
// is the share of the shove that it gets.
func (g *Game) afflict(u *Unit, thrust fixed.Vec3, by cause) {
	effects, now := by.effects(), g.State.Tick
	if !effects.Afflicts() || !u.Alive() || by.spares(u) || now < u.Immune {
		return
	}
	lasting := func(ticks Tick) Affliction {
		return Affliction{Until: now + ticks, By: by.shooter, Weapon: by.weapon.ID, Team: by.team}
	}
	if effects.Stun > 0 && (u.Stunned == 0 || now >= u.Stunned+stunRespite) {
		u.Stunned = now + effects.Stun
	}
	if effects.Burn != nil && !g.Shielded(u) && now+effects.Burn.For > u.Afire.Until {
		u.Afire = lasting(effects.Burn.For)
	}
	if effects.Tether != nil {
		u.Tethered = lasting(effects.Tether.For)
	}
	if effects.Shove != 0 {
		throw(u, g.Vehicle(u), thrust, effects.Shove)
	}
}

// throw gives a unit an impulse that also takes it off its feet. No number of them makes it faster than one can.
func throw(u *Unit, vehicle *catalogue.Vehicle, thrust fixed.Vec3, impulse fixed.Num) {
	const (
		hardest fixed.MetresPerSecond = 24 * fixed.One
		lift                          = fixed.One / 3
	)
	push := thrust.Scale(impulse.Div(vehicle.Inertia())).Limit(hardest)
	u.Velocity = u.Velocity.Add(push).Add(motion.Up(push.Length().Mul(lift))).Limit(max(u.Velocity.Length(), hardest))
}

// suffer lets a unit's afflictions act for a tick.
func (g *Game) suffer(u *Unit) {
	now := g.State.Tick
	if u.Tethered.Holds(now) {
		g.reel(u)
	}
	if fire := &u.Afire; fire.Holds(now) && now%burnPeriod == 0 {
		weapon := &g.Catalogue.Weapons[fire.Weapon]
		// Whatever is left over by one period's division is made up by the next.
		burnt := func(ticks Tick) int32 { return int32(weapon.Burn.Rate) * int32(ticks) / TicksPerSecond }
		since := now % TicksPerSecond
		g.hurt(u, burnt(since+burnPeriod)-burnt(since), cause{shooter: fire.By, team: fire.Team, weapon: weapon, knockOn: true})
	}
}

// reel draws a tethered unit towards the one that holds the line, which is let go as they meet.
func (g *Game) reel(u *Unit) {
	const grip, slack = fixed.One / 5, 8 * fixed.One // the share of the speed that it gains in a tick, and metres
	holder, tether, vehicle := g.State.Unit(u.Tethered.By), g.Catalogue.Weapons[u.Tethered.Weapon].Tether, g.Vehicle(u)
	if holder == nil || !holder.Alive() || holder.Position.Sub(u.Position).Length() < vehicle.Radius+g.Vehicle(holder).Radius+slack {
		u.Tethered = Affliction{}
		return
	}
	line, strength := holder.Position.Sub(u.Position).Unit(), min(tether.Heaviest.Div(vehicle.Inertia()), fixed.One)
	lacking := max(tether.Speed.Mul(strength)-u.Velocity.Dot(line), 0)
	u.Velocity = u.Velocity.Add(line.Scale(lacking.Mul(grip).Mul(strength)))
}
