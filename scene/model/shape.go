package model

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
)

type vec = mgl32.Vec3

var (
	axisX = vec{1, 0, 0}
	axisY = vec{0, 1, 0}
	axisZ = vec{0, 0, 1}
)

// shape is a set of boxes, each right side out. Its methods return copies.
type shape []scene.Box

func join(shapes ...shape) shape { return slices.Concat(shapes...) }

// moved returns the shape shifted by an offset.
func (s shape) moved(by vec) shape { return s.mapped(by.Add) }

// turned returns the shape turned about an axis through the origin, by the right-hand rule.
func (s shape) turned(degrees float32, axis vec) shape {
	return s.mapped(mgl32.QuatRotate(mgl32.DegToRad(degrees), axis).Rotate)
}

// upright stands a shape that was made along +Z on end, along +Y.
func (s shape) upright() shape { return s.turned(-90, axisX) }

// sideways lays a shape that was made along +Z along +X.
func (s shape) sideways() shape { return s.turned(90, axisY) }

// paired returns the shape and its mirror image on the other side of the body.
func (s shape) paired() shape { return join(s, s.mapped(mirror)) }

// row returns count copies of the shape, each one step on from the last.
func (s shape) row(count int, step vec) shape {
	var all shape
	for i := range count {
		all = append(all, s.moved(step.Mul(float32(i)))...)
	}
	return all
}

// ring returns count copies of the shape, spread evenly around an axis through the origin.
func (s shape) ring(count int, axis vec) shape {
	var all shape
	for i := range count {
		all = append(all, s.turned(360*float32(i)/float32(count), axis)...)
	}
	return all
}

func (s shape) mapped(move func(vec) vec) shape {
	out := slices.Clone(s)
	for i := range out {
		corners := &out[i].Corners
		for c, corner := range corners {
			corners[c] = move(corner)
		}
		*corners = rightSideOut(*corners)
	}
	return out
}

// rightSideOut swaps the two ends of a box whose corners are in left-handed order, as they are
// after a mirroring. Left so, back-face culling would draw the inside of the box.
func rightSideOut(c [8]vec) [8]vec {
	x := c[1].Sub(c[0]).Add(c[7].Sub(c[6]))
	y := c[2].Sub(c[0]).Add(c[7].Sub(c[5]))
	z := c[4].Sub(c[0]).Add(c[7].Sub(c[3]))
	if x.Cross(y).Dot(z) < 0 {
		return [8]vec{c[4], c[5], c[6], c[7], c[0], c[1], c[2], c[3]}
	}
	return c
}

func mirror(v vec) vec { return vec{-v.X(), v.Y(), v.Z()} }

func lerp(from, to vec, t float32) vec { return from.Add(to.Sub(from).Mul(t)) }
