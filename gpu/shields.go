package gpu

import (
	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
	"voxelstrike/shaders"
)

const maxShields = 128

// The two must agree, or this does not compile.
var _ [shaders.MaxRipples]scene.Ripple = scene.Shield{}.Ripples

// shields draws each as the far side of the box round it, which is there from inside too.
type shields struct {
	list  *vulkan.Buffer
	count int
	cube  mesh
	pass  *vulkan.Pass
}

func newShields(p *plan, v *view, m *meshes, s *shade) *shields {
	made := &shields{cube: m.corners, list: p.buffer(shaders.BindShields, maxShields*sizeOf[scene.Shield]())}
	raster, behind := v.overLand()
	raster.Strips, raster.CullBacks = false, true
	made.pass = p.draw("shield", m.indexed(raster), behind, s.air(), s.clouds.veil(), uses(made.list.Read()))
	return made
}

func (s *shields) stage(c *vulkan.Commands, f *scene.Frame) { s.count = stage(c, s.list, f.Shields) }

func (s *shields) record(c *vulkan.Commands) { c.DrawIndexed(s.pass, s.cube.singly(s.count)) }
