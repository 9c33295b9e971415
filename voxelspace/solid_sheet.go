package voxelspace

import (
	"math"

	"voxelstrike/world"
)

const (
	maxFacets = 1 << 16 // on a sheet
	// farthestPx bounds the corners of a facet. Past it single precision cannot tell one pixel from the next.
	farthestPx = 1 << 23
)

// spot is a place in the scene, measured so that the centre of pixel (x, y) is at (x, y).
type spot struct{ x, y float32 }

// ramp is a quantity that is linear over the scene's spots.
type ramp struct{ perX, perY, first float32 }

func (r ramp) atRow(y int) float32 { return r.first + float32(r.perY*float32(y)) }

// stepped gives the same bits for the same pixel wherever it is called: the conversion forbids a fused multiply-add.
func stepped(atRow, perX float32, x int) float32 { return atRow + float32(perX*float32(x)) }

// rampOf is the dot product of a vector with each pixel's ray.
func (v *view) rampOf(a vec) ramp {
	perX, perY := a.dot(v.right)/v.focalPx, -a.dot(v.up)/v.focalPx
	return ramp{perX, perY, a.dot(v.forward) + perX*(0.5-v.middleX) + perY*(0.5-v.middleY)}
}

// spotOf is project for facets.
func (v *view) spotOf(seen vec) spot {
	scale := v.focalPx / seen.z
	return spot{v.middleX - 0.5 + seen.x*scale, v.middleY - 0.5 - seen.y*scale}
}

// ceiling is the first pixel at or after a place, from low to high. A NaN gives low.
func ceiling(place float32, low, high int) int {
	return int(math.Ceil(float64(clamp(place, float32(low), float32(high)))))
}

// A filling says how a facet's pixels are coloured.
type filling uint8

const (
	plainFill   filling = iota
	facadeFill          // by the sheet's wall of the number detail
	woundedFill         // under the sheet's count of wounds from detail on
	needleFill          // about a share of the way to the other colour, by a pattern that is pinned at the anchor
	crownFill           // by the forest's crown of the number detail, which fills the rectangle between two corners
	shadowFill          // the land that lies near its plane goes a share of the way to its colour
	wireFill            // see-through but for a share
)

// facet is a convex polygon in the scene. It has the pixels whose centres are in it, or on its top or left edge, so
// two that share an edge neither overlap nor leave a crack.
type facet struct {
	corners       [5]spot // the near plane may add one to a quadrilateral's
	nearness      ramp
	anchor        spot
	scale         float32 // of its pattern; for a shadow, how far its nearness may be from the land's, as a share
	colour, other pixel
	top, bottom   int32
	detail        int32
	sides         uint8
	fill          filling
	share, count  uint8
}

// listing is a facet in one band's chain. The first listing is never used, so 0 ends a chain.
type listing struct{ facet, next int32 }

// sheet is a list of facets, chained by the bands that they touch. One worker writes it, and then all read it.
type sheet struct {
	view *view
	lighting

	facets   []facet
	listings []listing
	chains   []struct{ first, last int32 }
	walls    []wall
	wounds   []wound
}

func newSheet(v *view, l *light, room int) sheet {
	return sheet{
		view: v, lighting: lighting{light: l, lamps: make([]lamp, 0, maxLamps)}, facets: make([]facet, 0, room),
		listings: make([]listing, 1, 2*room), walls: make([]wall, 0, room/4), wounds: make([]wound, 0, room/8),
	}
}

func (s *sheet) clear() {
	s.facets, s.listings, s.walls, s.wounds = s.facets[:0], s.listings[:1], s.walls[:0], s.wounds[:0]
	s.chains = world.Resized(s.chains, s.view.bands())
	clear(s.chains)
}

// add lists a polygon, for the caller to fill in at once. It gives nil if that could have no pixel.
func (s *sheet) add(corners []spot) *facet {
	low, high := corners[0], corners[0]
	for _, c := range corners {
		if !(abs(c.x)+abs(c.y) < farthestPx) {
			return nil
		}
		low, high = spot{lesser(low.x, c.x), lesser(low.y, c.y)}, spot{greater(high.x, c.x), greater(high.y, c.y)}
	}
	v := s.view
	top, bottom := ceiling(low.y, 0, v.height), ceiling(high.y, 0, v.height)
	if top == bottom || ceiling(low.x, 0, v.width) == ceiling(high.x, 0, v.width) || len(s.facets) == maxFacets {
		return nil
	}
	for band := top / bandRows; band <= (bottom-1)/bandRows; band++ {
		chain, at := &s.chains[band], int32(len(s.listings))
		s.listings = append(s.listings, listing{facet: int32(len(s.facets))})
		if chain.first == 0 {
			chain.first = at
		} else {
			s.listings[chain.last].next = at
		}
		chain.last = at
	}
	s.facets = append(s.facets, facet{})
	f := &s.facets[len(s.facets)-1]
	f.top, f.bottom, f.sides = int32(top), int32(bottom), uint8(copy(f.corners[:], corners))
	return f
}

// vertex is a corner of a solid.
type vertex struct {
	at, seen vec
	spot     spot // if it is past the near plane
}

func (v *view) vertexAt(point vec) vertex {
	seen := v.seen(point)
	return vertex{point, seen, v.spotOf(seen)}
}

// cut finds where an edge from past the near plane meets it.
func cut(inside, outside vec) vec {
	at := inside.towards(outside, (inside.z-nearM)/(inside.z-outside.z))
	at.z = nearM
	return at
}

// addFace is add for what is past the near plane of a flat face with three or four corners. Its normal may have any length.
func (s *sheet) addFace(normal vec, corners ...*vertex) *facet {
	var room [6]spot
	spots, last := room[:0], corners[len(corners)-1]
	for _, c := range corners {
		switch inside := c.seen.z >= nearM; {
		case inside && last.seen.z >= nearM:
			spots = append(spots, c.spot)
		case inside:
			spots = append(spots, s.view.spotOf(cut(c.seen, last.seen)), c.spot)
		case last.seen.z >= nearM:
			spots = append(spots, s.view.spotOf(cut(last.seen, c.seen)))
		}
		last = c
	}
	if len(spots) == 0 {
		return nil
	}
	f := s.add(spots)
	if f != nil {
		f.nearness = s.view.rampOf(normal.scaled(1 / normal.dot(last.at)))
	}
	return f
}
