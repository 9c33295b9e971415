package gpu

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
	"voxelstrike/shaders"
)

// Tracer is where the GPU has flown a bullet to, relative to the camera. It mirrors bullets.comp.
type Tracer struct {
	Head    mgl32.Vec3
	RadiusM float32 // 0 for an empty slot
}

// bullets keeps the launch records on the GPU, flies them and splats their tracers.
type bullets struct {
	records, tracers *vulkan.Buffer
	flight           *vulkan.Pass
	slots            int                    // no slot from here on has been used
	staged           [scene.MaxBullets]bool // in this frame
}

func newBullets(p *plan, needs ...[]vulkan.Use) *bullets {
	b := &bullets{
		records: p.buffer(shaders.BindBullets, scene.MaxBullets*sizeOf[scene.Bullet]()),
		tracers: p.buffer(shaders.BindTracers, scene.MaxBullets*sizeOf[Tracer]()),
	}
	b.flight = p.compute("bullets", "bullets.comp", append(needs, uses(b.records.Read(), b.tracers.Write()))...)
	return b
}

// stage gives the number of slots to fly. Only a slot's last change is uploaded, since a GPU makes a frame's copies in
// any order.
func (b *bullets) stage(c *vulkan.Commands, f *scene.Frame) int {
	size := sizeOf[scene.Bullet]()
	clear(b.staged[:b.slots])
	for _, change := range slices.Backward(f.Bullets) {
		if b.staged[change.Slot] {
			continue
		}
		b.staged[change.Slot] = true
		as[scene.Bullet](c.StageBuffer(b.records, change.Slot*size, size))[0] = change.Bullet
		b.slots = max(b.slots, change.Slot+1)
	}
	return b.slots
}

func (b *bullets) record(c *vulkan.Commands) {
	c.Dispatch(b.flight, groups(b.slots, shaders.BulletsPerGroup), 1)
}
