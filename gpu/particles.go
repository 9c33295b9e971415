package gpu

import (
	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
	"voxelstrike/shaders"
)

const (
	maxEmitters   = 1 << 12
	particleBytes = 48 // Particle in particle.glsl
)

// emitter mirrors Emitter in particles.comp.
type emitter struct {
	scene.Emitter
	bornBefore uint32
	_          [2]uint32
}

// particles live in a ring on the GPU alone. The CPU only counts births, which tells it the stretch of
// the ring that can still be alive; when the ring is full, the oldest make way.
type particles struct {
	emitters, ring *vulkan.Buffer
	motion, pass   *vulkan.Pass

	born uint32 // ever; it may wrap
	// bornBy holds born as it stood at each of the last whole seconds, the oldest first.
	bornBy   [shaders.ParticleLifeSec + 1]uint32
	sinceSec float32
	inUse    int
}

func newParticles(p *plan, v *view, t *terrain, s *shade) *particles {
	ps := &particles{
		emitters: p.buffer(shaders.BindEmitters, maxEmitters*sizeOf[emitter]()),
		ring:     p.buffer(shaders.BindParticles, shaders.MaxParticles*particleBytes),
	}
	ps.motion = p.compute("particles", "particles.comp", v.frame(), t.surface(), uses(ps.emitters.Read(), ps.ring.Write()))
	raster, behind := v.overLand()
	ps.pass = p.draw("particle", raster, behind, s.air(), uses(ps.ring.Read()))
	return ps
}

func (p *particles) stage(c *vulkan.Commands, f *scene.Frame, block *frameBlock) {
	if p.sinceSec += f.Clock.StepSec; p.sinceSec >= 1 {
		copy(p.bornBy[:], p.bornBy[1:])
		p.bornBy[len(p.bornBy)-1], p.sinceSec = p.born, 0
	}
	block.newestParticle = p.born
	staged := stageList[emitter](c, p.emitters, len(f.Emitters))
	for i := range staged {
		staged[i] = emitter{Emitter: f.Emitters[i], bornBefore: p.born - block.newestParticle}
		p.born += f.Emitters[i].Count
	}
	p.inUse = int(min(p.born-p.bornBy[0], shaders.MaxParticles))
	block.emitterCount, block.oldestParticle, block.endParticle = uint32(len(staged)), p.born-uint32(p.inUse), p.born
}

func (p *particles) recordMotion(c *vulkan.Commands) {
	c.Dispatch(p.motion, groups(p.inUse, shaders.GroupSize), 1)
}

func (p *particles) record(c *vulkan.Commands) { c.Draw(p.pass, verticesPerQuad, p.inUse) }
