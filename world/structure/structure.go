// Package structure is the shape of whatever is built on the land: each
// building, bridge span or pylon is a few solids, and the very same solids are
// drawn and collided with.
package structure

import (
	"strconv"

	"voxelstrike/fixed"
)

// Kind is what a structure is.
type Kind uint8

// The kinds. Whatever has a front has it at -Z, and whatever has a ridge has it
// along Z.
const (
	Tower Kind = iota
	// Block is a mid-rise building.
	Block
	House
	Church
	Barn
	Warehouse
	// Hangar is open at the front.
	Hangar
	ControlTower
	FuelTank
	// Crane has its legs in the rear half of its footprint, and its boom over the rest.
	Crane
	Containers
	Lighthouse
	// Pier has its deck level with At, on piles.
	Pier
	Barracks
	Bunker
	Wall
	Watchtower
	Radar
	// Span is one span of a bridge. At is the middle of the top of its deck, and
	// Height is how far below that the ground lies.
	Span
	// Pylon has one size, whatever its Width, Height and Length.
	Pylon
	// Ship is a moored freighter. At is on the water.
	Ship
	// Kinds is the number of kinds.
	Kinds
)

var kinds = [Kinds]struct {
	name     string
	strength int32
}{
	Tower:        {"tower", 1300},
	Block:        {"block", 560},
	House:        {"house", 120},
	Church:       {"church", 420},
	Barn:         {"barn", 100},
	Warehouse:    {"warehouse", 280},
	Hangar:       {"hangar", 560},
	ControlTower: {"control tower", 420},
	FuelTank:     {"fuel tank", 60},
	Crane:        {"crane", 280},
	Containers:   {"containers", 140},
	Lighthouse:   {"lighthouse", 420},
	Pier:         {"pier", 420},
	Barracks:     {"barracks", 240},
	Bunker:       {"bunker", 1000},
	Wall:         {"wall", 120},
	Watchtower:   {"watchtower", 80},
	Radar:        {"radar", 140},
	Span:         {"span", 360},
	Pylon:        {"pylon", 100},
	Ship:         {"ship", 1300},
}

func (k Kind) String() string {
	if k >= Kinds {
		return "kind " + strconv.Itoa(int(k))
	}
	return kinds[k].name
}

const (
	// MaxReach bounds [Structure.Reach]. It holds any footprint whose diagonal is
	// at most 120 m.
	MaxReach = 64 * m
	// Overhang is how far eaves and rubble may pass a structure's footprint.
	Overhang = 3 * m / 2
	// MaxSolids is the most solids that one structure has. Only spans, cranes and
	// radars have over 14.
	MaxSolids = 20

	m = fixed.One
	// foundation is how far walls go below the ground.
	foundation = 4 * m
	// pileDepth is how far the supports of a span or a pier go below the ground.
	pileDepth = 16 * m
)

// Structure is one thing that is built, and that falls as one.
type Structure struct {
	Kind Kind
	// Style is random bits that pick colours and variations.
	Style uint32
	// At is the middle of the footprint, at ground level. No two structures share
	// its X and Z.
	At  fixed.Vec3
	Yaw fixed.Angle
	// Width lies along local X and Length along local Z. Height includes any spire.
	Width, Height, Length fixed.Metres
	// Rise is how much higher a span's -Z end is than its +Z end.
	Rise   fixed.Metres
	Fallen bool
	// FellAt is a tick.
	FellAt uint32
}

// Strength returns the damage that collapses s.
func (s *Structure) Strength() int32 { return kinds[s.Kind].strength }

// Reach returns a flat radius about At that holds all of the solids.
func (s *Structure) Reach() fixed.Metres {
	x, z := s.half()
	// A chord of the hypotenuse's curve, which is convex and so lies below it.
	return min(max(x, z)+min(x, z)*27/64, MaxReach)
}

// Top returns a height that none of the solids passes, fallen or not.
func (s *Structure) Top() fixed.Metres { return s.At.Y + s.above() }

// half returns the half extents of a rectangle that holds all of the solids.
func (s *Structure) half() (x, z fixed.Metres) {
	if s.Kind == Pylon {
		return pylonArm + Overhang, pylonFoot/2 + Overhang
	}
	return s.Width/2 + Overhang, s.Length/2 + Overhang
}

// above returns how far the solids may reach over At.
func (s *Structure) above() fixed.Metres {
	switch s.Kind {
	case Span:
		return s.Rise.Abs() + s.Length/2
	case Pylon:
		return pylonHeight
	}
	return s.Height
}

// below returns how far the solids may reach under At.
func (s *Structure) below() fixed.Metres {
	if s.Kind == Span {
		return max(s.Height, 0) + s.Rise.Abs() + pileDepth
	}
	return pileDepth
}

// Solids appends the solids of s: the same number in the same order, whether or
// not it has fallen.
func (s *Structure) Solids(dst []Solid) []Solid {
	var p plan
	p.draw(s)
	sin, cos := fixed.SinCos(s.Yaw)
	drop := s.above()
	if s.Kind == Span {
		drop += max(s.Height, 0)
	}
	for _, solid := range p.solids[:p.count] {
		solid.At, solid.Yaw = s.At.Add(turned(solid.At, sin, cos)), s.Yaw+solid.Yaw
		solid.Pivot, solid.Drop, solid.Style = s.At, drop, s.Style
		solid.Fallen, solid.FellAt = s.Fallen, s.FellAt
		dst = append(dst, solid)
	}
	return dst
}

// SolidCount returns how many solids [Structure.Solids] appends.
func (s *Structure) SolidCount() int {
	var p plan
	p.draw(s)
	return p.count
}

// turned takes v out of a frame whose yaw has that sine and cosine. With the
// sine negated, it takes v into the frame.
func turned(v fixed.Vec3, sin, cos fixed.Num) fixed.Vec3 {
	return fixed.Vec3{X: v.X.Mul(cos) - v.Z.Mul(sin), Y: v.Y, Z: v.X.Mul(sin) + v.Z.Mul(cos)}
}
