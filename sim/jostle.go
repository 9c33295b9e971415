package sim

import (
	"cmp"

	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// touch is where one unit has come into another.
type touch struct {
	at fixed.Vec3
	// out is the way that the smaller must go to come clear, and depth how far.
	out   fixed.Vec3
	depth fixed.Metres
}

// jostle bounces units off each other. It changes velocities alone, so that it can put nothing in a wall or under
// the ground.
func (g *Game) jostle() {
	units := g.State.Units
	for i := range units {
		for _, j := range g.grid.within(&g.grid.filings[i].extent) {
			if int(j) <= i {
				continue
			}
			small, large := &units[i], &units[j]
			if g.Vehicle(small).Radius > g.Vehicle(large).Radius {
				small, large = large, small
			}
			if g.solid(small) && g.solid(large) {
				if t := g.touching(small, large); t.depth > 0 {
					g.bounce(small, large, &t)
				}
			}
		}
	}
}

// solid reports whether a unit is in the way of others. The dead are only if they are machines.
func (g *Game) solid(u *Unit) bool { return u.Alive() || g.Vehicle(u).Class != catalogue.Infantry }

// touching finds the deepest of a row of spheres, which stands for the smaller unit's first hit box, in the larger's
// hit boxes. A flight deck, and the hull beneath it, are a floor to what is over them.
func (g *Game) touching(small, large *Unit) (deepest touch) {
	const mostSpheres = 8
	hull, other := g.Vehicle(small).HitBoxes[0], g.Vehicle(large)
	floor := -fixed.Max
	if deck, _ := g.world.DeckUnder(small.Position); deck != nil && deck.Serial == uint32(large.ID) {
		floor = other.Deck.Slab.Max.Y + fixed.One
	}
	radius, middle := (hull.Max.X-hull.Min.X)/2, hull.Min.Lerp(hull.Max, fixed.Half)
	spare := max(hull.Max.Z-hull.Min.Z-2*radius, 0)
	gaps := min((spare+radius)/(2*radius), mostSpheres-1)
	for n := range gaps + 1 {
		centre := middle
		if gaps > 0 {
			centre.Z += spare*n/gaps - spare/2
		}
		centre = large.ToBody(small.ToWorld(centre))
		for _, box := range other.HitBoxes {
			on := box.Nearest(centre)
			if away := centre.Sub(on); box.Max.Y > floor && !passesWide(away, away, radius) && radius-away.Length() > deepest.depth {
				deepest = touch{at: on, out: cmp.Or(away, centre.Flat(), fixed.Vec3{X: fixed.One}), depth: radius - away.Length()}
			}
		}
	}
	deepest.at, deepest.out = large.ToWorld(deepest.at), large.Attitude.Rotate(deepest.out)
	return deepest
}

// bounce shares an impulse between two units by their masses. Only enemies hurt each other.
func (g *Game) bounce(small, large *Unit, t *touch) {
	const (
		restitution                       = fixed.One / 8
		parting     fixed.PerSecond       = 6 * fixed.One // of the depth
		fastest     fixed.MetresPerSecond = 4 * fixed.One // at which units that overlap are parted
	)
	a, b := g.Vehicle(small), g.Vehicle(large)
	if !a.Flies() && !b.Flies() {
		t.out = cmp.Or(t.out.Flat(), small.Position.Sub(large.Position).Flat())
	}
	out := t.out.Unit()
	closing := large.Velocity.Sub(small.Velocity).Dot(out)
	change := closing + max(closing.Mul(restitution), min(t.depth.Mul(parting), fastest))
	if change <= 0 {
		return
	}
	share := b.Inertia().Div(a.Inertia() + b.Inertia())
	small.Velocity = small.Velocity.Add(out.Scale(change.Mul(share)))
	large.Velocity = large.Velocity.Sub(out.Scale(change.Mul(fixed.One - share)))
	g.jolt(small, large, t.at, closing.Mul(share))
	g.jolt(large, small, t.at, closing.Mul(fixed.One-share))
}

// jolt is a unit being struck by another, which changes its speed by so much.
func (g *Game) jolt(u, by *Unit, at fixed.Vec3, speed fixed.MetresPerSecond) {
	var damage int32
	if u.Team != by.Team {
		damage = g.Vehicle(u).ImpactDamage(speed)
	}
	if u.Alive() && speed > 0 {
		g.ram(u, at, speed, damage, cause{shooter: by.ID, team: by.Team})
	}
}
