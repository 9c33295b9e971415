// Package tactics is the computer's pilots. They have a player's controls, and nothing else.
//
// A pilot works at three rates, out of step with the others: it rethinks its target and its plan as often as its
// sharpness allows, looks at its target and at the way ahead three times a second, and moves its hands fifteen times.
// Only its trigger finger acts in every tick.
package tactics

import (
	"cmp"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/route"
	"voxelstrike/world"
)

const (
	handTicks sim.Tick = 4
	lookTicks sim.Tick = 20
)

// NewGame returns an empty game in which the computer drives the units that have orders.
func NewGame(source world.Source, setup sim.Setup) *sim.Game {
	g := sim.New(source, setup.Seed)
	g.Mind = NewMind(g.Land)
	g.State.Sea, g.State.Difficulty, g.State.Gloom = cmp.Or(setup.Sea, g.State.Sea), setup.Difficulty, setup.Gloom
	return g
}

// NewMind serves the one game whose land it is given.
func NewMind(land *world.Land) sim.Mind { return mind{route.NewFinder(land)} }

type mind struct{ finder *route.Finder }

// NewScout implements [world.Scoutable].
func (m mind) NewScout() world.Scout { return m.finder.NewScout() }

// crew is a unit's pilot for the length of a tick.
type crew struct {
	*sim.Driver
	g       *sim.Game
	u       *sim.Unit
	finder  *route.Finder
	machine motion.Machine
	mover   motion.Mover
	vehicle *catalogue.Vehicle
	rules   *catalogue.Driver
	sharp   *catalogue.Sharpness
	now     sim.Tick
	dice    fixed.Stream
	// target is alive, or nil.
	target *sim.Unit
}

// Drive implements [sim.Mind]. The trigger and the aim act in this tick, and the steering in the next.
func (m mind) Drive(g *sim.Game, u *sim.Unit) {
	if (motion.Machine{World: g.World(), Serial: uint32(u.ID)}).Turn(handTicks) == 0 {
		c := crew{
			Driver: &u.Driver, g: g, u: u, finder: m.finder, vehicle: g.Vehicle(u),
			rules: &g.Catalogue.Driver, sharp: g.Sharpness(u.Team), now: g.State.Tick,
		}
		c.machine, c.mover = g.Machine(u)
		c.work()
	} else if u.Input.Buttons &^= triggers; u.Aim.Hit {
		u.Aim.Point = u.Aim.Point.Add(motion.Travel(u.Aim.Drift))
	}
	if u.Input.Buttons |= u.Driver.Holds; u.Driver.Bears != 0 {
		pullTriggers(g, u)
	}
}

func (c *crew) work() {
	if c.Target != sim.NoUnit {
		if c.target = c.enemy(c.Target); c.target == nil {
			c.take(nil)
		}
	}
	rethinking, beat := c.machine.Turn(c.sharp.Rethink) < handTicks, c.machine.Turn(lookTicks)
	looking, steering := beat == 0, beat == 2*handTicks
	if rethinking || looking || steering {
		c.dice = c.g.State.Random(sim.ForDriving, uint64(c.u.ID))
	}
	if rethinking {
		c.followSubject()
		c.chooseTarget()
		c.plan()
	}
	if looking {
		c.look()
	}
	if steering {
		c.chooseCourse()
	}
	c.u.Input = c.mover.Steer(c.machine, c.aim(), c.Heading, c.Throttle)
	c.layWeapons()
	c.assist()
	c.workClass(rethinking)
	if looking {
		c.defend()
	}
}

// enemy returns the living enemy with an id, or nil.
func (c *crew) enemy(id sim.UnitID) *sim.Unit {
	if u := c.g.State.Unit(id); u != nil && u.Alive() && u.Team != c.u.Team {
		return u
	}
	return nil
}

// chance is true with a probability.
func (c *crew) chance(share fixed.Num) bool { return c.dice.Between(0, fixed.One-1) < share }

// either returns an angle or its opposite.
func (c *crew) either(angle fixed.Angle) fixed.Angle {
	return angle*fixed.Num(c.dice.Uint64()&2) - angle
}

// distanceTo is on the map.
func (c *crew) distanceTo(place fixed.Vec3) fixed.Metres {
	return fixed.Hypot(place.X-c.u.Position.X, place.Z-c.u.Position.Z)
}

func (c *crew) is(class catalogue.Class) bool { return c.vehicle.Class == class }

// stung reports whether an enemy has hurt it within some time.
func (c *crew) stung(within sim.Tick) bool { return c.Stung != 0 && c.now-c.Stung <= within }

// toward returns the place at a distance and a bearing from another.
func toward(from fixed.Vec3, bearing fixed.Angle, distance fixed.Metres) fixed.Vec3 {
	ahead, _ := motion.Compass(bearing)
	return from.Add(ahead.Scale(distance))
}
