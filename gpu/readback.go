package gpu

import (
	"image"
	"slices"

	"voxelstrike/shaders"
)

// These wait for the GPU. They serve pictures, tests and benchmarks; play reads nothing back.

// Picture is the last frame drawn.
func (r *Renderer) Picture() (*image.RGBA, error) {
	picture := r.view.picture
	pixels, err := r.device.ReadImage(picture)
	return &image.RGBA{Pix: pixels, Stride: 4 * picture.Width, Rect: image.Rect(0, 0, picture.Width, picture.Height)}, err
}

// Distances gives, row by row from the top, how far each pixel's ray goes to the land, in metres. It is
// 0 for sky.
func (r *Renderer) Distances() ([]float32, error) {
	texels, err := r.device.ReadImage(r.view.distance)
	return as[float32](texels), err
}

// SolidDistances is Distances with the machines, buildings and trees in front of the land.
func (r *Renderer) SolidDistances() ([]float32, error) {
	texels, err := r.device.ReadImage(r.view.nearest)
	return as[float32](texels), err
}

// Tracers gives the bullets that the last frame drew.
func (r *Renderer) Tracers() ([]Tracer, error) {
	memory, err := r.device.ReadBuffer(r.bullets.tracers)
	return slices.DeleteFunc(as[Tracer](memory), func(t Tracer) bool { return t.RadiusM == 0 }), err
}

// LiveParticles counts the particles that the last frame drew.
func (r *Renderer) LiveParticles() (int, error) {
	// The start of Particle in particle.glsl.
	type particle struct {
		_   [3]float32
		age float32
		_   [particleBytes - 16]byte
	}
	memory, err := r.device.ReadBuffer(r.particles.ring)
	if err != nil {
		return 0, err
	}
	live, ring := 0, as[particle](memory)
	for n := r.view.block.oldestParticle; n != r.view.block.endParticle; n++ {
		if ring[n%shaders.MaxParticles].age < 1 {
			live++
		}
	}
	return live, nil
}
