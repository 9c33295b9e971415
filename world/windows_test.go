package world

import (
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
)

// small is a stack that fills in a few milliseconds.
var small = Layout{Levels: 3, Cell: fixed.One, Width: 128, Depth: 128, View: fixed.Int(200)}

type texel struct {
	Height
	Cover
	Finish
}

// mirror holds what a renderer would.
type mirror struct {
	*Windows
	texels []texel
	points int // taken so far
}

func newMirror(source Source, layout Layout, builders int) *mirror {
	return &mirror{Windows: NewWindows(source, layout, builders), texels: make([]texel, layout.Levels*layout.Width*layout.Depth)}
}

func (m *mirror) at(level, x, z int) *texel {
	l := m.layout
	return &m.texels[(level*l.Depth+z&(l.Depth-1))*l.Width+x&(l.Width-1)]
}

func (m *mirror) take(p *Patch) {
	for i := range p.Heights {
		*m.at(p.Level, p.Rect.X0+i%p.Rect.Width(), p.Rect.Z0+i/p.Rect.Width()) = texel{p.Heights[i], p.Covers[i], p.Finishes[i]}
	}
	m.points += len(p.Heights)
}

func (m *mirror) settle(eye fixed.Vec3, land *Land) (points int) {
	before := m.points
	m.Update(eye, fixed.Vec3{}, land)
	for m.Collect(m.take); m.Wait(); {
		m.Collect(m.take)
	}
	return m.points - before
}

func TestWindowsHoldTheSameLandHoweverTheyGotThere(t *testing.T) {
	source := NewHills(5)
	rapid.Check(t, func(t *rapid.T) {
		home := fixed.Int(rapid.SampledFrom([]int{0, 1_000_000, -1 << 20}).Draw(t, "home"))
		land, wanderer := NewLand(source), newMirror(source, small, rapid.IntRange(1, 3).Draw(t, "builders"))
		defer wanderer.Close()
		eye, mark := fixed.Vec3{X: home, Z: home}, land.Mark()
		for step := range 10 {
			eye = eye.Add(fixed.Vec3{X: metres(-40, 40).Draw(t, "east"), Z: metres(-40, 40).Draw(t, "south")})
			c := craters(70).Draw(t, "crater")
			c.X, c.Z = c.X+eye.X, c.Z+eye.Z
			land.Dig(c)
			switch step {
			case 3:
				mark = land.Mark()
			case 6:
				land.Rewind(mark)
			}
			wanderer.Update(eye, fixed.Vec3{}, land)
			if wanderer.Collect(wanderer.take); rapid.Bool().Draw(t, "waits") {
				wanderer.Wait()
			}
		}
		wanderer.settle(eye, land)

		fresh := newMirror(source, small, 1)
		defer fresh.Close()
		fresh.settle(eye, land)
		require.True(t, slices.Equal(fresh.texels, wanderer.texels))
		for i := range 100 {
			x, z := eye.X.Floor()-50+i, eye.Z.Floor()-50+i*37%100
			require.Equal(t, land.Height(fixed.Int(x), fixed.Int(z)), fresh.at(0, x, z).Metres())
		}
	})
}

func TestOnlyNewStripsAreBuilt(t *testing.T) {
	land := NewLand(NewHills(1))
	m := newMirror(land.Source(), small, 2)
	defer m.Close()
	assert.Equal(t, 3*128*128, m.settle(fixed.Vec3{}, land))
	assert.Zero(t, m.settle(fixed.Vec3{X: fixed.Int(7), Y: fixed.Int(900)}, land))
	assert.Equal(t, StripCells*128, m.settle(fixed.Vec3{X: fixed.Int(9)}, land))
	assert.Equal(t, (4+2+1)*StripCells*128, m.settle(fixed.Vec3{X: fixed.Int(9), Z: fixed.Int(-64)}, land))
}

