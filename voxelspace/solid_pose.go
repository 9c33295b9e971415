package voxelspace

import "github.com/go-gl/mathgl/mgl32"

// pose takes points from a thing's own space to the frame's.
type pose struct{ origin, x, y, z vec }

func poseOf(origin vec, q mgl32.Quat) pose {
	x, y, z, w := q.V[0], q.V[1], q.V[2], q.W
	return pose{
		origin, vec{1 - 2*(y*y+z*z), 2 * (x*y + w*z), 2 * (x*z - w*y)},
		vec{2 * (x*y - w*z), 1 - 2*(x*x+z*z), 2 * (y*z + w*x)}, vec{2 * (x*z + w*y), 2 * (y*z - w*x), 1 - 2*(x*x+y*y)},
	}
}

// turnAbout is the pose that turns round a unit axis through the origin.
func turnAbout(axis vec, rad float32) pose {
	return poseOf(vec{}, mgl32.QuatRotate(rad, mgl32.Vec3{axis.x, axis.y, axis.z}))
}

func (p *pose) turned(v vec) vec { return p.x.scaled(v.x).along(p.y, v.y).along(p.z, v.z) }
func (p *pose) placed(v vec) vec { return p.origin.along(p.x, v.x).along(p.y, v.y).along(p.z, v.z) }

// unturned undoes turned, for a pose that does not scale.
func (p *pose) unturned(v vec) vec { return vec{v.dot(p.x), v.dot(p.y), v.dot(p.z)} }

// then is one pose followed by another.
func (p *pose) then(next pose) pose {
	return pose{next.placed(p.origin), next.turned(p.x), next.turned(p.y), next.turned(p.z)}
}

// boxFaces lists -X, +X, -Y, +Y, -Z and +Z, each by its corners, anticlockwise from outside. A corner's bits are 1
// for +X, 2 for +Y and 4 for +Z.
var boxFaces = [6][4]uint8{{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}

// hull is a box as it stands in the frame.
type hull [8]vertex

func (h *hull) face(number int) (a, b, c, d *vertex) {
	f := &boxFaces[number]
	return &h[f[0]&7], &h[f[1]&7], &h[f[2]&7], &h[f[3]&7]
}

// normalOf points out of a face, and is as long as twice its area. A triangle gives its last corner twice.
func normalOf(a, b, c, d *vertex) vec { return c.at.minus(a.at).cross(d.at.minus(b.at)) }
