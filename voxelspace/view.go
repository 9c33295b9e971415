package voxelspace

import (
	"image"
	"unsafe"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/scene"
)

const (
	// nearM is the near plane.
	nearM = 0.25
	// bandRows is the height of the bands in which passes share out a picture.
	bandRows = 16
)

// surface is a picture, row by row from the top with no gaps.
type surface struct {
	width, height int
	colour        []pixel
}

func (s *surface) row(y int) []pixel { return s.colour[y*s.width:][:s.width] }

// bands counts the picture's bands, and band gives the rows of one, from top up to bottom.
func (s *surface) bands() int { return partsOf(s.height, bandRows) }

func (s *surface) band(i int) (top, bottom int) { return i * bandRows, min((i+1)*bandRows, s.height) }

// image shares the surface's memory.
func (s *surface) image() image.RGBA {
	bytes := unsafe.Slice((*uint8)(unsafe.Pointer(unsafe.SliceData(s.colour))), 4*len(s.colour))
	return image.RGBA{Pix: bytes, Stride: 4 * s.width, Rect: image.Rect(0, 0, s.width, s.height)}
}

// view is the camera and the scene that it takes: a plain perspective at the render scale, with no Panini.
// The centre of pixel (x, y) is at (x + 0.5, y + 0.5), and points are relative to the camera.
type view struct {
	surface
	// nearness is, for each pixel, one over the metres ahead along forward, and 0 for the sky. So the greater
	// hides the less, and over any flat face it is linear in x and y.
	nearness []float32

	eye                mgl64.Vec3 // in the world
	eyeM               float32    // its height
	right, up, forward vec
	focalPx            float32
	middleX, middleY   float32
}

// aim sizes the scene as the GPU does, with square pixels and the width rounded up.
func (v *view) aim(camera scene.Camera, picture *surface, scale float32) {
	v.height = max(int(clamp(scale, scene.LeastScale, 1)*float32(picture.height)+0.5), 1)
	v.width = partsOf(picture.width*v.height, picture.height)
	v.nearness = v.nearness[:v.width*v.height]
	right, up, forward := camera.Axes()
	v.right, v.up, v.forward = vecOf(scene.Narrow(right)), vecOf(scene.Narrow(up)), vecOf(scene.Narrow(forward))
	v.eye, v.eyeM, v.focalPx = camera.Position, float32(camera.Position.Y()), float32(camera.FocalPx(v.height))
	v.middleX, v.middleY = float32(v.width)/2, float32(v.height)/2
}

func (v *view) nearnessRow(y int) []float32 { return v.nearness[y*v.width:][:v.width] }

// seen gives a point as so far to the right, up and ahead.
func (v *view) seen(point vec) vec {
	return vec{point.dot(v.right), point.dot(v.up), point.dot(v.forward)}
}

// project finds in the scene a point that seen has given, which must be at least nearM ahead. There, a metre
// is focalPx times nearness pixels long.
func (v *view) project(seen vec) (x, y, nearness float32) {
	nearness = 1 / seen.z
	return v.middleX + seen.x*v.focalPx*nearness, v.middleY - seen.y*v.focalPx*nearness, nearness
}

// ray goes through a place in the scene to one metre ahead. Divided by a nearness, it is a point.
func (v *view) ray(x, y float32) vec {
	perPx := 1 / v.focalPx
	return v.forward.along(v.right, (x-v.middleX)*perPx).along(v.up, (v.middleY-y)*perPx)
}

// distances gives how far each pixel's ray goes, in metres, or 0 for the sky.
func (v *view) distances(nearness []float32) []float32 {
	metres := make([]float32, len(nearness))
	for i, n := range nearness {
		if n > 0 {
			metres[i] = v.ray(float32(i%v.width)+0.5, float32(i/v.width)+0.5).length() / n
		}
	}
	return metres
}

// words is the surface's memory as plain numbers.
func (s *surface) words() []uint32 {
	return unsafe.Slice((*uint32)(unsafe.SliceData(s.colour)), len(s.colour))
}
