package conquest

import (
	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/motion"
)

// draught is the depth of water that a wharf and a seaway need.
const draught = 5 * m

// survey seats some places on a game's land, and finds the ways between them.
func survey(g *sim.Game, places [sim.Bases]place) (f front) {
	const cell = 16 * m
	chart := newAtlas(g.Land, cell)
	for i, p := range places {
		p.at = g.World().OnGround(p.at)
		b := &f.bases[i]
		*b = base{place: p, dry: g.Land.Depth(p.at.X, p.at.Z) == 0, words: wordsFor(p.name, i)}
		b.wharf, b.coastal = findWharf(chart, p.at)
	}
	var overland [sim.Bases][sim.Bases]bool
	for i := range f.bases {
		for j := range neighbours(i) {
			from, to := &f.bases[min(i, j)], &f.bases[max(i, j)]
			overland[i][j] = from.dry && to.dry && passable(chart.barred(from.at, to.at))
			f.seaway[i][j] = from.coastal && to.coastal && chart.navigable(from.wharf, to.wharf, draught)
		}
	}
	for goal := range f.bases {
		f.findHops(goal, &overland)
	}
	return f
}

// findWharf looks for open water near a base.
func findWharf(chart *atlas, at fixed.Vec3) (wharf fixed.Vec3, found bool) {
	const bearings, gap, farthest, room = 12, 100 * m, 600 * m, 100 * m
	for radius := gap; radius <= farthest; radius += gap {
		for bearing := range fixed.Num(bearings) {
			ahead, right := motion.Compass(fixed.Turn * bearing / bearings)
			wharf, ahead, right = at.Add(ahead.Scale(radius)), ahead.Scale(room), right.Scale(room)
			if chart.navigable(wharf.Sub(ahead), wharf.Add(ahead), draught) && chart.navigable(wharf.Sub(right), wharf.Add(right), draught) {
				return wharf, true
			}
		}
	}
	return fixed.Vec3{}, false
}

// findHops searches breadth first from a goal.
func (f *front) findHops(goal int, overland *[sim.Bases][sim.Bases]bool) {
	for from := range f.hop {
		f.hop[from][goal] = noBase
	}
	f.hop[goal][goal] = int8(goal)
	for queue := []int{goal}; len(queue) > 0; queue = queue[1:] {
		for from := range neighbours(queue[0]) {
			if overland[from][queue[0]] && f.hop[from][goal] == noBase {
				f.hop[from][goal], queue = int8(queue[0]), append(queue, from)
			}
		}
	}
}
