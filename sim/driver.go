package sim

import "voxelstrike/fixed"

// Orders say what the computer does with a unit.
type Orders uint8

// The orders.
const (
	// NoDriver leaves the unit standing, or to its player.
	NoDriver Orders = iota
	// Patrol wanders about the post, and fires on enemies that come near or open fire.
	Patrol
	// Advance heads for the post, and closes with any enemy in range.
	Advance
)

// Driver is the mind of a computer unit. It acts only through the unit's Input
// and the range of its Aim.
type Driver struct {
	Orders Orders
	// Post is the place that the orders are about, and Goal where it is going now.
	Post, Goal fixed.Vec3
	// Heading is the way that it has chosen towards Goal.
	Heading fixed.Angle
	Target  UnitID
	// Error deflects its aim at Target.
	Error fixed.Vec3
	// Clear says that it saw Target when it last decided, with a gun ready to fire.
	Clear bool
}

// Spotted reports whether a team knows where a unit is.
func (s *State) Spotted(u *Unit, by Team) bool { return u.Alive() || u.Team == by }
