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
	pass  *vulkan.Pass
	count int
}

func newWires(p *plan, v *view, s *shade) *wires {
	w := &wires{list: p.buffer(shaders.BindWires, maxWires*sizeOf[scene.Wire]())}
	raster, behind := v.overLand()
	w.pass = p.draw("wire", raster, behind, s.air(), uses(w.list.Read()))
	return w
}

func (w *wires) stage(c *vulkan.Commands, f *scene.Frame) { w.count = stage(c, w.list, f.Wires) }
func (w *wires) record(c *vulkan.Commands)                { c.Draw(w.pass, 2*(shaders.WireSegments+1), w.count) }
