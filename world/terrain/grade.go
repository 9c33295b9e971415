package terrain

import "voxelstrike/world/q16"

const (
	// headroomM is from the water to a bridge's deck: enough to fly under.
	headroomM = 13
	// viaductM is the highest embankment.
	viaductM = 10
	// A leg climbs to a bridge by rampM, and by steepestM where the land forces it.
	rampM, steepestM = 4, 7
)

// profile is the limits on a road's height at each of its points.
type profile struct {
	least  [maxLegs + 1]int64
	inTown [maxLegs + 1]bool // it must keep to the ground
}

// grade gives a road its heights: the land's, smoothed, with ramps up to a bridge over any water.
func (s *surveyor) grade(r *road) {
	if r.graded {
		return
	}
	var limits profile
	for i, p := range r.points[:r.legs+1] {
		r.ground[i], limits.inTown[i] = s.beside(r, p)
		r.heights[i], limits.least[i] = r.ground[i], 2*one
	}
	least := limits.least[:r.legs+1]
	for i := range r.legs {
		water, crosses := s.waterUnder(r, i)
		if r.bridged[i] = crosses; crosses {
			least[i], least[i+1] = max(least[i], water+headroomM*one), water+headroomM*one
		}
		least[i+1] = max(least[i+1], least[i]-rampM*one)
	}
	for i := r.legs; i > 0; i-- {
		least[i-1] = max(least[i-1], least[i]-rampM*one)
	}
	limits.ease(r.heights[:r.legs+1])
	for i := range r.legs {
		r.bridged[i] = r.bridged[i] || min(r.heights[i]-r.ground[i], r.heights[i+1]-r.ground[i+1]) > viaductM*one
	}
	r.graded = true
}

// ease smooths some heights a little everywhere, and more wherever they stay too steep.
func (p *profile) ease(heights []int64) {
	const everywhere, passes = 3, 40
	for pass, moved := 0, true; pass < passes && moved; pass++ {
		moved = false
		for i, before := 1, heights[0]; i < len(heights)-1; i++ {
			own, after := heights[i], heights[i+1]
			if steep := max(q16.Abs(own-before), q16.Abs(after-own)) > steepestM*one; !p.inTown[i] && (steep || pass < everywhere) {
				heights[i], moved = (before+2*own+after)/4, true
			}
			before, heights[i] = own, max(heights[i], p.least[i])
		}
	}
}

// beside is roughly the height of the land near a road before that is laid.
func (s *surveyor) beside(r *road, p place) (height int64, inTown bool) {
	height = s.sketched(p)
	for end := range r.ends {
		hold := r.ends[end].hold(p)
		// The roads that share a gate must agree until they have parted.
		height, inTown = q16.Mix(height, r.ends[end].height, hold), inTown || hold > 75*percent || hold > 0 && r.ends[end].oneGate()
	}
	here := spot{ground: int32(height)}
	here.flood(s.valleyAt(p), reliefGrid)
	return int64(here.ground), inTown
}

// waterUnder gives the level of any water that a leg crosses, or that its bank would spill into.
func (s *surveyor) waterUnder(r *road, leg int) (level int64, crosses bool) {
	const samples, clearance = 3, 22 * metre
	from, step := r.points[leg], r.points[leg+1].Sub(r.points[leg])
	for i := range int64(samples) {
		v := s.valleyAt(from.Add(step.Scale(i * one / (samples - 1))))
		if v.shore < clearance {
			return max(v.floor, 0), true
		}
		if v.shore > 3*longestLeg {
			break
		}
	}
	return 0, r.ground[leg]+r.ground[leg+1] < 0
}
