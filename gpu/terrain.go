package gpu

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/fixed"
	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
	"voxelstrike/shaders"
	"voxelstrike/world"
)

const (
	bytesPerPoint = 10   // a height, a world.Cover and a world.Finish
	blendShare    = 0.25 // of a level's reach, over which it turns into the next
	endless       = 1e30

	// maxDirtyTiles is as many workgroups as any device can dispatch, and more than the thinnest strips
	// of a full batch on every level can touch.
	maxDirtyTiles = 1<<16 - 1
)

// levelBlock mirrors Level in terrain.glsl.
type levelBlock struct {
	eyeCell, eyeInCell, cellsPerM mgl32.Vec2
	blendFromM, blendPerM         float32
}

// terrainBlock mirrors Terrain in terrain.glsl.
type terrainBlock struct {
	levels              [shaders.MaxLevels]levelBlock
	reachM              [shaders.MaxLevels]float32
	edges               mgl32.Vec4
	size                [2]int32
	texel               mgl32.Vec2
	viewM, floorM, topM float32
	sweep               sweepBlock
	_                   float32
}

// terrain is the stack of windows on the GPU, a layer for each level, and the max pyramid over it.
type terrain struct {
	land   *world.Windows
	layout world.Layout
	wet    bool // some of the land so far has had water on it or near it

	uniform                       *vulkan.Buffer
	block                         terrainBlock
	heights, cover, finish, peaks *vulkan.Image

	dirty      []uint32 // tiles of the pyramid, packed as peaks.comp reads them
	dirtyTiles *vulkan.Buffer
	peaksPass  *vulkan.Pass
}

func newTerrain(p *plan, layout world.Layout, land *world.Windows) *terrain {
	window := func(binding int, format vulkan.Format, roles vulkan.Role, width, height int) *vulkan.Image {
		return p.image(vulkan.Image{Binding: binding, Format: format, Roles: roles, Width: width, Height: height, Layers: layout.Levels})
	}
	t := &terrain{
		land: land, layout: layout,
		uniform:    p.buffer(shaders.BindTerrain, sizeOf[terrainBlock]()),
		heights:    window(shaders.BindHeights, vulkan.R32F, vulkan.Sampled, layout.Width, layout.Depth),
		cover:      window(shaders.BindCover, vulkan.RGBA8, vulkan.Sampled, layout.Width, layout.Depth),
		finish:     window(shaders.BindFinish, vulkan.RG8, vulkan.Sampled, layout.Width, layout.Depth),
		peaks:      window(shaders.BindPeaks, vulkan.R32F, vulkan.Sampled|vulkan.Stored, layout.Width*3/2+2, layout.Depth+shaders.PeakMips),
		dirty:      make([]uint32, 0, maxDirtyTiles),
		dirtyTiles: p.buffer(shaders.BindDirtyTiles, maxDirtyTiles*sizeOf[uint32]()),
	}
	t.block.size = [2]int32{int32(layout.Width), int32(layout.Depth)}
	t.block.texel = mgl32.Vec2{1 / float32(layout.Width), 1 / float32(layout.Depth)}
	t.peaksPass = p.compute("peaks", "peaks.comp", t.surface(), uses(t.dirtyTiles.Read(), t.peaks.Write()))
	return t
}

// surface is what a pass needs to include terrain.glsl.
func (t *terrain) surface() []vulkan.Use { return uses(t.uniform.Uniform(), t.heights.Fetch()) }

// stagePatches counts the strips among them, which reach at least half way across a window.
func (t *terrain) stagePatches(c *vulkan.Commands) (strips int) {
	t.dirty = t.dirty[:0]
	t.land.Collect(func(p *world.Patch) {
		area := image.Rect(p.Rect.X0, p.Rect.Z0, p.Rect.X1, p.Rect.Z1)
		metres := as[float32](c.StageImage(t.heights, p.Level, area))
		for i, h := range p.Heights {
			metres[i] = float32(h) * (1 / float32(world.Metre))
		}
		copy(as[world.Cover](c.StageImage(t.cover, p.Level, area)), p.Covers)
		copy(as[world.Finish](c.StageImage(t.finish, p.Level, area)), p.Finishes)
		t.wet = t.wet || slices.ContainsFunc(p.Finishes, world.Finish.Wet)
		t.markDirty(p.Level, p.Rect)
		if 2*p.Rect.Width() >= t.layout.Width || 2*p.Rect.Depth() >= t.layout.Depth {
			strips++
		}
	})
	stage(c, t.dirtyTiles, t.dirty)
	return strips
}

