package sim

import (
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/sim/ballistics"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// Ordnance is a shot that no formula describes, and so is moved tick by tick: a missile, a torpedo, a flare, a mine or
// a gravity well.
type Ordnance struct {
	ID     BulletID
	Launch Tick
	Weapon catalogue.WeaponID
	Team   Team
	// Phase began at the tick Since.
	Phase Phase
	// Guided says that it still makes for Goal, which follows Target or Decoy while there is one.
	Guided bool
	Since  Tick
	Target UnitID
	Decoy  BulletID
	// Host is the unit in which it is Lodged, if any. Goal is then its place on that body.
	Host UnitID

	// Origin is where it was launched.
	Origin, Position, Velocity, Goal fixed.Vec3
}

// Phase is a part of the life of some ordnance.
type Phase uint8

// The phases.
const (
	// Flying is through the air.
	Flying Phase = iota
	// Afloat is a torpedo that runs, or a mine that is moored.
	Afloat
	// Landed is a mine or a fire on the ground, or a mine that hangs in the air.
	Landed
	// Open is a well that pulls.
	Open
	// Smoking is a canister that makes a screen.
	Smoking
	// Lodged is a bullet that waits out its delay.
	Lodged
	// spent is gone by the end of the tick.
	spent
)

// launch adds the ordnance that a shot is.
func (g *Game) launch(u *Unit, shot *Bullet, weapon *catalogue.Weapon) {
	o := Ordnance{
		ID: shot.ID, Launch: shot.Launch, Weapon: shot.Weapon, Team: shot.Team, Since: shot.Launch,
		Origin: shot.Origin, Position: shot.Origin, Velocity: shot.Velocity, Goal: u.Aim.Point, Guided: u.Aim.Range > 0,
	}
	if weapon.Seeker != nil {
		g.guide(&o, u, weapon)
	}
	if weapon.Fuse != nil {
		o.Guided = false
		g.makeRoomForMine(u.ID, weapon.Fuse)
	}
	g.State.Ordnance = append(g.State.Ordnance, o)
}

// moveOrdnance advances all of it by a tick, and drops what is spent.
func (g *Game) moveOrdnance() {
	s := &g.State
	g.gatherClouds()
	for i := range s.Ordnance {
		o := &s.Ordnance[i]
		if o.Phase == spent {
			continue
		}
		switch weapon := &g.Catalogue.Weapons[o.Weapon]; weapon.Look {
		case catalogue.Missile:
			g.flyMissile(o, weapon)
		case catalogue.Torpedo:
			g.runTorpedo(o, weapon)
		case catalogue.Mine:
			g.tendMine(o, weapon)
		case catalogue.Well:
			g.moveWell(o, weapon)
		case catalogue.Fire:
			g.tendFire(o, weapon)
		case catalogue.Tracer, catalogue.Rocket, catalogue.Bomb, catalogue.Flame:
			g.tendLodged(o, weapon)
		case catalogue.Smoke:
			g.moveSmoke(o, weapon)
		default:
			g.moveDecoy(o, weapon)
		}
	}
	g.dropSpent()
}

func (g *Game) dropSpent() {
	g.State.Ordnance = slices.DeleteFunc(g.State.Ordnance, func(o Ordnance) bool { return o.Phase == spent })
}

func (g *Game) outlived(o *Ordnance, weapon *catalogue.Weapon) bool {
	return g.State.Tick-o.Launch >= weapon.Lifetime
}

// drift applies a tick of drag.
func (o *Ordnance) drift(weapon *catalogue.Weapon) {
	o.Velocity = o.Velocity.Scale(fixed.One - motion.PerTick(weapon.Drag))
}

// fall applies a tick of gravity and drag.
func (o *Ordnance) fall(weapon *catalogue.Weapon) {
	o.drift(weapon)
	o.Velocity.Y -= motion.PerTick(ballistics.Gravity)
}

// land moves ordnance that passes through units, and reports whether the land, the water or a structure stopped it.
func (g *Game) land(o *Ordnance) (stopped bool) {
	to := o.Position.Add(motion.Travel(o.Velocity))
	share, stopped := g.Land.Trace(o.Position, to)
	if stopped {
		to = o.Position.Lerp(to, share)
	}
	o.Position = to
	return stopped
}

// advance moves ordnance through a tick, or as far as the first thing that it meets.
func (g *Game) advance(o *Ordnance) (met contact, hit bool) {
	to := o.Position.Add(motion.Travel(o.Velocity))
	if met, hit = g.firstContact(o.Position, to, o.ID.Shooter(), true); hit {
		to = o.Position.Lerp(to, met.share)
	}
	o.Position = to
	return met, hit
}

// enter starts a phase.
func (g *Game) enter(o *Ordnance, phase Phase) { o.Phase, o.Since = phase, g.State.Tick }

// report adds an event where some ordnance is.
func (g *Game) report(o *Ordnance, kind EventKind) *Event {
	g.events = append(g.events, Event{
		EventKey: o.ID.event(kind), Tick: g.State.Tick, Position: o.Position, Direction: o.Velocity.Unit(),
		Weapon: &g.Catalogue.Weapons[o.Weapon], Shooter: o.ID.Shooter(),
	})
	return &g.events[len(g.events)-1]
}

// impact ends ordnance on what it has met.
func (g *Game) impact(o *Ordnance, met contact) {
	o.Phase = spent
	g.explode(&Bullet{ID: o.ID, Weapon: o.Weapon, Team: o.Team}, o.Position, o.Velocity.Unit(), met)
}

// setOff ends ordnance in its blast, where it is.
func (g *Game) setOff(o *Ordnance, weapon *catalogue.Weapon) {
	hit := burst{Blast: weapon.Blast, at: o.Position, by: cause{shooter: o.ID.Shooter(), team: o.Team, weapon: weapon}}
	hit.grounded = o.Phase != Flying && o.Position.Y-g.world.GroundUnder(o.Position) < weapon.BlastRadius/2 &&
		g.Land.Footing(o.Position) == g.world.GroundUnder(o.Position)
	o.Phase = spent
	dealt := g.detonate(&hit)
	g.report(o, Detonated).Damage = dealt
}

// enemyWithin returns a living enemy of some ordnance whose hit boxes are within a distance of it, or nil.
func (g *Game) enemyWithin(o *Ordnance, distance fixed.Metres) *Unit {
	for _, i := range g.grid.near(o.Position, o.Position, distance) {
		if u := &g.State.Units[i]; u.Team != o.Team && u.Alive() && g.distanceTo(u, o.Position) <= distance {
			return u
		}
	}
	return nil
}

// due reports whether it is the turn of a shot for something that each does once in a period.
func (id BulletID) due(now, period Tick) bool {
	return (uint32(now)+uint32(id)+uint32(id.Shooter()))%uint32(period) == 0
}
