package conquest

import (
	"voxelstrike/fixed"
	"voxelstrike/world"
)

// atlas is a coarse map of a source, made a page at a time as it is read.
type atlas struct {
	surveyor world.Surveyor
	cell     fixed.Metres
	pages    map[[2]int]*[pageSide * pageSide]spot
	samples  [pageSide * pageSide]world.Sample
}

// pageSide is large because a survey works out a margin several points wide round whatever is asked for.
const pageSide = 32

// spot is the land at a point of an atlas.
type spot struct {
	height, depth fixed.Metres
	paved         bool
}

func newAtlas(land *world.Land, cell fixed.Metres) *atlas {
	return &atlas{surveyor: land.Surveyor(), cell: cell, pages: map[[2]int]*[pageSide * pageSide]spot{}}
}

func (a *atlas) spot(column, row int) spot {
	key := [2]int{world.FloorDiv(column, pageSide), world.FloorDiv(row, pageSide)}
	area, page := world.Square(key[0], key[1], pageSide), a.pages[key]
	if page == nil {
		page = new([pageSide * pageSide]spot)
		a.surveyor.Survey(a.samples[:], area, a.cell)
		for i, s := range a.samples {
			page[i] = spot{s.Top().Metres(), (s.Top() - s.Ground).Metres(), s.Surface == world.Road}
		}
		a.pages[key] = page
	}
	return page[area.Index(column, row)]
}

// read returns the depth of the water near a point, and the rise over run of the ground there.
func (a *atlas) read(point fixed.Vec3) (depth fixed.Metres, grade fixed.Num) {
	column, row := world.FloorDiv(point.X+a.cell/2, a.cell), world.FloorDiv(point.Z+a.cell/2, a.cell)
	here := a.spot(column, row)
	if here.paved {
		return here.depth, 0
	}
	return here.depth, fixed.Hypot(a.spot(column+1, row).height-here.height, a.spot(column, row+1).height-here.height).Div(a.cell)
}

// What a tank can cross.
const (
	fordable  fixed.Metres = fixed.One
	climbable              = fixed.One * 45 / 100
)

// barred returns how much of a straight line is under deep water, and how much is too steep to drive on.
func (a *atlas) barred(from, to fixed.Vec3) (wet, steep fixed.Metres) {
	steps := max(fixed.Apart(from, to).Div(a.cell).Floor(), 1)
	for step := range steps + 1 {
		if depth, grade := a.read(from.Lerp(to, fixed.Ratio(step, steps))); depth > fordable {
			wet += a.cell
		} else if grade > climbable {
			steep += a.cell
		}
	}
	return wet, steep
}

// passable reports whether a driver can get along a line that is so far barred. They find a way round a little steep ground.
func passable(wet, steep fixed.Metres) bool { return wet == 0 && steep <= 130*m }

// navigable reports whether all of a straight line is over water of some depth.
func (a *atlas) navigable(from, to fixed.Vec3, draught fixed.Metres) bool {
	steps := max(fixed.Apart(from, to).Div(a.cell).Floor(), 1)
	for step := range steps + 1 {
		if depth, _ := a.read(from.Lerp(to, fixed.Ratio(step, steps))); depth < draught {
			return false
		}
	}
	return true
}
