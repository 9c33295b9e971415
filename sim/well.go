package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// bendPeriod is the ticks between changes to a bullet's record, each of which crosses to the GPU.
const bendPeriod = 4

// well is an open gravity well, for one tick.
type well struct {
	*catalogue.Gravity
	at fixed.Vec3
}

// moveWell flies a well to its goal, opens it there or on whatever is in the way, and in time collapses it.
func (g *Game) moveWell(o *Ordnance, weapon *catalogue.Weapon) {
	const braking, rising = 2 * fixed.One, 3 * fixed.One
	field := weapon.Field
	if field.Worn {
		g.wear(o, weapon)
		return
	}
	if o.Phase == Flying {
		o.fall(weapon)
		_, hit := g.advance(o)
		if arrived := o.Guided && o.Goal.Sub(o.Position).Dot(o.Velocity.Unit()) <= 0; hit || arrived || g.outlived(o, weapon) {
			o.Position = o.Position.Sub(o.Velocity.Unit().Scale(touching))
			g.report(o, Opened)
			g.enter(o, Open)
			o.Velocity = fixed.Vec3{}
		}
		return
	}
	o.Velocity = o.Velocity.Scale(fixed.One - motion.PerTick(braking))
	o.Position = o.Position.Add(motion.Travel(o.Velocity))
	o.Position.Y = max(o.Position.Y, motion.Ease(o.Position.Y, g.world.GroundUnder(o.Position)+field.Hover, rising))
	if g.State.Tick-o.Since >= field.Open {
		g.setOff(o, weapon)
	}
}

// wear opens a well on its owner and keeps it there. As it collapses, the enemy's missiles round it fall.
func (g *Game) wear(o *Ordnance, weapon *catalogue.Weapon) {
	if owner := g.State.Unit(o.ID.Shooter()); owner != nil {
		o.Position, o.Velocity = g.Eye(owner), owner.Velocity
	}
	if o.Phase == Flying {
		g.report(o, Opened)
		g.enter(o, Open)
	} else if g.State.Tick-o.Since >= weapon.Field.Open {
		g.fry(o, weapon.BlastRadius)
		g.setOff(o, weapon)
	}
}

// pull returns the acceleration that the open wells give to something at a point, and the least of their BendSpeeds.
func (g *Game) pull(at fixed.Vec3) (sum fixed.Vec3, bendSpeed fixed.MetresPerSecond) {
	bendSpeed = fixed.Max
	for _, w := range g.wells {
		inward := w.at.Sub(at)
		if inward.Largest() >= w.Reach {
			continue
		}
		if distance := inward.Length(); distance < w.Reach {
			strength := w.Pull.Mul(min(distance.Div(w.Core), (w.Reach - distance).Div(w.Reach-w.Core)))
			if inward = inward.Unit(); w.Pushes {
				strength = -strength
			}
			sum = sum.Add(inward.Add(fixed.Vec3{X: -inward.Z, Z: inward.X}.Scale(w.Swirl)).Scale(strength))
			bendSpeed = min(bendSpeed, w.BendSpeed)
		}
	}
	return sum, bendSpeed
}

// drawn returns a velocity after some ticks of a pull, which speeds nothing up past a limit.
func drawn(velocity, pull fixed.Vec3, ticks Tick) fixed.Vec3 {
	const fastest fixed.MetresPerSecond = 38 * fixed.One
	return velocity.Add(pull.Scale(ticks.Seconds())).Limit(max(velocity.Length(), fastest))
}

// bent is drawn for a shot, which is pulled the harder the faster it is. It reports whether any well is in reach.
func (g *Game) bent(at, velocity fixed.Vec3, ticks Tick) (fixed.Vec3, bool) {
	pull, bendSpeed := g.pull(at)
	if pull == (fixed.Vec3{}) {
		return velocity, false
	}
	return drawn(velocity, pull.Scale(max(velocity.Length().Div(bendSpeed), fixed.One)), ticks), true
}

// attract lets the open wells pull on every unit, bullet and piece of ordnance, each other included.
func (g *Game) attract() {
	s := &g.State
	g.wells = g.wells[:0]
	for i := range s.Ordnance {
		if o := &s.Ordnance[i]; o.Phase == Open && g.Catalogue.Weapons[o.Weapon].Field.Pull > 0 {
			g.wells = append(g.wells, well{g.Catalogue.Weapons[o.Weapon].Field, o.Position})
		}
	}
	if len(g.wells) == 0 {
		return
	}
	for i := range s.Units {
		u := &s.Units[i]
		if pull, _ := g.pull(u.Position); pull != (fixed.Vec3{}) && g.Vehicle(u).Class != catalogue.Emplacements {
			u.Velocity = drawn(u.Velocity, pull.Sub(u.Velocity.Scale(min(pull.Length().Div(gripping), fixed.One))), 1)
		}
	}
	for i := range s.Ordnance {
		g.attractOrdnance(&s.Ordnance[i])
	}
	for i := range s.Bullets {
		if b := &s.Bullets[i]; b.ID.due(s.Tick, bendPeriod) {
			g.bend(b)
		}
	}
}

func (g *Game) attractOrdnance(o *Ordnance) {
	pull, _ := g.pull(o.Position)
	switch lying := g.Catalogue.Weapons[o.Weapon].Fuse != nil && o.Phase != Flying; {
	case lying && pull.Y > lifting:
		o.Phase, o.Position.Y = Flying, o.Position.Y+touching
	case lying, o.Phase == Landed:
	case o.Phase == Open:
		o.Velocity = drawn(o.Velocity, pull, 1)
	default:
		o.Velocity, _ = g.bent(o.Position, o.Velocity, 1)
	}
}

// gripping is the pull at which a unit's motion also dies away in about a second, so that it is caught and not slung out.
const gripping fixed.MetresPerSecond2 = 60 * fixed.One

// lifting is the upward pull that plucks a mine from where it lies.
const lifting fixed.MetresPerSecond2 = 11 * fixed.One

// bend gives a bullet within reach of a well a new record from this tick. Its Launch stays, and so its life still ends.
func (g *Game) bend(b *Bullet) {
	now := g.State.Tick
	moment := g.Catalogue.Weapons[b.Weapon].Flight(now - b.Epoch())
	at := moment.Position(b.Origin, b.Velocity)
	if velocity, pulled := g.bent(at, moment.Velocity(b.Velocity), bendPeriod); pulled {
		b.Bent, b.Origin, b.Velocity = uint16(now-b.Launch), at, velocity
	}
}
