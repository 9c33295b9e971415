package terrain

import (
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/noise"
	"voxelstrike/world/q16"
	"voxelstrike/world/structure"
	"voxelstrike/world/town"
)

// Structures gives the towns' buildings, and then the roads' bridges and pylons.
func (s *surveyor) Structures(dst []structure.Structure, area world.Rect) []structure.Structure {
	for _, site := range s.sitesNear(area) {
		built := s.buildings(&site)
		for i := range built {
			if area.Holds(built[i].At.X.Floor(), built[i].At.Z.Floor()) {
				dst = append(dst, built[i])
			}
		}
	}
	inTowns := len(dst)
	for r := range s.roadsNear(area) {
		for i := range r.legsNear(area) {
			s.grade(r)
			if span := r.span(i); r.bridged[i] && area.Holds(span.At.X.Floor(), span.At.Z.Floor()) {
				dst = append(dst, span)
			}
			if foot, stands := r.pylonFoot(i); stands && area.Holds(metreGrid.floor(foot)) {
				dst = append(dst, s.pylon(r, i, foot))
			}
		}
	}
	kept := slices.DeleteFunc(dst[inTowns:], func(p structure.Structure) bool { return p.Kind == structure.Pylon && s.onRoad(p.At) })
	return dst[:inTowns+len(kept)]
}

// onRoad reports whether a pylon would block another road than its own.
func (s *surveyor) onRoad(at fixed.Vec3) bool {
	const clearance = 15 * metre
	here := world.Square(at.X.Floor(), at.Z.Floor(), 1)
	for r := range s.roadsNear(here) {
		for i := range r.legsNear(here) {
			leg := newLine(r.points[i], r.points[i+1])
			if squared, _ := leg.nearest(noise.PlaceOf(at.X, at.Z)); squared < clearance*clearance {
				return true
			}
		}
	}
	return false
}

// buildings is what stands in a town.
type buildings struct {
	count int
	room  [town.MaxStructures * 3 / 2]structure.Structure
}

// buildings is good until it is next called.
func (s *surveyor) buildings(site *site) []structure.Structure {
	b, known := s.towns.At(site.key.column, site.key.row)
	if !known {
		dry := func(x, z fixed.Num) bool { return s.valleyAt(noise.PlaceOf(x, z)).shore > bankReach-10*metre }
		b.count = copy(b.room[:], site.Structures(b.room[:0], dry))
	}
	return b.room[:b.count]
}

func (r *road) yaw(leg int) fixed.Angle {
	step := r.points[leg+1].Sub(r.points[leg])
	return fixed.Atan2(noise.Metres(step.X), noise.Metres(-step.Z))
}

func (r *road) span(leg int) structure.Structure {
	if !r.bridged[leg] {
		return structure.Structure{}
	}
	const proud = one / 8 // of the road that it laps
	step, deck := r.points[leg+1].Sub(r.points[leg]), (r.heights[leg]+r.heights[leg+1])/2+proud
	return structure.Structure{
		Kind: structure.Span, Style: uint32(r.ends[0].Seed ^ r.ends[1].Seed), Yaw: r.yaw(leg),
		At:    position(r.points[leg].Add(step.Scale(q16.Half)), deck),
		Width: noise.Metres(2 * shoulder), Length: noise.Metres(step.Length()),
		Height: q16.Num(deck - min(r.ground[leg], r.ground[leg+1]) + one), Rise: q16.Num(r.heights[leg+1] - r.heights[leg]),
	}
}

const (
	legsPerPylon = 2
	pylonAside   = 19 * metre
)

// pylonFoot is where a pylon stands, to the right of a leg's start. The line stops short of the towns.
func (r *road) pylonFoot(leg int) (foot place, stands bool) {
	if !r.powered || leg%legsPerPylon != 0 {
		return place{}, false
	}
	along := newLine(r.points[leg], r.points[leg+1])
	foot = along.from.Add(place{X: -along.heading.Z * pylonAside >> headingBits, Z: along.heading.X * pylonAside >> headingBits})
	return foot, min(r.ends[0].outside(foot), r.ends[1].outside(foot)) > 30*metre
}

// pylon numbers each of a line in its Style, which is how the wires find their ends.
func (s *surveyor) pylon(r *road, leg int, foot place) structure.Structure {
	ground, _ := s.beside(r, foot)
	ground = (&verge{squared: pylonAside * pylonAside, height: int32(r.heights[leg]), aloft: int32(r.aloft(leg, 0, longestLeg))}).earthworks(ground)
	return structure.Structure{
		Kind: structure.Pylon, Style: uint32(r.ends[0].Seed+3*r.ends[1].Seed)<<8 | uint32(leg/legsPerPylon),
		At: position(foot, max(ground, 0)-one/2), Yaw: r.yaw(leg),
	}
}
