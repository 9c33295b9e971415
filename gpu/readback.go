package gpu

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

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

// SolidDistances is Distances with the boxes in front of the land.
func (r *Renderer) SolidDistances() ([]float32, error) {
	distances, err := r.Distances()
	if err != nil {
		return nil, err
	}
	depths, err := r.device.ReadDepth(r.view.depth)
	width, height, focalPx := r.view.depth.Width, r.view.depth.Height, r.view.block.focalPx
	for i, depth := range depths {
		ray := mgl32.Vec3{float32(2*(i%width)+1-width) / 2, float32(2*(i/width)+1-height) / 2, focalPx}
		// The land's own depth comes back a little rounded, and must not replace its distance.
		if toBox := nearM / depth * ray.Len() / focalPx; depth > 0 && (distances[i] == 0 || toBox < 0.999*distances[i]) {
			distances[i] = toBox
		}
	}
	return distances, err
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