func TestASmallCraterMarksEveryLevel(t *testing.T) {
	land := landWith(NewHills(1), Crater{X: fixed.Int(2), Z: fixed.Int(2), Radius: fixed.One * 3 / 2, Depth: fixed.One})
	m := newMirror(land.Source(), small, 1)
	defer m.Close()
	m.settle(fixed.Vec3{}, land)
	assert.Equal(t, []Grain{Earthy, Earthy}, []Grain{m.at(0, 2, 2).Grain.Material(), m.at(1, 1, 1).Grain.Material()})
	assert.Less(t, m.at(2, 0, 0).G, NewHills(1).Sample(0, 0, 4*fixed.One).G, "a cell wider than the crater is only darkened")
}

func TestABombsCraterDarkensAndDentsEveryLevelOfTheStack(t *testing.T) {
	source, stack := NewHills(1), Layout{Levels: Stack().Levels, Cell: fixed.One, Width: 32, Depth: 32}
	whole, bombed := newMirror(source, stack, 1), newMirror(source, stack, 1)
	defer whole.Close()
	defer bombed.Close()
	whole.settle(fixed.Vec3{}, NewLand(source))
	bombed.settle(fixed.Vec3{}, landWith(source, Crater{X: fixed.Int(3), Radius: fixed.Int(10), Depth: fixed.Int(3)}))
	for level := range stack.Levels {
		before, after := whole.at(level, 0, 0), bombed.at(level, 0, 0)
		assert.Less(t, after.Height, before.Height, "level %d", level)
		assert.Less(t, int(after.G), int(before.G)-4, "level %d", level)
	}
}

func TestDepthsArePackedSymmetrically(t *testing.T) {
	assert.Equal(t, []uint8{128, 192, 65, 254, 2}, []uint8{
		packDepth(0), packDepth(ShallowsM * Metre), packDepth(-ShallowsM * Metre), packDepth(9000 * Metre), packDepth(Dry),
	})
}

// gated is land that is built only while its lock is free. It notes the order of the cell sizes.
type gated struct {
	*Hills
	sync.Mutex
	cells []fixed.Num
}

func (g *gated) NewSurveyor() Surveyor { return Pointwise(g) }

func (g *gated) Sample(x, z, cell fixed.Num) Sample {
	g.Lock()
	defer g.Unlock()
	g.cells = slices.Compact(append(g.cells, cell))
	return g.Hills.Sample(x, z, cell)
}

func TestCoarseLevelsComeFirstAndStandInForLateOnes(t *testing.T) {
	source := &gated{Hills: NewHills(1)}
	land, m := NewLand(source.Hills), newMirror(source, Stack(), 0) // Wait does the building
	defer m.Close()
	source.Lock()
	m.Collect(m.take) // it must not build
	assert.Zero(t, m.points)
	source.Unlock()
	m.settle(fixed.Vec3{}, land)
	assert.Equal(t, 64*fixed.One, source.cells[0])
	assert.Less(t, slices.Index(source.cells, 8*fixed.One), slices.Index(source.cells, fixed.One))
	assert.Equal(t, []fixed.Num{fixed.Int(440), fixed.Int(880), fixed.Int(32000)}, []fixed.Num{m.Reach(0), m.Reach(1), m.Reach(6)})
	assert.Zero(t, m.LateStrips())

	source.Lock()
	eye := fixed.Vec3{X: fixed.Int(100)}
	for range 3 {
		m.Update(eye, fixed.Vec3{}, land)
		m.Collect(m.take)
	}
	assert.Equal(t, []fixed.Num{fixed.Int(410), fixed.Int(880)}, []fixed.Num{m.Reach(0), m.Reach(1)})
	assert.Equal(t, 1, m.LateStrips())
	source.Unlock()
	m.settle(eye, land)
	assert.Equal(t, fixed.Int(440), m.Reach(0))
}

func TestWindowsLeanTowardWhereTheCameraIsGoing(t *testing.T) {
	w := NewWindows(NewHills(1), Stack(), 0)
	defer w.Close()
	w.Update(fixed.Vec3{}, fixed.Vec3{X: fixed.Int(240), Z: fixed.Int(-9000)}, NewLand(w.source))
	assert.Equal(t, Rect{-480, -544, 544, 480}, w.layout.want(0, w.aheadX, w.aheadZ))
}