// markDirty notes the tiles under a patch. A point is also a corner of the cells to its north and west.
func (t *terrain) markDirty(level int, r world.Rect) {
	const shift = shaders.PeakMips - 1
	columns, rows := t.layout.Width>>shift, t.layout.Depth>>shift
	for row := (r.Z0 - 1) >> shift; row <= (r.Z1-1)>>shift; row++ {
		for column := (r.X0 - 1) >> shift; column <= (r.X1-1)>>shift; column++ {
			t.dirty = append(t.dirty, uint32(level<<24|row&(rows-1)<<12|column&(columns-1)))
		}
	}
}

func (t *terrain) recordPeaks(c *vulkan.Commands) { c.Dispatch(t.peaksPass, len(t.dirty), 1) }

func metres(n fixed.Num) float64 { return float64(n) / float64(fixed.One) }

// aim describes the levels as a camera sees them, with the land that has been collected so far.
func (t *terrain) aim(camera scene.Camera, quality scene.Quality) {
	b, top := &t.block, t.layout.Levels-1
	x, z := camera.Position.X(), camera.Position.Z()
	rowCell := cmp.Or(t.layout.RowCell, t.layout.Cell)
	for level := range b.reachM {
		b.reachM[level] = endless
	}
	for level := range t.layout.Levels {
		cellM, rowM, reachM := metres(t.layout.Cell<<level), metres(rowCell<<level), float32(metres(t.land.Reach(level)))
		l := levelBlock{cellsPerM: mgl32.Vec2{float32(1 / cellM), float32(1 / rowM)}, blendFromM: endless, blendPerM: 1}
		l.eyeCell[0], l.eyeInCell[0] = wrapCell(x/cellM, 2*t.layout.Width)
		l.eyeCell[1], l.eyeInCell[1] = wrapCell(z/rowM, 2*t.layout.Depth)
		if level == top {
			b.viewM = quality.View(reachM)
		} else {
			reachM = marchedReach(reachM, quality.March)
			b.reachM[level], l.blendFromM, l.blendPerM = reachM, reachM*(1-blendShare), 1/max(reachM*blendShare, 1e-3)
		}
		b.levels[level] = l
	}
	floor, highest := t.land.Range()
	b.floorM, b.topM = float32(metres(floor.Metres())), float32(metres(highest.Metres()))
	b.edges = mgl32.Vec4{-2 * b.viewM, -2 * b.viewM, 2 * b.viewM, 2 * b.viewM}
	if pinned, cellM, rowM := t.layout.Pinned, metres(t.layout.Cell), metres(rowCell); !pinned.Empty() {
		b.edges = mgl32.Vec4{
			float32(float64(pinned.X0)*cellM - x), float32(float64(pinned.Z0)*rowM - z),
			float32(float64(pinned.X1-1)*cellM - x), float32(float64(pinned.Z1-1)*rowM - z),
		}
	}
}

// marchedReach hands far land over to coarser levels sooner when the march is rough. Within the reach of weapons the
// land is the same at every quality, so none hides a machine that another shows.
func marchedReach(reachM, march float32) float32 {
	const exactM = scene.FairM / (1 - blendShare)
	return min(reachM, exactM+(reachM-exactM)*graded(march, 0.5, 1, 1))
}

// wrapCell parts a coordinate into its cell, modulo a power of two, and the rest.
func wrapCell(cells float64, period int) (cell, rest float32) {
	whole := math.Floor(cells)
	return float32(int(whole) & (period - 1)), float32(cells - whole)
}

func (t *terrain) extent() extent {
	return extent{cellM: metres(t.layout.Cell), viewM: float64(t.block.viewM), floorM: float64(t.block.floorM)}
}
