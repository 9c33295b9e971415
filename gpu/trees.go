package gpu

import (
	"math"

	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
	"voxelstrike/shaders"
	"voxelstrike/world"
)

// trees draws what the windows say grows on the land. The GPU lists them afresh in each frame, so
// nothing is uploaded or kept.
type trees struct {
	view    *view
	terrain *terrain
	meshes  [shaders.TreeDraws]mesh

	draws              *vulkan.Buffer
	find, lumps, cards *vulkan.Pass
	shadows            [2]*vulkan.Pass
	tiles              int // of the grid to search in this frame; 0 if it has no trees
}

func newTrees(p *plan, v *view, land *terrain, m *meshes, s *shade, maps *shadows) *trees {
	lumps := p.buffer(shaders.BindTreeLumps, shaders.TreeLumps*shaders.TreeLumpBytes)
	t := &trees{view: v, terrain: land, draws: p.buffer(shaders.BindTreeDraws, shaders.TreeDraws*sizeOf[listedDraw]())}
	t.meshes = [...]mesh{
		shaders.TreeDrawFine: m.fine, shaders.TreeDrawCoarse: m.coarse, shaders.TreeDrawCasters: m.coarse,
		shaders.TreeDrawCards: m.treeCard, shaders.TreeDrawOutlines: m.treeCard,
	}
	t.find = p.compute("trees", "tree.comp", v.frame(), land.surface(),
		uses(land.cover.Fetch(), s.grain.Filter(), v.distance.Fetch(), lumps.Write(), t.draws.Write()))

	listed, solid := uses(lumps.Read(), t.draws.Read()), m.indexed(v.solid())
	t.shadows[0] = maps.caster(p, "tree_shadow.vert", 0, vulkan.Raster{CullBacks: true}, listed)
	t.shadows[1] = maps.caster(p, "tree_outline.vert", 1, vulkan.Raster{}, listed)
	t.lumps = p.draw("tree", solid, v.frame(), listed, uses(s.grain.Filter()))
	solid.CullBacks = false
	t.cards = p.draw("tree_card", solid, v.frame(), listed)
	return t
}

// stage sizes the search to a square of tiles that holds every tree within reach, and empties the draws.
func (t *trees) stage(c *vulkan.Commands, f *scene.Frame) {
	t.tiles = 0
	if layout := t.terrain.layout; f.Bare || layout.Levels <= world.TreeLevel || layout.Cell<<world.TreeLevel != world.TreeCell {
		return
	}
	reachM := min(metres(t.terrain.land.Reach(world.TreeLevel)), shaders.TreeFarthestM*float64(t.view.block.focalPx*t.view.block.treeReach)/shaders.TreeFocalPx)
	side := 2*int(math.Ceil(reachM/metres(shaders.TileSide*world.TreeCell))) + 1
	t.tiles = side * side
	draws := stageList[listedDraw](c, t.draws, shaders.TreeDraws)
	for i, m := range t.meshes {
		draws[i] = listedDraw{Indexed: m.draw(0)}
	}
	draws[shaders.TreeDrawCoarse].VertexOffset = shaders.TreeCoarseVertex
}

// recordList needs the march's distances.
func (t *trees) recordList(c *vulkan.Commands) { c.Dispatch(t.find, t.tiles, 1) }

func (t *trees) recordShadows(c *vulkan.Commands, cascades int) {
	for cascade, draw := range [...]int{shaders.TreeDrawCasters, shaders.TreeDrawOutlines} {
		if cascade < cascades && t.tiles > 0 {
			drawListed(c, t.shadows[cascade], t.draws, draw)
		}
	}
}

// record draws from near to far, so that the depth test spares most of the shading.
func (t *trees) record(c *vulkan.Commands) {
	if t.tiles > 0 {
		drawListed(c, t.lumps, t.draws, shaders.TreeDrawFine)
		drawListed(c, t.lumps, t.draws, shaders.TreeDrawCoarse)
		drawListed(c, t.cards, t.draws, shaders.TreeDrawCards)
	}
}

// TreeVertices counts what the last frame drew of trees and their shadows. It waits for the GPU.
func (r *Renderer) TreeVertices() (int, error) {
	if r.trees.tiles == 0 {
		return 0, nil
	}
	memory, err := r.device.ReadBuffer(r.trees.draws)
	total := 0
	for i, draw := range as[listedDraw](memory) {
		total += int(draw.pieces) * r.trees.meshes[i].pieceVertices
	}
	return total, err
}
