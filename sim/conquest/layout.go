package conquest

import (
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/world/town"
)

// A layout is judged by its cost, which is in metres of steep ground between neighbours or what is as bad.
const (
	m = fixed.One

	costOfCrossing = 400 * m  // a link with any water on it, beside the width of the water
	costOfSevering = 1500 * m // a base with no way overland to those before it
	costOfFlooding = 2000 * m
	costOfCrowding = 3000 * m
	worthOfTown    = 450 * m
	// goodEnough ends the search for a front. Before that each metre from where it was wanted costs 1/strayShare.
	goodEnough = 1500 * m
	strayShare = 4
)

// planner looks for a good place for a front.
type planner struct {
	*atlas
	rules *catalogue.Conquest
	towns []town.Site
	// Fronts are tried on headings that are fan apart, about heading.
	heading, fan fixed.Angle
	best         plan
}

const headings = 5 // odd, so that none is another reversed

// fanned returns angles that are a step apart, to either side by turns and ever wider.
func fanned(try int, step fixed.Angle) fixed.Angle { return step * fixed.Num((try+1)/2*(try%2*2-1)) }

type plan struct {
	places [sim.Bases]place
	cost   fixed.Metres
}

// layOut places a front with its middle near a point. Red's end is about the way of onward, unless that is zero.
func layOut(g *sim.Game, near, onward fixed.Vec3, number int32) [sim.Bases]place {
	const cell, rings, ringGap, bearings, townsWithin = 32 * m, 3, 3000 * m, 6, 3500 * m
	near = near.Flat()
	dice := fixed.NewStream(g.State.Seed, uint64(sim.ForDirecting), uint64(number))
	p := planner{atlas: newAtlas(g.Land, cell), rules: &g.Catalogue.Conquest, best: plan{cost: fixed.Max}}
	turn := dice.Between(0, fixed.Turn)
	if p.heading, p.fan = turn, fixed.Turn/headings; onward != (fixed.Vec3{}) {
		p.heading, p.fan = onward.Yaw(), fixed.Pi/9
	}
	for ring := fixed.Num(0); ring <= rings && p.best.cost > goodEnough+ring*ringGap/strayShare; ring++ {
		for bearing := range min(ring*bearings+1, bearings) {
			ahead, _ := motion.Compass(turn + fixed.Turn*(2*bearing+ring)/(2*bearings))
			centre := near.Add(ahead.Scale(ring * ringGap))
			p.towns = town.Within(p.towns[:0], g.Land, centre, townsWithin+middle*p.rules.Farthest/2)
			p.tryRound(centre, ring*ringGap/strayShare)
			if len(p.towns) > 0 && fixed.Apart(p.towns[0].At, centre) < townsWithin {
				p.tryRound(p.towns[0].At.Flat(), fixed.Apart(p.towns[0].At, near)/strayShare)
			}
		}
	}
	places := p.best.places
	nameOutposts(&places, &dice)
	return places
}

// tryRound grows a front on each of several headings from a centre, and keeps the best so far.
func (p *planner) tryRound(centre fixed.Vec3, cost fixed.Metres) {
	spacing := (p.rules.Nearest + p.rules.Farthest) / 2
	for try := range headings {
		ahead, right := motion.Compass(p.heading + fanned(try, p.fan))
		draft := plan{cost: cost}
		for i := range draft.places {
			draft.places[i].at = centre.Add(ahead.Scale(spacing * fixed.Num(i-middle) / 2)).Add(right.Scale(spacing * fixed.Num(i%2) * 7 / 8))
		}
		p.grow(&draft)
	}
}

// grow settles a draft's bases from the middle outward. Each moves those beyond it as far as it has moved.
func (p *planner) grow(draft *plan) {
	const mostToGain = 2 * worthOfTown
	low, high := middle+1, middle
	for step := range sim.Bases {
		settled := draft.places[low : high+1]
		next, beyond := low-1, draft.places[:low]
		if step%2 == 1 {
			next, beyond = high+1, draft.places[high+1:]
		}
		var linked []fixed.Vec3
		for i := range neighbours(next) {
			if i >= low && i <= high {
				linked = append(linked, draft.places[i].at)
			}
		}
		ideal := draft.places[next].at
		chosen, cost := p.settle(ideal, settled, linked)
		if draft.cost += cost; draft.cost-mostToGain > p.best.cost {
			return
		}
		for i := range beyond {
			beyond[i].at = beyond[i].at.Add(chosen.at.Sub(ideal).Scale(fixed.Half))
		}
		draft.places[next], low, high = chosen, min(low, next), max(high, next)
	}
	if draft.cost < p.best.cost {
		p.best = *draft
	}
}

