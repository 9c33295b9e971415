package world

import "voxelstrike/fixed"

const groveSide = 8

// grove holds a square of the grid of trees before any edit. A source surveys a square for little
// more than it does one point.
type grove struct {
	trees   [groveSide * groveSide]Tree
	grounds [groveSide * groveSide]Height
}

// Trunk is a tree at its point of the grid of trees.
type Trunk struct {
	Tree Tree
	At   fixed.Vec3
}

// Tree is what stands at a point of the grid of trees.
func (l *Land) Tree(column, row int) Tree { return l.trunk(column, row).Tree }

func (l *Land) trunk(column, row int) Trunk {
	east, south := FloorDiv(column, groveSide), FloorDiv(row, groveSide)
	square := Square(east, south, groveSide)
	g, known := l.groves.At(east, south)
	if !known {
		l.samples = Resized(l.samples, square.Area())
		l.surveyor.Survey(l.samples, square, TreeCell)
		for i := range l.samples {
			g.trees[i], g.grounds[i] = l.samples[i].Tree, l.samples[i].Ground
		}
	}
	here := Sample{Tree: g.trees[square.Index(column, row)], Ground: g.grounds[square.Index(column, row)]}
	if here.Tree.Standing() {
		s := scarAt(l.log.near(Square(column, row, 1), TreeCell), column, row, TreeCell)
		s.apply(&here)
	}
	return Trunk{here.Tree, fixed.Vec3{X: fixed.Num(column) * TreeCell, Y: here.Ground.Metres(), Z: fixed.Num(row) * TreeCell}}
}

// Felling appends the trees that digging a crater would fell.
func (l *Land) Felling(dst []Trunk, c Crater) []Trunk {
	c.Radius = min(c.Radius, MaxCraterRadius)
	for column, row := range c.footprint(TreeCell).Points {
		var s scar
		if c.mark(&s, column, row, TreeCell); !s.felled {
			continue
		}
		if trunk := l.trunk(column, row); trunk.Tree.Standing() {
			dst = append(dst, trunk)
		}
	}
	return dst
}
