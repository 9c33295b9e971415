package gpu

import (
	"image"
	"slices"

	"voxelstrike/gpu/vulkan"
)

// These wait for the GPU. They serve pictures, tests and benchmarks; play reads nothing back.

// Picture is the last frame drawn.
func (r *Renderer) Picture() (*image.RGBA, error) {
	picture := r.view.picture
	pixels, err := r.device.ReadImage(picture)
	return &image.RGBA{Pix: pixels, Stride: 4 * picture.Width, Rect: image.Rect(0, 0, picture.Width, picture.Height)}, err
}

// Distances gives, row by row from the top, how far the ray of each pixel of the scene goes to the land, in
// metres. It is 0 for sky. At a render scale of 1 those are the picture's pixels, before any Panini projection.
func (r *Renderer) Distances() ([]float32, error) { return r.readUsed(r.view.distance) }

// SolidDistances is Distances with the machines, buildings and trees in front of the land.
func (r *Renderer) SolidDistances() ([]float32, error) { return r.readUsed(r.view.nearest) }

func (r *Renderer) readUsed(i *vulkan.Image) ([]float32, error) {
	memory, err := r.device.ReadImage(i)
	if err != nil {
		return nil, err
	}
	texels := as[float32](memory)
	for row := range i.Used.Y {
		copy(texels[row*i.Used.X:], texels[row*i.Width:][:i.Used.X])
	}
	return texels[:i.Used.X*i.Used.Y], nil
}

// Tracers gives the bullets that the last frame drew.
func (r *Renderer) Tracers() ([]Tracer, error) {
	memory, err := r.device.ReadBuffer(r.particles.bullets.tracers)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(as[Tracer](memory)[:r.particles.bullets.slots], func(t Tracer) bool { return t.RadiusM == 0 }), nil
}
