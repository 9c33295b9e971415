package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Faces lists the corners of each of a box's faces, anticlockwise from outside: -X, +X, -Y, +Y, -Z and +Z.
var Faces = [6][4]int{{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}

// Middle is halfway between two opposite corners.
func (b *Box) Middle() mgl32.Vec3 { return b.Corners[0].Add(b.Corners[7]).Mul(0.5) }

// Enter finds where a ray along a unit vector enters the box from outside, by clipping it to each face's plane
// (Cyrus-Beck). It gives the distance, and that face's normal times its area.
func (b *Box) Enter(from, along mgl32.Vec3) (distanceM float32, face mgl32.Vec3, enters bool) {
	c, leaveM := &b.Corners, float32(math.MaxFloat32)
	if to := b.Middle().Sub(from); to.Cross(along).LenSqr() > c[7].Sub(c[0]).LenSqr()+c[6].Sub(c[1]).LenSqr() {
		return 0, face, false
	}
	for _, f := range &Faces {
		outward := c[f[2]].Sub(c[f[0]]).Cross(c[f[3]].Sub(c[f[1]])).Mul(0.5)
		gap, closing := outward.Dot(from.Sub(c[f[0]])), -outward.Dot(along)
		switch {
		case gap > 0 && closing <= 0:
			return 0, face, false
		case closing < 0:
			leaveM = min(leaveM, gap/closing)
		case gap > closing*distanceM:
			distanceM, face = gap/closing, outward
		}
	}
	return distanceM, face, distanceM > 0 && distanceM <= leaveM
}

// Outside is how far a point is beyond the plane of the face that it is farthest beyond: negative inside the box.
func (b *Box) Outside(point mgl32.Vec3) (metres float32) {
	c, metres := &b.Corners, float32(-math.MaxFloat32)
	for _, f := range &Faces {
		if outward := c[f[2]].Sub(c[f[0]]).Cross(c[f[3]].Sub(c[f[1]])); outward.LenSqr() > 0 {
			metres = max(metres, outward.Normalize().Dot(point.Sub(c[f[0]].Add(c[f[1]]).Mul(0.5))))
		}
	}
	return metres
}
