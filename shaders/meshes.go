package shaders

import "fmt"

// MeshPieces is how many boxes, lumps or cards one instance of a draw has. See mesh.glsl.
const MeshPieces = 64

// CubeFaces gives the corners of the faces -X, +X, -Y, +Y, -Z and +Z, anticlockwise from outside. A corner's bits
// are 1 for +X, 2 for +Y and 4 for +Z. No two faces start at one corner, so each can take its flat outputs from its
// first, and a cube needs only eight vertices.
var CubeFaces = [6][4]int{{0, 4, 6, 2}, {1, 3, 7, 5}, {5, 4, 0, 1}, {2, 6, 7, 3}, {3, 1, 0, 2}, {4, 5, 7, 6}}

// meshDefines packs those tables a hexadecimal digit to an entry.
func meshDefines() map[string]int {
	values := map[string]int{"MESH_PIECES": MeshPieces}
	for face, corners := range CubeFaces {
		values["FACE_STARTED_BY"] |= face << (4 * corners[0])
		for i, corner := range corners {
			values[fmt.Sprint("FACE_", face)] |= corner << (4 * i)
		}
	}
	return values
}
