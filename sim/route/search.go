package route

import "voxelstrike/fixed"

const (
	// A search keeps within a square of window cells round its start.
	windowBits = 8
	window     = 1 << windowBits
	start      = window/2<<windowBits | window/2
	// A goal that is far off is searched for only until a way is found that ends stage cells nearer to it.
	stage = 60
	// The lengths of a straight step and a diagonal one.
	straight, diagonal = 5, 7
)

// Effort is how hard a search tries.
type Effort struct {
	// Cells is the most that it looks at.
	Cells int
	// Roads makes it look wider, for a road that repays a detour.
	Roads bool
}

// node is what a search knows of a cell, if its visit is the search's own.
type node struct {
	cost   int32
	visit  uint16
	step   uint8
	closed bool
}

// search is the memory of a weighted A* (Hart, Nilsson and Raphael).
type search struct {
	nodes [window * window]node
	visit uint16
	open  heap
	// west and north place the window on the chart, and the goal is within the window's own coordinates.
	west, north, goalX, goalZ, optimism int
}

// remaining is the octile distance from a node to the goal.
func (s *search) remaining(index int) int {
	x, z := index%window-s.goalX, index/window-s.goalZ
	x, z = max(x, -x), max(z, -z)
	return straight*max(x, z) + (diagonal-straight)*min(x, z)
}

func (s *search) reach(index int, cost int32, step uint8) {
	if n := &s.nodes[index]; n.visit != s.visit || !n.closed && cost < n.cost {
		*n = node{cost: cost, visit: s.visit, step: step}
		s.open.push(uint64(int(cost)+s.optimism*s.remaining(index))<<(2*windowBits) | uint64(index))
	}
}

// Find returns a path towards a goal, and how many cells it looked at.
func (t *Traveller) Find(from, goal fixed.Vec3, effort Effort) (path Path, looked int) {
	q := question{Traveller: *t, Effort: effort}
	q.column, q.row = t.foothold(from)
	q.goalColumn, q.goalRow = t.chart.nearest(goal)
	a := t.finder.memory.recall(&q)
	if a == nil {
		a = &t.finder.memory.latest
		a.question, a.bridgeCount = q, 0
		a.path, a.looked = t.search(&q)
		t.finder.memory.keep()
	}
	path = a.path
	path.EndX, path.EndZ = int32(goal.X.Floor()), int32(goal.Z.Floor())
	return path, a.looked
}

func (t *Traveller) search(q *question) (path Path, looked int) {
	s, column, row := &t.finder.search, q.column, q.row
	s.west, s.north, s.open.size, s.optimism = column-window/2, row-window/2, 0, openPrice*3/2
	if s.goalX, s.goalZ = q.goalColumn-s.west, q.goalRow-s.north; q.Roads {
		s.optimism = openPrice * 9 / 10
	}
	if s.visit++; s.visit == 0 {
		s.nodes, s.visit = [window * window]node{}, 1
	}
	s.reach(start, 0, 0)
	best, enough := start, max(s.remaining(start)-stage*straight, diagonal)
	for looked < q.Cells && s.open.size > 0 && s.remaining(best) > enough {
		index := int(s.open.pop() % (window * window))
		if s.nodes[index].closed {
			continue
		}
		if looked++; s.remaining(index) < s.remaining(best) {
			best = index
		}
		t.expand(index)
	}
	path = Path{Column: int32(column), Row: int32(row)}
	s.retrace(&path, best)
	path.Short = s.remaining(best) > enough && path.Count < maxSteps
	return path, looked
}

// foothold returns the cell that a place is in or, if that is barred, the nearest of its neighbours that is not. So
// one who stands beside a stream starts on their own bank.
func (t *Traveller) foothold(at fixed.Vec3) (column, row int) {
	x, z := t.chart.nearest(at)
	column, row, least := x, z, fixed.Max
	for i := 0; i < len(steps) && t.price(t.chart.at(x, z)) == 0; i++ {
		east, south := x+steps[i].east, z+steps[i].south
		if distance := t.chart.point(east, south).Sub(at).Length(); distance < least && t.price(t.chart.at(east, south)) != 0 {
			column, row, least = east, south, distance
		}
	}
	return column, row
}

// expand reaches for a node's neighbours. Barred ground can be left, at a price, but never entered.
func (t *Traveller) expand(index int) {
	const ramp = 5 // metres: the most by which a road and a deck that join differ in height
	s := &t.finder.search
	s.nodes[index].closed = true
	x, z := index%window, index/window
	if x == 0 || z == 0 || x == window-1 || z == window-1 {
		return
	}
	here := t.chart.at(s.west+x, s.north+z)
	var cells [len(steps)]cell
	var prices [len(steps)]int
	var done [len(steps)]bool
	for i, step := range &steps {
		n := &s.nodes[index+step.south*window+step.east]
		if done[i] = n.closed && n.visit == s.visit; done[i] && i%2 == 1 { // only a straight step's price bears on another's
			continue
		}
		cells[i] = t.chart.at(s.west+x+step.east, s.north+z+step.south)
		if prices[i] = t.price(cells[i]); prices[i] == 0 && t.price(here) == 0 {
			prices[i] = 2 * hardPrice
		}
	}
	for i, step := range &steps {
		there, length := cells[i], straight+i%2*(diagonal-straight)
		byRoad, rise := here.marks&there.marks&road != 0, here.heightM-there.heightM
		switch {
		case prices[i] == 0 || done[i]:
		case i%2 == 1 && !byRoad && (prices[i-1] == 0 || prices[(i+1)%len(steps)] == 0):
		case (here.marks^there.marks)&deck != 0 && (!byRoad || max(rise, -rise) > ramp):
		case there.marks&deck != 0 && !t.crosses(s.west+x+step.east, s.north+z+step.south):
		default:
			s.reach(index+step.south*window+step.east, s.nodes[index].cost+int32(prices[i]*length), uint8(i))
		}
	}
}

// retrace gives a path the first of the steps that lead to a node.
func (s *search) retrace(path *Path, end int) {
	back := func(index int) int {
		step := steps[s.nodes[index].step]
		return index - step.south*window - step.east
	}
	count := 0
	for index := end; index != start; index = back(index) {
		count++
	}
	path.Count = uint8(min(count, maxSteps))
	for index := end; index != start; index = back(index) {
		if count--; count < maxSteps {
			path.Steps[count/2] |= s.nodes[index].step << (count % 2 * 4)
		}
	}
}
