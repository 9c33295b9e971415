package gpu

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
	"voxelstrike/shaders"
)

const verticesPerQuad = 4

// Tracer is where the GPU has flown a bullet to, relative to the camera. It mirrors tracer.glsl.
type Tracer struct {
	Head    mgl32.Vec3
	RadiusM float32 // 0 for an empty slot
	Tail    mgl32.Vec3
	_       float32
}

// bullets keeps the launch records on the GPU, flies them and draws their tracers.
type bullets struct {
	records, tracers *vulkan.Buffer
	flight, pass     *vulkan.Pass
	slots            int // no slot from here on has been used
}

func newBullets(p *plan, v *view) *bullets {
	b := &bullets{
		records: p.buffer(shaders.BindBullets, scene.MaxBullets*sizeOf[scene.Bullet]()),
		tracers: p.buffer(shaders.BindTracers, scene.MaxBullets*sizeOf[Tracer]()),
	}
	b.flight = p.compute("bullets", "bullets.comp", v.frame(), uses(b.records.Read(), b.tracers.Write()))
	raster, behind := v.overLand()
	b.pass = p.draw("tracer", raster, behind, uses(b.tracers.Read()))
	return b
}

func (b *bullets) stage(c *vulkan.Commands, f *scene.Frame, block *frameBlock) {
	size := sizeOf[scene.Bullet]()
	for _, change := range f.Bullets {
		as[scene.Bullet](c.StageBuffer(b.records, change.Slot*size, size))[0] = change.Bullet
		b.slots = max(b.slots, change.Slot+1)
	}
	block.bulletSlots = uint32(b.slots)
}

func (b *bullets) recordFlight(c *vulkan.Commands) {
	c.Dispatch(b.flight, groups(b.slots, shaders.GroupSize), 1)
}
func (b *bullets) record(c *vulkan.Commands) { c.Draw(b.pass, verticesPerQuad, b.slots) }
