package bench

import "voxelstrike/gpu"

// countParticles takes the GPU's tally of the last frame, and adds up the passes' times.
func (l *Loop) countParticles(r *gpu.Renderer) error {
	counts, err := r.Particles()
	l.Particles, l.ParticlesInView = counts.Live, counts.Seen
	for _, pass := range gpu.ParticleTimers() {
		l.ParticleMS += l.GPUMS[pass]
	}
	return err
}
