package voxelspace

import (
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/scene"
	"voxelstrike/world"
)

// resampler fills the picture from a scene that is smaller, or that Panini is to bend.
type resampler struct {
	from, to *surface
	columns  []sourceColumn
	job      job
}

// sourceColumn says where a column of the picture lies in the scene. Panini keeps columns upright.
type sourceColumn struct {
	left, right int32
	share       uint32 // of the right one
	top, perRow int32  // the scene's row at the picture's first, and for each after it, with placeBits of fraction
}

func newResampler(from, to *surface) *resampler {
	r := &resampler{from: from, to: to}
	r.job = r.fillBand
	return r
}

func (r *resampler) run(w *workers, camera scene.Camera) {
	from, to := r.from, r.to
	scale := float64(from.height) / float64(to.height)
	r.columns = world.Resized(r.columns, to.width)
	for x := range r.columns {
		unbent := camera.Unbend(mgl64.Vec2{float64(x) + 0.5, float64(to.height)/2 + 1}, to.width, to.height)
		across := min(max((unbent.X()-float64(to.width)/2)*scale+float64(from.width-1)/2, 0), float64(from.width-1))
		perRow := (unbent.Y() - float64(to.height)/2) * scale
		top := float64(from.height-1)/2 - float64(to.height-1)/2*perRow
		left := int32(across)
		r.columns[x] = sourceColumn{left, min(left+1, int32(from.width-1)), uint32((across - float64(left)) * whole), int32(top * placeOne), int32(perRow * placeOne)}
	}
	w.run(to.bands(), r.job)
}

// spread sets a pixel's bytes 16 bits apart, so that one product weighs them all.
func spread(p pixel) uint64 { return (uint64(p) | uint64(p)<<24) & evenBytes }

// gathered undoes spread, for bytes that have been weighed by shares that add up to whole.
func gathered(sums uint64) pixel {
	sums = sums >> 8 & evenBytes
	return pixel(sums | sums>>24)
}

const evenBytes = 0x00FF00FF00FF00FF

func (r *resampler) fillBand(_, band int) {
	colour, width, lowest := r.from.colour, r.from.width, (r.from.height-1)<<placeBits
	top, bottom := r.to.band(band)
	for y := top; y < bottom; y++ {
		row := r.to.row(y)[:len(r.columns)]
		for x := range r.columns {
			c := &r.columns[x]
			at := min(max(int(c.top)+int(c.perRow)*y, 0), lowest)
			upper, lower := at>>placeBits*width, (at+placeOne-1)>>placeBits*width
			down, right := uint64(at>>(placeBits-8)&(whole-1)), uint64(c.share)
			both := down * right >> 8
			row[x] = gathered(spread(colour[upper+int(c.left)])*(whole-down-right+both) + spread(colour[upper+int(c.right)])*(right-both) +
				spread(colour[lower+int(c.left)])*(down-both) + spread(colour[lower+int(c.right)])*both)
		}
	}
}
