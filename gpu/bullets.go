package gpu

import (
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
	tracers               *vulkan.Buffer
	changedSlots, changed *vulkan.Buffer
	flight                *vulkan.Pass
	slots                 int                     // no slot from here on has been used
	latest                [scene.MaxBullets]int32 // each slot's last change in a frame, counted from 1
}

func newBullets(p *plan, needs ...[]vulkan.Use) *bullets {
	records := p.buffer(shaders.BindBullets, scene.MaxBullets*sizeOf[scene.Bullet]())
	b := &bullets{
		tracers:      p.buffer(shaders.BindTracers, scene.MaxBullets*sizeOf[Tracer]()),
		changedSlots: p.buffer(shaders.BindChangedSlots, scene.MaxBullets*sizeOf[uint32]()),
		changed:      p.buffer(shaders.BindChangedBullets, records.Bytes),
	}
	own := uses(records.Write(), b.tracers.Write(), b.changedSlots.Read(), b.changed.Read())
	b.flight = p.compute("bullets", "bullets.comp", append(needs, own)...)
	return b
}

// stage uploads each slot's last change, in order of slot, and counts them. The shader puts them in their places, since
// a copy of its own would cost the GPU a microsecond for each.
func (b *bullets) stage(c *vulkan.Commands, f *scene.Frame) (count int) {
	for i, change := range f.Bullets {
		count += int(flag(b.latest[change.Slot] == 0))
		b.latest[change.Slot], b.slots = int32(i+1), max(b.slots, change.Slot+1)
	}
	slots, changed := stageList[uint32](c, b.changedSlots, count), stageList[scene.Bullet](c, b.changed, count)
	for slot, n := 0, 0; n < count; slot++ {
		if nth := b.latest[slot]; nth > 0 {
			slots[n], changed[n], b.latest[slot] = uint32(slot), f.Bullets[nth-1].Bullet, 0
			n++
		}
	}
	return count
}

func (b *bullets) record(c *vulkan.Commands) {
	c.Dispatch(b.flight, groups(b.slots, shaders.BulletsPerGroup), 1)
}
