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
func (s shape) moved(by vec) shape { return s.at(by) }

// turned returns the shape turned about an axis through the origin, by the right-hand rule.
func (s shape) turned(degrees float32, axis vec) shape {
	return s.transformed(turningMatrix(degrees, axis), vec{})
}

// upright stands a shape that was made along +Z on end, along +Y.
func (s shape) upright() shape { return s.turned(-90, axisX) }

// sideways lays a shape that was made along +Z along +X.
func (s shape) sideways() shape { return s.turned(90, axisY) }

// paired returns the shape and its mirror image on the other side of the body.
func (s shape) paired() shape { return join(s, s.mirrored()) }

// row returns count copies of the shape, each one step on from the last.
func (s shape) row(count int, step vec) shape {
	all := make(shape, 0, count*len(s))
	for i := range count {
		all = all.with(s, mgl32.Ident3(), step.Mul(float32(i)))
	}
	return all
}

// ring returns count copies of the shape, spread evenly around an axis through the origin.
func (s shape) ring(count int, axis vec) shape {
	all := make(shape, 0, count*len(s))
	for i := range count {
		all = all.with(s, turningMatrix(360*float32(i)/float32(count), axis), vec{})
	}
	return all
}

// along points a shape that was made along +Z in a direction, with its X axis level.
func (s shape) along(direction vec) shape {
	return s.transformed(mgl32.Mat3FromCols(axesAlong(direction)), vec{})
}

// on stands a shape that was made on level ground at a point of a surface that faces some way.
func (s shape) on(at, facing vec) shape {
	return s.transformed(mgl32.QuatBetweenVectors(axisY, facing).Mat4().Mat3(), at)
}

// at returns a copy of the shape at each of some offsets.
func (s shape) at(offsets ...vec) (all shape) {
	for _, offset := range offsets {
		all = all.with(s, mgl32.Ident3(), offset)
	}
	return all
}

// mirrored returns the shape's mirror image on the other side of the body.
func (s shape) mirrored() shape { return s.stretched(mirror(vec{1, 1, 1})) }

// scaled returns the shape made larger about the origin.
func (s shape) scaled(by float32) shape { return s.stretched(vec{by, by, by}) }

// stretched returns the shape scaled along each axis.
func (s shape) stretched(by vec) shape {
	return s.transformed(mgl32.Diag3(by), vec{})
}

func (s shape) transformed(m mgl32.Mat3, offset vec) shape { return shape(nil).with(s, m, offset) }

// with appends a copy of another shape, multiplied by a matrix and then moved.
func (s shape) with(other shape, m mgl32.Mat3, offset vec) shape {
	s = append(s, other...)
	mirrors := m.Det() < 0
	for i := len(s) - len(other); i < len(s); i++ {
		for c := range s[i].Corners {
			v := &s[i].Corners[c]
			x, y, z := v[0], v[1], v[2]
			v[0], v[1], v[2] = m[0]*x+m[3]*y+m[6]*z+offset[0], m[1]*x+m[4]*y+m[7]*z+offset[1], m[2]*x+m[5]*y+m[8]*z+offset[2]
		}
		if mirrors {
			s[i].RightSideOut()
		}
	}
	return s
}

func turningMatrix(degrees float32, axis vec) mgl32.Mat3 {
	return mgl32.QuatRotate(mgl32.DegToRad(degrees), axis.Normalize()).Mat4().Mat3()
}

// mapped returns the shape with every corner moved by a function, which may bend it.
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
