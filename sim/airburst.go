package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// fuseSteps is how many parts of a tick a bullet's Fuse counts.
const fuseSteps = 16

// fuseSetting returns the age, in those parts, at which a shot is to burst so as to do so at its shooter's aim. It is
// zero for a weapon with no such fuse, and for a shot that never gets that far.
func (u *Unit) fuseSetting(weapon *catalogue.Weapon, muzzle, velocity fixed.Vec3) uint16 {
	if weapon.Ranged == nil {
		return 0
	}
	// It is at the aim as it crosses a plane there: one square to the sight line, or upright for a shell that plunges.
	offset := u.Aim.Point.Sub(muzzle)
	ahead := offset.Unit()
	if weapon.Lobbed {
		ahead = offset.Flat().Unit()
	}
	was := offset.Dot(ahead)
	for age := Tick(1); age <= weapon.Lifetime; age++ {
		moment := weapon.Flight(age)
		left := offset.Add(u.Aim.Drift.Scale(age.Seconds())).Sub(moment.Position(fixed.Vec3{}, velocity)).Dot(ahead)
		if left < 0 && was >= 0 {
			stride := max(motion.PerTick(moment.Velocity(velocity).Length()), touching)
			ticks := fixed.Int(int(age-1)) + was.Div(was-left) + weapon.Ranged.Beyond.Div(stride)
			return uint16((ticks * fuseSteps).Clamp(fixed.One, catalogue.LongestFlight*fuseSteps*fixed.One).Round())
		}
		was = left
	}
	return 0
}

// timed returns how far along the flight of the tick that ends at an age a fuse with a setting runs out, if it does.
func timed(setting uint16, age Tick) (share fixed.Num, bursts bool) {
	steps := Tick(setting) - (age-1)*fuseSteps
	return fixed.Ratio(int(steps), fuseSteps), setting > 0 && steps <= fuseSteps
}

// fuse returns how far along a tick's flight a bullet bursts, if it does.
func (g *Game) fuse(b *Bullet, weapon *catalogue.Weapon, from, to fixed.Vec3) (share fixed.Num, bursts bool) {
	if share, bursts = timed(b.Fuse, g.State.Tick-b.Launch); bursts {
		return share, true
	}
	if weapon.OpensAt > 0 && to.Y < from.Y && to.Y-g.world.GroundUnder(to) < weapon.OpensAt {
		return fixed.One, true
	}
	if weapon.Proximity > 0 {
		return g.passAircraft(b, weapon.Proximity, from, to)
	}
	return 0, false
}

// passAircraft returns how far along a tick's flight a bullet comes nearest to an enemy aircraft, if it is then within
// a distance of it. It waits while it is still closing, so that a shot which would hit does.
func (g *Game) passAircraft(b *Bullet, within fixed.Metres, from, to fixed.Vec3) (share fixed.Num, passes bool) {
	for _, i := range g.grid.near(from, to, within) {
		u := &g.State.Units[i]
		if u.Team == b.Team || !u.Alive() || !g.Vehicle(u).Flies() {
			continue
		}
		step := motion.Travel(u.Velocity)
		start, closing := from.Sub(u.Position).Add(step), to.Sub(from).Sub(step)
		length, along := closing.Length(), -start.Dot(closing.Unit())
		if along < 0 || along >= length {
			continue
		}
		if share = along.Div(length); g.distanceTo(u, u.Position.Add(start).Add(closing.Scale(share))) <= within {
			return share, true
		}
	}
	return 0, false
}

// burstInAir ends a bullet at a point of its flight.
func (g *Game) burstInAir(b *Bullet, weapon *catalogue.Weapon, at fixed.Vec3) {
	g.setOff(&Ordnance{ID: b.ID, Weapon: b.Weapon, Team: b.Team, Position: at, Velocity: g.velocityOf(b)}, weapon)
	if weapon.Split != nil {
		g.split(b, weapon, at, false)
	}
}

// velocityOf returns a bullet's at the end of this tick.
func (g *Game) velocityOf(b *Bullet) fixed.Vec3 {
	return g.Catalogue.Weapons[b.Weapon].Flight(g.State.Tick - b.Epoch()).Velocity(b.Velocity)
}
