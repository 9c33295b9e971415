package voxelspace

import "math"

// goldbergFaces is the face of an icosahedron that one octant holds whole, and its three neighbours. Each has its
// corners, and the pose that weighs them to give a point.
var goldbergFaces = func() (faces [4]struct{ corners, weights pose }) {
	const phi = math.Phi
	a, b, c := vec{0, 1, phi}, vec{1, phi, 0}, vec{phi, 0, 1}
	for i, p := range [...]pose{{x: a, y: b, z: c}, {x: vec{phi, 0, -1}, y: b, z: c}, {x: a, y: vec{0, -1, phi}, z: c}, {x: a, y: b, z: vec{-1, phi, 0}}} {
		scale := 1 / p.x.dot(p.y.cross(p.z))
		faces[i].corners, faces[i].weights = p, pose{x: p.y.cross(p.z).scaled(scale), y: p.z.cross(p.x).scaled(scale), z: p.x.cross(p.y).scaled(scale)}
	}
	return faces
}()

// goldbergTile is the twin of tileAt in goldberg.glsl. It gives a vector through the middle of a point's tile, and how
// far out in the tile the point is, from 0 to 1.
func goldbergTile(point vec) (tile vec, outward float32) {
	folded, face := vec{abs(point.x), abs(point.y), abs(point.z)}, &goldbergFaces[0]
	switch w := face.weights.unturned(folded); {
	case w.x < 0:
		face = &goldbergFaces[1]
	case w.y < 0:
		face = &goldbergFaces[2]
	case w.z < 0:
		face = &goldbergFaces[3]
	}
	w := face.weights.unturned(folded)
	w = w.scaled(shieldTiles / (w.x + w.y + w.z))
	near := vec{float32(int32(w.x + 0.5)), float32(int32(w.y + 0.5)), float32(int32(w.z + 0.5))}
	switch off, short := w.minus(near), shieldTiles-near.x-near.y-near.z; {
	case abs(off.x) > greater(abs(off.y), abs(off.z)):
		near.x += short
	case abs(off.y) > abs(off.z):
		near.y += short
	default:
		near.z += short
	}
	off, tile := w.minus(near), face.corners.turned(near)
	signed := func(size, sign float32) float32 { return size * float32(math.Copysign(1, float64(sign))) }
	return vec{signed(tile.x, point.x), signed(tile.y, point.y), signed(tile.z, point.z)}, greater(abs(off.x-off.y), greater(abs(off.y-off.z), abs(off.z-off.x)))
}
