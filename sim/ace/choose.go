package ace

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// mark is a beacon, or an enemy taken as one.
type mark struct {
	sim.Beacon
	chosen   bool
	velocity fixed.Vec3
}

// Of two things to do, it does that which is nearer once these are added to their distances.
const (
	ofProtecting = 5000 * fixed.One
	ofStraying   = 20_000 * fixed.One
	ofOption     = 100_000 * fixed.One
)

// choose picks the errand and the quarry.
func (f *flight) choose() {
	held := f.quarry
	f.errand, f.quarry, f.seen = mark{}, mark{}, false
	nearestErrand, nearestQuarry := fixed.Max, fixed.Max
	consider := func(b *sim.Beacon, handicap fixed.Metres) {
		distance := b.Position.Sub(f.self.Position).Length()
		if held.is(b) {
			distance /= 2 // so that it finishes what it has begun
		}
		if distance+handicap < nearestErrand {
			f.errand, nearestErrand = mark{Beacon: *b, chosen: true}, distance+handicap
		}
		if handicap > 0 {
			distance *= 2
		}
		if m := (mark{Beacon: *b, chosen: true}); b.Kind == sim.Destroy && distance < nearestQuarry && f.canShoot(&m) {
			f.quarry, f.seen, nearestQuarry = m, true, distance
		}
	}
	for i := range f.report.Beacons {
		b := &f.report.Beacons[i]
		straggler := b.Kind == sim.Protect && f.errand.chosen && f.errand.Kind == sim.Protect
		if !straggler && (b.Kind != sim.Base || b.Neutral || b.Team != f.self.Team) {
			consider(b, f.handicapOf(b))
		}
	}
	for i := range f.State.Units {
		if u := &f.State.Units[i]; u.Team != f.self.Team && u.Alive() && f.State.Spotted(u, f.self.Team) {
			consider(&sim.Beacon{Kind: sim.Destroy, Position: u.Position, Unit: u.ID}, f.handicapOfEnemy(u))
		}
	}
	if !f.seen && f.errand.chosen && f.errand.Kind == sim.Destroy {
		f.quarry = f.errand
	}
	now := f.State.Tick
	if !held.chosen || !held.is(&f.quarry.Beacon) {
		f.taken, f.harmed = now, now
	} else if prey := f.State.Unit(f.quarry.Unit); prey != nil && prey.Health != f.health {
		f.harmed, f.health = now, prey.Health
	}
}

// is reports whether a mark stands for a beacon.
func (m *mark) is(b *sim.Beacon) bool {
	return b.Unit == m.Unit && (b.Unit != sim.NoUnit || b.Position == m.Position)
}

// standOff is how near it goes to a quarry in sight: the nearer, the longer its shots have done no good.
func (f *flight) standOff() fixed.Metres {
	const patience = 8 * sim.TicksPerSecond
	return max(f.reach()/2/fixed.Num(1+(f.State.Tick-f.harmed)/patience), 6*f.vehicle.Radius)
}

func (f *flight) handicapOf(b *sim.Beacon) fixed.Metres {
	switch {
	case b.Optional:
		return ofOption
	case b.Kind == sim.Protect:
		return ofProtecting
	}
	return 0
}

// handicapOfEnemy puts an enemy before what is to be protected, if it is near that.
func (f *flight) handicapOfEnemy(u *sim.Unit) fixed.Metres {
	const menacing = 900 * fixed.One
	for i := range f.report.Beacons {
		if b := &f.report.Beacons[i]; b.Kind == sim.Protect && b.Position.Sub(u.Position).Length() < menacing {
			return ofProtecting / 2
		}
	}
	return ofStraying
}

// follow keeps a mark on its unit, and drops it when that is dead.
func (f *flight) follow(m *mark) {
	if m.Unit == sim.NoUnit {
		return
	}
	if u := f.State.Unit(m.Unit); u != nil && u.Alive() {
		m.Position, m.velocity = f.Centre(u), u.Velocity
	} else if *m = (mark{}); m == &f.quarry {
		f.seen = false
	}
}

// canShoot reports whether a mark is in range and in sight, as the camera has it and as the guns do.
func (f *flight) canShoot(m *mark) bool {
	f.follow(m)
	line := m.Position.Sub(f.self.Position)
	if !m.chosen || line.Length() > f.reach() {
		return false
	}
	if f.vehicle.Class == catalogue.Planes && line.Unit().Dot(f.self.Attitude.Ahead()) < 0 {
		return false
	}
	return f.clear(f.SightPoint(&f.self), m) && (f.primary().Lobbed || f.clear(f.Centre(&f.self), m))
}

// clear reports whether a line meets nothing before a mark, or for a structure before its walls.
func (f *flight) clear(from fixed.Vec3, m *mark) bool {
	const wall = 25 * fixed.One
	share, blocked := f.Land.Trace(from, m.Position)
	return !blocked || m.Unit == sim.NoUnit && m.Position.Sub(from).Length().Mul(fixed.One-share) < wall
}

func (f *flight) primary() *catalogue.Weapon {
	return &f.Catalogue.Weapons[f.vehicle.Mounts[catalogue.Primary].Weapon]
}

// reach is how far off it opens fire: as far as its primary weapon's shots go in a second or so.
func (f *flight) reach() fixed.Metres {
	const nearest, farthest, artillery = 200 * fixed.One, 550 * fixed.One, 1800 * fixed.One
	switch weapon := f.primary(); {
	case weapon.Lobbed:
		return artillery
	case f.vehicle.Class == catalogue.Planes || f.vehicle.Class == catalogue.Ships:
		return 2 * farthest
	case weapon.Ray != nil:
		return min(weapon.Ray.Range, farthest)
	default:
		return weapon.MuzzleSpeed.Mul(weapon.Lifetime.Seconds()/4).Clamp(nearest, farthest)
	}
}
