package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/world"
)

// rebound returns the record with which a bullet that has met some things already goes on from where it has come down,
// if it does. It keeps half as much of its speed into the ground as of that along it.
func rebound(land *world.Land, bounce *catalogue.Bounce, met uint8, at, velocity fixed.Vec3) (origin, onward fixed.Vec3, bounces bool) {
	const onGround = fixed.One / 2 // any higher is on a structure
	if bounce == nil || catalogue.Count(met) >= bounce.Times {
		return origin, onward, false
	}
	height, depth := land.Sounding(at.X, at.Z)
	if at.Y-height > onGround || depth > 0 && !bounce.Skips {
		return origin, onward, false
	}
	normal := fixed.Vec3{X: height - land.Height(at.X+fixed.One, at.Z), Y: fixed.One, Z: height - land.Height(at.X, at.Z+fixed.One)}.Unit()
	into := min(velocity.Dot(normal), 0)
	origin = fixed.Vec3{X: at.X, Y: height, Z: at.Z}.Add(motion.Up(touching))
	return origin, velocity.Sub(normal.Scale(into * 3 / 2)).Scale(bounce.Keep), true
}

// skip gives a bullet that has come down at a point a new record from there, and reports whether it did.
func (g *Game) skip(b *Bullet, weapon *catalogue.Weapon, at fixed.Vec3) bool {
	if weapon.Bounce == nil || g.enemyWithin(&Ordnance{Team: b.Team, Position: at}, weapon.BlastRadius/2) != nil {
		return false
	}
	origin, velocity, bounces := rebound(g.Land, weapon.Bounce, b.Met, at, g.velocityOf(b))
	if bounces {
		g.events = append(g.events, Event{
			EventKey: b.event(Bounced), Tick: g.State.Tick, Position: at, Direction: velocity.Unit(), Weapon: weapon, Shooter: b.ID.Shooter(),
		})
		b.Met, b.Bent, b.Origin, b.Velocity = b.Met+1, uint16(g.State.Tick-b.Launch), origin, velocity
	}
	return bounces
}
