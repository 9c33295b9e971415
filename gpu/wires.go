package gpu

import (
	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
	"voxelstrike/shaders"
)

const maxWires = 1 << 12

// wires draws hanging cables from their two ends.
type wires struct {
	list  *vulkan.Buffer
	count int
	// Wires have no distance for anti-aliasing to follow them by, so they mark themselves in the alpha as
	// see-through, unless the camera only creeps.
	marked, unmarked *vulkan.Pass
}

func newWires(p *plan, v *view, s *shade) *wires {
	w := &wires{list: p.buffer(shaders.BindWires, maxWires*sizeOf[scene.Wire]())}
	raster, behind := v.overLand()
	w.marked = p.draw("wire", raster, behind, s.air(), s.clouds.veil(), uses(w.list.Read()))
	raster.KeepAlpha = true
	w.unmarked = p.draw("wire", raster, w.marked.Uses)
	return w
}

func (w *wires) stage(c *vulkan.Commands, f *scene.Frame) { w.count = stage(c, w.list, f.Wires) }

func (w *wires) record(c *vulkan.Commands, block *frameBlock) {
	const creepM = 0.03 // in a frame
	pass := w.marked
	if block.eyeMoved.Len() < creepM {
		pass = w.unmarked
	}
	c.Draw(pass, 2*(shaders.WireSegments+1), w.count)
}
