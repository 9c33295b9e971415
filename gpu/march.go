package gpu

import (
	"voxelstrike/gpu/vulkan"
	"voxelstrike/shaders"
)

// march finds each pixel's distance to the land: the horizon sweep, then the march proper.
type march struct {
	view    *view
	terrain *terrain

	reads       *vulkan.Buffer // tallies, which only the counting variants touch
	sweep, walk *vulkan.Pass
	tableBytes  int
}

func newMarch(p *plan, v *view, t *terrain) *march {
	const nodeBytes, binBytes = 16, 4
	bounds := p.buffer(shaders.BindBounds, maxWedges*shaders.BoundsNodes*nodeBytes)
	firstTouch := p.buffer(shaders.BindFirstTouch, maxWedges*shaders.SlopeBins*binBytes)
	m := &march{view: v, terrain: t, reads: p.buffer(shaders.BindReads, shaders.ReadTallies*sizeOf[uint32]())}
	m.tableBytes = bounds.Bytes + firstTouch.Bytes
	m.sweep = p.compute("sweep", "sweep.comp", v.frame(),
		uses(t.uniform.Uniform(), t.peaks.Fetch(), bounds.Write(), firstTouch.Write(), m.reads.Write()))
	m.walk = p.compute("march", "march.comp", m.anyMarch(), uses(bounds.Read(), firstTouch.Read()))
	return m
}

// anyMarch is what a pass needs to include ray.glsl.
func (m *march) anyMarch() []vulkan.Use {
	return append(m.terrain.surface(), m.view.uniform.Uniform(), m.view.distance.Write(), m.reads.Write())
}

func (m *march) record(c *vulkan.Commands) {
	c.Dispatch(m.sweep, int(m.terrain.block.sweep.wedgeCount), 1)
	m.dispatch(c, m.walk)
}

// dispatch runs a pass that includes ray.glsl.
func (m *march) dispatch(c *vulkan.Commands, pass *vulkan.Pass) {
	width, height := m.view.size()
	c.Dispatch(pass, groups(width, shaders.TileSide), groups(height, shaders.MarchRows))
}
