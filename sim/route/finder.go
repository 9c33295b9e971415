package route

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

// The land is charted every 16 m, and the sea every 32 m.
const landBits, seaBits = 4, 5

// What it costs to cross a cell. Zero is barred.
const (
	roadPrice  = 6
	openPrice  = 10
	roughPrice = 30
	hardPrice  = 90
)

// Finder answers questions about one land. It belongs to one goroutine, and remembers nothing that changes an answer.
type Finder struct {
	land        *world.Land
	ashore, sea chart
	search      search
	memory      memory
	spans       []structure.Structure
}

// NewFinder returns a finder that has charted nothing yet.
func NewFinder(land *world.Land) *Finder {
	const landTiles, seaTiles = 1024, 256
	return &Finder{
		land: land, ashore: newChart(land.Surveyor(), landBits, landTiles), sea: newChart(land.Surveyor(), seaBits, seaTiles),
		spans: make([]structure.Structure, 0, 16),
	}
}

// NewScout implements [world.Scoutable]. Any goroutine may call it.
func (f *Finder) NewScout() world.Scout {
	surveyor := f.land.Source().NewSurveyor()
	ashore, sea := f.ashore.newScout(surveyor), f.sea.newScout(surveyor)
	return func(x, z fixed.Num, withinM int) {
		ashore(x, z, withinM)
		sea(x, z, withinM)
	}
}

// Traveller is a vehicle of the land or the sea, on its chart.
type Traveller struct {
	finder *Finder
	chart  *chart
	// Each is in a cell's units. Only a ship has a draught.
	ford, draught int
	// It takes ground up to grade by choice, and up to steepest if it must.
	grade, steepest int
}

// For returns the finder's view for a vehicle that does not fly.
func (f *Finder) For(vehicle *catalogue.Vehicle) Traveller {
	if ship := vehicle.Ship; ship != nil {
		return Traveller{finder: f, chart: &f.sea, draught: int((ship.Draught*3/2 + fixed.One) >> depthShift)}
	}
	t := Traveller{finder: f, chart: &f.ashore, ford: int(vehicle.Ford>>depthShift) - 1, grade: max(int(vehicle.MaxGrade>>gradeShift), 1)}
	if t.ford, t.steepest = max(t.ford, 0), t.grade; vehicle.Ground != nil {
		t.steepest += t.grade / 2
	}
	return t
}

func (t *Traveller) price(c cell) int {
	depth, grade := int(c.depth), int(c.grade)
	switch {
	case t.draught > 0 && depth < t.draught:
		return 0
	case t.draught > 0 && depth < 2*t.draught:
		return roughPrice
	case t.draught > 0:
		return openPrice
	case c.marks&deck != 0:
		return roadPrice
	case depth > t.ford:
		return 0
	case c.marks&road != 0:
		return roadPrice
	case grade > t.steepest:
		return 0
	case c.marks&built != 0 || grade > t.grade:
		return hardPrice
	case depth > 0:
		return roughPrice
	}
	return openPrice + openPrice*grade/t.grade/2
}

// line reports whether every cell along a straight line, after the first, passes a test.
func (t *Traveller) line(from, to fixed.Vec3, passes func(cell) bool) bool {
	offset := to.Sub(from)
	strides := fixed.Num(max(offset.X.Abs(), offset.Z.Abs()).Floor()>>t.chart.bits + 1)
	stride := fixed.Vec3{X: offset.X / strides, Z: offset.Z / strides}
	for range strides {
		if from = from.Add(stride); !passes(t.chart.at(t.chart.nearest(from))) {
			return false
		}
	}
	return true
}

// Direct reports whether the traveller can go straight from one place to another. It never does so over a bridge.
func (t *Traveller) Direct(from, to fixed.Vec3) bool {
	return t.line(from, to, func(c cell) bool { return c.marks&deck == 0 && t.price(c) != 0 && t.price(c) < hardPrice })
}

// Plain reports whether a line on land is so dry, gentle and far from structures that it needs no closer look.
func (t *Traveller) Plain(from, to fixed.Vec3) bool {
	return t.line(from, to, func(c cell) bool { return c.marks&awkward == 0 && int(c.grade) <= t.grade })
}

// stands reports whether the bridge on a cell has not fallen.
func (t *Traveller) stands(column, row int) bool {
	const reach = 3 * fixed.One
	f := t.finder
	f.spans = f.land.Standing(f.spans[:0], t.chart.point(column, row), reach)
	return len(f.spans) > 0
}
