package model

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene/model/panel"
)

type vec = mgl32.Vec3

var (
	axisX = vec{1, 0, 0}
	axisY = vec{0, 1, 0}
	axisZ = vec{0, 0, 1}
)

// shape is a set of boxes, each right side out. Its methods return copies.
type shape []panel.Panel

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
func (s shape) paired() shape { return join(s, s.mirrored()) }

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

// along points a shape that was made along +Z in a direction, with its X axis level.
func (s shape) along(direction vec) shape {
	right, up, ahead := axesAlong(direction)
	return s.mapped(func(v vec) vec { return right.Mul(v[0]).Add(up.Mul(v[1])).Add(ahead.Mul(v[2])) })
}

// on stands a shape that was made on level ground at a point of a surface that faces some way.
func (s shape) on(at, facing vec) shape {
	tilt := mgl32.QuatBetweenVectors(axisY, facing)
	return s.mapped(func(v vec) vec { return at.Add(tilt.Rotate(v)) })
}

// at returns a copy of the shape at each of some offsets.
func (s shape) at(offsets ...vec) (all shape) {
	for _, offset := range offsets {
		all = append(all, s.moved(offset)...)
	}
	return all
}

// mirrored returns the shape's mirror image on the other side of the body.
func (s shape) mirrored() shape { return s.mapped(mirror) }

// scaled returns the shape made larger about the origin.
func (s shape) scaled(by float32) shape { return s.stretched(vec{by, by, by}) }

// stretched returns the shape scaled along each axis.
func (s shape) stretched(by vec) shape {
	return s.mapped(func(v vec) vec { return vec{v[0] * by[0], v[1] * by[1], v[2] * by[2]} })
}

func (s shape) mapped(move func(vec) vec) shape {
	out := slices.Clone(s)
	for i := range out {
		for c := range out[i].Corners {
			out[i].Corners[c] = move(out[i].Corners[c])
		}
		out[i].RightSideOut()
	}
	return out
}

// axesAlong completes a direction to right-handed unit axes, of which the first is level.
func axesAlong(direction vec) (right, up, ahead vec) {
	right, ahead = axisX, direction.Normalize()
	if level := axisY.Cross(ahead); level.Len() > 1e-3 {
		right = level.Normalize()
	}
	return right, ahead.Cross(right), ahead
}

func mirror(v vec) vec { return vec{-v.X(), v.Y(), v.Z()} }

func lerp(from, to vec, t float32) vec { return from.Add(to.Sub(from).Mul(t)) }
