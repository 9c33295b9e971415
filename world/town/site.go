// Package town lays out the places where people live and work: which structures
// stand on a level site, and how the ground between them is paved. Both follow
// from the site alone.
package town

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"voxelstrike/fixed"
	"voxelstrike/world/structure"
)

// Kind is what a site is.
type Kind uint8

// A village, a city and a base keep [Clearance] to either side of both of their
// axes. An airfield and a harbour have one gate, in the middle of the +Z edge.
const (
	Village Kind = iota
	City
	// Airfield has its runway along its X axis.
	Airfield
	// Harbour has its quay along its -Z edge, and builds up to [PierReach] past it.
	Harbour
	Base
)

var names = []string{Village: "village", City: "city", Airfield: "airfield", Harbour: "harbour", Base: "base"}

func (k Kind) String() string {
	if int(k) >= len(names) {
		return "kind " + strconv.Itoa(int(k))
	}
	return names[k]
}

// UnmarshalText reads a name as [Kind.String] gives it.
func (k *Kind) UnmarshalText(text []byte) error {
	found := slices.Index(names, string(text))
	if found < 0 {
		return fmt.Errorf("%q is not a kind of site; choose from %s", text, strings.Join(names, ", "))
	}
	*k = Kind(found)
	return nil
}

const (
	// MaxStructures is the most that one site has.
	MaxStructures = 700
	// MaxSolids is the most that a site's structures have between them.
	MaxSolids = 3400
	// Clearance is how far every solid keeps from the middle of a through road.
	Clearance = 10 * m
	// PierReach is how far a harbour's solids may lie beyond its quay.
	PierReach = 230 * m

	m = fixed.One
)

// Site is a rectangle of level ground, and what is built on it.
type Site struct {
	Kind Kind
	Seed uint64
	// At is the middle of the rectangle, on the ground.
	At  fixed.Vec3
	Yaw fixed.Angle
}

// Half returns the half extents of the rectangle, in the site's frame.
func (s *Site) Half() (x, z fixed.Metres) {
	switch s.Kind {
	case City:
		c := s.city()
		return fixed.Num(c.blocksX*pitchM+16) * m, fixed.Num(c.blocksZ*pitchM+16) * m
	case Airfield:
		return 850 * m, 170 * m
	case Harbour:
		return 300 * m, 130 * m
	}
	return 170 * m, 170 * m
}

// mirror returns what local X and Z are multiplied by, so that one layout gives
// several places.
func (s *Site) mirror() (x, z int64) {
	bits := int64(fixed.Mix(s.Seed))
	switch s.Kind {
	case City:
		return 1, 1
	case Airfield, Harbour:
		return 1 - bits&2, 1
	}
	return 1 - bits&2, 1 - bits>>1&2
}

// Structures appends what stands on the site. It asks dry about the middle of
// each lot on land, in the world's coordinates, and leaves the wet ones empty.
func (s *Site) Structures(dst []structure.Structure, dry func(x, z fixed.Num) bool) []structure.Structure {
	l := layout{built: dst, dice: fixed.NewStream(s.Seed, uint64(s.Kind))}
	switch s.Kind {
	case Village:
		l.village()
	case City:
		l.city(s.city())
	case Airfield:
		l.airfield()
	case Harbour:
		l.harbour()
	case Base:
		l.base()
	}
	kept, solids := len(dst), 0
	sin, cos := fixed.SinCos(s.Yaw)
	for _, b := range l.built[len(dst):min(len(l.built), len(dst)+MaxStructures)] {
		s.place(&b, sin, cos)
		if solids += b.SolidCount(); solids <= MaxSolids && (waterside(b.Kind) || dry(b.At.X, b.At.Z)) {
			l.built[kept] = b
			kept++
		}
	}
	return l.built[:kept]
}

// place takes a structure from the layout's frame to the world.
func (s *Site) place(b *structure.Structure, sin, cos fixed.Num) {
	mirrorX, mirrorZ := s.mirror()
	x, z := b.At.X*fixed.Num(mirrorX), b.At.Z*fixed.Num(mirrorZ)
	if mirrorZ < 0 {
		b.Yaw = fixed.Pi - b.Yaw
	}
	b.Yaw = s.Yaw + b.Yaw*fixed.Num(mirrorX)
	b.At = s.At.Add(fixed.Vec3{X: x.Mul(cos) - z.Mul(sin), Y: b.At.Y, Z: x.Mul(sin) + z.Mul(cos)})
}

func waterside(kind structure.Kind) bool {
	return kind == structure.Pier || kind == structure.Crane || kind == structure.Lighthouse || kind == structure.Ship
}
