package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/route"
)

// Orders say what the computer does with a unit. Under all but NoDriver it fires on the enemies that it sees.
type Orders uint8

// The orders.
const (
	// NoDriver leaves the unit standing, or to its player.
	NoDriver Orders = iota
	// Patrol wanders about the post, overlooks a distant enemy who holds their fire, and follows none far.
	Patrol
	// Advance heads for the post, and turns aside to fight any enemy on the way.
	Advance
	// Hold goes to the post and stays there. A plane circles it.
	Hold
	// Travel goes to the post as a convoy does: it never turns aside, stops to fight or retreats.
	Travel
	// Escort keeps near the Subject and fights what threatens it. When that is dead, it patrols where it fell.
	Escort
	// Attack hunts the Subject wherever it goes, and prefers it to any other target. When that is dead, it advances
	// to where it fell.
	Attack
	// Bombard closes with the post and fires at it, until it is told otherwise. For a structure, give a point inside it.
	Bombard
)

// Order is what a mode asks of a computer unit.
type Order struct {
	Orders Orders
	// Truce has it take no target, whatever its orders.
	Truce bool
	// Subject is the unit to Escort or Attack.
	Subject UnitID
	// Post is the place that the orders are about. Only Bombard needs its height.
	Post fixed.Vec3
	// Pace is the share of its top speed at which it makes its way, and Radius how far round the post it patrols.
	// Zero is the usual.
	Pace   fixed.Num
	Radius fixed.Metres
}

// Plan is what a computer unit means to do for the next few seconds.
type Plan uint8

// The plans.
const (
	// Advancing makes for the post, or straight for the target.
	Advancing Plan = iota
	// Flanking works round the target's side.
	Flanking
	// Standing holds its ground, and fires.
	Standing
	// Withdrawing runs from the fight.
	Withdrawing
	// Regrouping goes back to a friend or to the post.
	Regrouping
	// Repositioning moves a little way: out of the line of fire, clear of an obstacle, or out for another pass.
	Repositioning
)

// Driver is the mind of a computer unit. It acts only through the unit's Input and its Aim's range and lead.
type Driver struct {
	Order

	// The Plan takes it to Goal, and stands until the tick Until.
	Plan Plan
	// Retreated says that it has had its one retreat.
	Retreated bool
	// Bears has a bit for each mount that is worth firing at the target just now.
	Bears uint8
	// Holds is the buttons of the weapons that it is using with no need of a target.
	Holds pilot.Buttons
	// Balked counts the seconds for which it has tried, and failed, to get away from Anchor.
	Balked       uint8
	Until        Tick
	Goal, Anchor fixed.Vec3
	// Heading and Throttle are how it is getting there.
	Heading  fixed.Angle
	Throttle fixed.Num

	// Target has been in sight since the tick Sighted, unless that is zero. When it is Shelling, its post has.
	Target   UnitID
	Sighted  Tick
	Shelling bool
	// Cleared says that it need not wait its turn to fire.
	Cleared bool
	// Assailant last hurt it, at the tick Stung.
	Assailant UnitID
	Stung     Tick
	// Exposure is how far its aim has tightened, from 0 to 1.
	Exposure fixed.Num
	// Error is by how much it misses the target, in metres, and Drift the target's velocity when it last looked.
	Error, Drift fixed.Vec3

	Path route.Path
}

// Give changes a unit's orders. Giving the same again, even in every tick, does no harm. A unit that a player holds
// keeps them for when the player leaves it.
func (u *Unit) Give(order Order) {
	if d := &u.Driver; d.Orders != order.Orders && d.Plan != Withdrawing {
		d.Until = 0
	}
	u.Driver.Order = order
}

// Arrived reports whether a unit is as near to its post as its class can be asked to come.
func (g *Game) Arrived(u *Unit) bool {
	vehicle := g.Vehicle(u)
	if vehicle.Folded {
		vehicle = &g.Catalogue.Vehicles[vehicle.Unfolds]
	}
	return vehicle.Class == catalogue.Emplacements || fixed.Apart(u.Driver.Post, u.Position) <= Arrival(vehicle)
}

// Arrival returns how near to a place, on the map, counts as there for a vehicle.
func Arrival(vehicle *catalogue.Vehicle) fixed.Metres {
	const least, planeTurns = 30 * fixed.One, 3 // seconds of flight
	if vehicle.Class == catalogue.Planes {
		return vehicle.Plane.CruiseSpeed * planeTurns
	}
	return least + 2*vehicle.Radius
}
