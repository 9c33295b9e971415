package bench

import (
	"slices"

	"voxelstrike/game/stage"
	"voxelstrike/gpu"
)

// runStorm plays the storm scene in a thunderstorm, whatever weather was asked for.
func runStorm(options Options) (Result, error) {
	weathers := stage.Weathers()
	options.Looks.Weather = weathers[slices.IndexFunc(weathers, func(w stage.NamedWeather) bool { return w.Key == "storm" })].Weather
	return played("storm")(options)
}

// countParticles takes the GPU's tally of the last frame, and adds up the passes' times.
func (l *Loop) countParticles(r *gpu.Renderer) error {
	counts, err := r.Particles()
	l.Particles, l.ParticlesInView = counts.Live, counts.Seen
	for _, pass := range gpu.ParticleTimers() {
		l.ParticleMS += l.GPUMS[pass]
	}
	return err
}
