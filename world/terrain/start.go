package terrain

import (
	"errors"
	"fmt"

	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/q16"
	"voxelstrike/world/town"
)

// checkStart refuses a recipe's own start if it is in water or in one of its towns.
func (s *surveyor) checkStart() error {
	var here [1]world.Sample
	x, z := metreGrid.floor(s.start)
	if s.Survey(here[:], world.Square(x, z, 1), fixed.One); here[0].Water > here[0].Ground {
		return errors.New("start_m is in water; draw the map without it to find dry land")
	}
	for i := range s.listed {
		if s.listed[i].bounds.Overlaps(world.Square(x, z, 1)) && s.listed[i].outside(s.start) == 0 {
			return fmt.Errorf("start_m is inside town %d; draw the map without it to find open ground", i+1)
		}
	}
	return nil
}

// findStart picks open ground near the origin, or in a recipe's areas, from which a player who looks north
// sees a town with mountains behind it.
func (s *surveyor) findStart() (start place) {
	const withinM, stepM = 24_000, 4000
	best := int64(-1 << 62)
	consider := func(at place, score int64) {
		if score += s.outlook(at); score > best {
			score += s.footing(at)
		}
		if score > best {
			start, best = at, score
		}
	}
	area := world.Rect{}.Grow(withinM)
	for k := range s.keysNear(area, 0) {
		if found := *s.site(k); found.founded {
			score := int64(2 * one)
			if found.Kind == town.City {
				score = 6 * one
			}
			for _, east := range [...]int64{-600, -200, 200, 600} {
				consider(found.middle.Add(place{X: east * metre, Z: found.half.Z + 950*metre}), score)
			}
		}
	}
	for column, row := range area.Squares(stepM).Points {
		consider(metreGrid.place(column*stepM, row*stepM), 0)
	}
	for _, a := range s.regions.areas {
		for east, south := range (world.Rect{X0: -2, Z0: -2, X1: 3, Z1: 3}).Points {
			consider(a.from.Add(place{X: int64(east) * a.outer / 5, Z: int64(south) * a.outer / 5}), 0)
		}
	}
	return start
}

// outlook scores the regions at a place and to its north.
func (s *surveyor) outlook(at place) int64 {
	here := s.regions.at(at)
	score := min(here[wet], 60*percent)*3 - q16.Ramp(300*one, 900*one, here[cold])*2 - min(at.Length()*one/(40_000*metre), 2*one)
	for _, ahead := range [...]place{{X: -2500, Z: -6000}, {Z: -7000}, {X: 2500, Z: -6000}} {
		far := s.regions.at(at.Add(ahead.Scale(metre * one)))
		score += (far[relief] + min(far[cold], far[relief], 400*one)) / 500
	}
	return score
}

// footing is 0 if the land where the first fight will be is dry, open and gentle, and less otherwise.
func (s *surveyor) footing(at place) (score int64) {
	first := s.outline(at)
	if first.height < 4*one || first.shore < 80*metre {
		score -= 20 * one
	}
	for _, ahead := range [...]place{{}, {Z: -150}, {X: -200, Z: -350}, {Z: -350}, {X: 200, Z: -350}, {Z: -600}} {
		p := s.outline(at.Add(ahead.Scale(metre * one)))
		score -= q16.Abs(int64(p.height-first.height))/50 + q16.Ramp(-15*percent, 5*percent, int64(p.woods))/2
		if p.height < 3*one || p.shore < 30*metre {
			score -= one
		}
	}
	return score
}
