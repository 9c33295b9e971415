package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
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

// Driver is the mind of a computer unit. It acts only through the unit's Input
// and the range of its Aim.
type Driver struct {
	Order
	// Goal is where it is going now.
	Goal fixed.Vec3
	// Heading is the way that it has chosen towards Goal.
	Heading fixed.Angle
	Target  UnitID
	// Error deflects its aim at Target.
	Error fixed.Vec3
	// Clear says that it saw Target when it last decided, with a gun ready to fire.
	Clear bool
}

// Give changes a unit's orders. Giving the same again, even in every tick, does no harm. A unit that a player holds
// keeps them for when the player leaves it.
func (u *Unit) Give(order Order) { u.Driver.Order = order }

// Arrived reports whether a unit is as near to its post as its class can be asked to come.
func (g *Game) Arrived(u *Unit) bool {
	return u.Driver.Post.Sub(u.Position).Flat().Length() <= Arrival(g.Vehicle(u))
}

// Arrival returns how near to a place, on the map, counts as there for a vehicle.
func Arrival(vehicle *catalogue.Vehicle) fixed.Metres {
	const least, planeTurns = 30 * fixed.One, 3 // seconds of flight
	if vehicle.Class == catalogue.Planes {
		return vehicle.Plane.CruiseSpeed * planeTurns
	}
	return least + 2*vehicle.Radius
}
