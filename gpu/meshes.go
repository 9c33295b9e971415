package gpu

import (
	"voxelstrike/gpu/vulkan"
	"voxelstrike/shaders"
)

// meshes holds the triangles of each kind of piece that is drawn in numbers. A shader makes a vertex from its index
// alone, and the indices let triangles share it. See mesh.glsl.
type meshes struct {
	buffer  *vulkan.Buffer
	indices []uint16

	corners, faces   mesh // of a cube: with 8 vertices, and with 4 for each face
	fine, coarse     mesh // of a tree's lump
	treeCard, square mesh
}

// mesh is shaders.MeshPieces pieces of one kind, which make one instance.
type mesh struct{ firstIndex, pieceIndices, pieceVertices int }

func newMeshes(p *plan) *meshes {
	var corners, faces []int
	for face, c := range shaders.CubeFaces {
		corners = append(corners, fan(c[0], c[1], c[2], c[3])...)
		faces = append(faces, fan(4*face, 4*face+1, 4*face+2, 4*face+3)...)
	}
	m := new(meshes)
	m.corners, m.faces = m.add(corners), m.add(faces)
	m.fine = m.add(spindle(shaders.TreeFacetsRound, shaders.TreeFacetsAlong))
	m.coarse = m.add(spindle(shaders.TreeFacetsRound/2, shaders.TreeFacetsAlong/2))
	m.treeCard, m.square = m.add(strip(shaders.TreeCardCorners)), m.add(strip(4))
	m.buffer = p.buffer(0, len(m.indices)*sizeOf[uint16]())
	return m
}

func (m *meshes) add(piece []int) mesh {
	made := mesh{firstIndex: len(m.indices), pieceIndices: len(piece)}
	for _, vertex := range piece {
		made.pieceVertices = max(made.pieceVertices, vertex+1)
	}
	for n := range shaders.MeshPieces {
		for _, vertex := range piece {
			m.indices = append(m.indices, uint16(n*made.pieceVertices+vertex))
		}
	}
	return made
}

// indexed has a pass draw meshes.
func (m *meshes) indexed(raster vulkan.Raster) vulkan.Raster {
	raster.Indices = m.buffer
	return raster
}

// draw has whole instances, so up to an instance's worth of spare pieces follow those that are asked for.
func (m mesh) draw(pieces int) vulkan.Indexed {
	return vulkan.Indexed{
		Indices: uint32(m.pieceIndices * shaders.MeshPieces), Instances: uint32(groups(pieces, shaders.MeshPieces)), FirstIndex: uint32(m.firstIndex),
	}
}

// singly draws one piece an instance, which is slower and has none to spare.
func (m mesh) singly(pieces int) vulkan.Indexed {
	return vulkan.Indexed{Indices: uint32(m.pieceIndices), Instances: uint32(pieces), FirstIndex: uint32(m.firstIndex)}
}

// listedDraw mirrors Draw in mesh.glsl: a draw that a compute pass adds pieces to.
type listedDraw struct {
	vulkan.Indexed
	pieces uint32
}

func drawListed(c *vulkan.Commands, p *vulkan.Pass, draws *vulkan.Buffer, nth int) {
	c.DrawIndirect(p, draws, nth*sizeOf[listedDraw]())
}

func fan(a, b, c, d int) []int { return []int{a, b, c, a, c, d} }

// strip zigzags across a flat shape, which is seen from either side.
func strip(vertices int) (triangles []int) {
	for i := range vertices - 2 {
		triangles = append(triangles, i, i+1, i+2)
	}
	return triangles
}

// spindle joins rings of vertices between two poles, numbered as cornerOfMesh in tree_mesh.glsl has them. It goes from
// pole to pole, so that a triangle's vertices were shaded only a few triangles before.
func spindle(round, along int) (triangles []int) {
	vertex := func(x, y int) int { return min(max((y-1)*round+x%round+1, 0), (along-1)*round+1) }
	for x := range round {
		for y := range along {
			if y > 0 {
				triangles = append(triangles, vertex(x, y), vertex(x+1, y), vertex(x, y+1))
			}
			if y < along-1 {
				triangles = append(triangles, vertex(x, y+1), vertex(x+1, y), vertex(x+1, y+1))
			}
		}
	}
	return triangles
}