// settle chooses a town or a spot for an outpost, near to where one is wanted.
func (p *planner) settle(ideal fixed.Vec3, settled []place, linked []fixed.Vec3) (best place, least fixed.Metres) {
	const spots, goldenAngle = 20, 24 * fixed.One / 10
	least = fixed.Max
	consider := func(candidate place, cost fixed.Metres) {
		if cost += fixed.Apart(candidate.at, ideal)/16 + p.spacingCost(candidate.at, settled, linked); cost < least {
			if cost += p.groundCost(candidate.at, linked); cost < least {
				best, least = candidate, cost
			}
		}
	}
	for i := range p.towns {
		if site := &p.towns[i]; fixed.Apart(site.At, ideal) < p.rules.Nearest*3/4 {
			consider(place{name: site.Name(), kind: kind(site.Kind), at: site.At.Flat(), yaw: site.Yaw}, -worthOfTown)
		}
	}
	for i := range spots { // a sunflower's spiral
		ahead, _ := motion.Compass(goldenAngle * fixed.Num(i))
		at := ideal.Add(ahead.Scale(fixed.Ratio(i, spots).Sqrt().Mul(p.rules.Nearest / 2)))
		consider(place{kind: outpost, at: at}, p.trespassCost(at))
	}
	return best, least
}

// spacingCost keeps a base from all others, and within reach of its neighbours.
func (p *planner) spacingCost(at fixed.Vec3, settled []place, linked []fixed.Vec3) (cost fixed.Metres) {
	for i := range settled {
		distance := fixed.Apart(at, settled[i].at)
		if cost += 2 * max(p.rules.Nearest-distance, 0); distance < p.rules.Nearest*3/4 {
			cost += 4 * costOfCrowding
		}
	}
	for _, neighbour := range linked {
		cost += 2 * max(fixed.Apart(at, neighbour)-p.rules.Farthest, 0)
	}
	return cost
}

// trespassCost keeps an outpost out of the towns.
func (p *planner) trespassCost(at fixed.Vec3) fixed.Metres {
	const widest = 1200 * m
	for i := range p.towns {
		if site := &p.towns[i]; (at.X-site.At.X).Abs() < widest && fixed.Apart(at, site.At) < fixed.Hypot(site.Half()) {
			return costOfCrowding
		}
	}
	return 0
}

// groundCost wants a base dry and level, with a way overland to its neighbours.
func (p *planner) groundCost(at fixed.Vec3, linked []fixed.Vec3) (cost fixed.Metres) {
	depth, grade := p.read(at)
	if cost = grade.Mul(p.rules.Radius); depth > 0 {
		cost = costOfFlooding
	}
	for _, reach := range [...]fixed.Vec3{{X: p.rules.Radius * 5 / 8}, {Z: p.rules.Radius * 5 / 8}} {
		wet, steep := p.barred(at.Sub(reach), at.Add(reach))
		cost += 2 * (wet + steep)
	}
	severed := len(linked) > 0
	for _, neighbour := range linked {
		wet, steep := p.barred(at, neighbour)
		if cost += wet/2 + steep; wet > 0 {
			cost += costOfCrossing
		}
		severed = severed && !passable(wet, steep)
	}
	if severed {
		cost += costOfSevering
	}
	return cost
}

// nameOutposts gives each a name that begins unlike any other on the front.
func nameOutposts(places *[sim.Bases]place, dice *fixed.Stream) {
	const telling = 3 // letters
	for i := range places {
		for places[i].name == "" {
			site := town.Site{Kind: town.Base, Seed: dice.Uint64()}
			name := site.Name()
			if !slices.ContainsFunc(places[:], func(other place) bool { return other.name != "" && other.name[:telling] == name[:telling] }) {
				places[i].name = name
			}
		}
	}
}
