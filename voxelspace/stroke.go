package voxelspace

// stroke is a straight line in the scene, from its tail to its head.
type stroke struct {
	x, y, dx, dy float32 // the direction is a unit vector
	lengthPx     float32
	tailNear     float32 // nearness
	nearPerPx    float32
}

// mayShow reports whether a ball round a point that seen has given can be in the scene. It is false for what is not a number.
func (v *view) mayShow(seen vec, radiusM float32) bool {
	reach := (seen.z + radiusM) / v.focalPx
	return seen.z+radiusM > nearM && abs(seen.x)-radiusM < reach*v.middleX && abs(seen.y)-radiusM < reach*v.middleY
}

// lineOf cuts a line between points that seen has given to what is ahead and near the scene, and reports whether any is left.
func (v *view) lineOf(tail, head vec) (s stroke, shows bool) {
	wide, high := (v.middleX+widestPx)/v.focalPx, (v.middleY+widestPx)/v.focalPx
	inside := func(p vec) [5]float32 {
		return [5]float32{p.z - nearM, p.z*wide - p.x, p.z*wide + p.x, p.z*high - p.y, p.z*high + p.y}
	}
	tails, heads := inside(tail), inside(head)
	from, to := float32(0), float32(1)
	for i := range tails {
		switch a, b := tails[i], heads[i]; {
		case a >= 0 && b >= 0:
		case a < 0 && b >= 0:
			from = max(from, a/(a-b))
		case a >= 0 && b < 0:
			to = min(to, a/(a-b))
		default:
			return s, false
		}
	}
	s.x, s.y, s.tailNear = v.project(tail.towards(head, from))
	x, y, near := v.project(tail.towards(head, to))
	s.dx, s.lengthPx = 1, sqrt((x-s.x)*(x-s.x)+(y-s.y)*(y-s.y))
	if s.lengthPx > 0.01 {
		s.dx, s.dy, s.nearPerPx = (x-s.x)/s.lengthPx, (y-s.y)/s.lengthPx, (near-s.tailNear)/s.lengthPx
	}
	return s, from < to && s.lengthPx < 4*(v.middleX+v.middleY+widestPx)
}

// within rounds down to a number from 0 to the most.
func within(x float32, most int) int { return int(clamp(x, 0, float32(most))) }

// rows are those of a scene so high that are within reach of it.
func (s *stroke) rows(reachPx float32, height int) (top, bottom int) {
	from, to := s.y, s.y+s.dy*s.lengthPx
	if to < from {
		from, to = to, from
	}
	return within(from-reachPx+0.5, height), within(to+reachPx+0.5, height)
}

// span is the same for the pixels of a row, which is so far below its tail.
func (s *stroke) span(down, reachPx float32, width int) (left, right int) {
	from, to := float32(0), s.lengthPx
	if abs(s.dy) > 0.01 {
		per := 1 / s.dy
		from, to = clamp((down-reachPx)*per, 0, s.lengthPx), clamp((down+reachPx)*per, 0, s.lengthPx)
	}
	if from, to = s.x+from*s.dx, s.x+to*s.dx; to < from {
		from, to = to, from
	}
	return within(from-reachPx+0.5, width), within(to+reachPx+0.5, width)
}
