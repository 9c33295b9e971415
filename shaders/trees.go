package shaders

// The draws that tree.comp fills in.
const (
	TreeDrawFine     = iota // lumps with all their facets
	TreeDrawCoarse          // lumps with a quarter of them
	TreeDrawCasters         // lumps in the first shadow map
	TreeDrawCards           // far trees
	TreeDrawOutlines        // trees in the open, in the second shadow map
	TreeDraws
)

// The room in each of those draws, and in all.
const (
	treeFineLumps   = 1 << 14
	treeCoarseLumps = 1 << 16
	treeCasters     = 1 << 15
	treeCards       = 1 << 18
	treeOutlines    = 1 << 15

	TreeLumps     = treeFineLumps + treeCoarseLumps + treeCasters + treeCards + treeOutlines
	TreeLumpBytes = 48
)

// The facets of a fine lump, and the corners of a card. A coarse lump has half as many facets each way.
const (
	TreeFacetsRound = 12
	TreeFacetsAlong = 6
	TreeCardCorners = 8
)

// TreeCoarseVertex is where the coarse lumps' vertices start, so that one shader can draw both lists.
const TreeCoarseVertex = MeshPieces * TreeFacetsRound * TreeFacetsAlong

// No tree is drawn beyond TreeFarthestM in a picture whose focal length is TreeFocalPx, which is 1080p at
// 60 degrees. In a smaller picture the distance is less in proportion, and Quality.Detail scales it.
const (
	TreeFarthestM = 3400
	TreeFocalPx   = 935
)

// The grid and the kinds of package world, which package gpu holds these to. Any other kind is a broadleaf.
const (
	TreeBits   = 3
	TreeLevel  = 3
	TreeStrayM = 3

	NoTree       = 0
	Felled       = 1
	Conifer      = 2
	SnowyConifer = 3
	Palm         = 5
	Shrub        = 6
)

var treeDefines = map[string]int{
	"TREE_DRAW_FINE": TreeDrawFine, "TREE_DRAW_COARSE": TreeDrawCoarse, "TREE_DRAW_CASTERS": TreeDrawCasters,
	"TREE_DRAW_CARDS": TreeDrawCards, "TREE_DRAW_OUTLINES": TreeDrawOutlines,
	"TREE_FINE_LUMPS": treeFineLumps, "TREE_COARSE_LUMPS": treeCoarseLumps, "TREE_CASTERS": treeCasters,
	"TREE_CARDS": treeCards, "TREE_OUTLINES": treeOutlines, "TREE_FARTHEST_M": TreeFarthestM, "TREE_FOCAL_PX": TreeFocalPx,
	"TREE_FACETS_ROUND": TreeFacetsRound, "TREE_FACETS_ALONG": TreeFacetsAlong, "TREE_CARD_CORNERS": TreeCardCorners,
	"TREE_COARSE_VERTEX": TreeCoarseVertex,
	"BIND_TREE_LUMPS":    BindTreeLumps, "BIND_TREE_DRAWS": BindTreeDraws,

	"TREE_BITS": TreeBits, "TREE_LEVEL": TreeLevel, "TREE_STRAY_M": TreeStrayM,
	"TREE_NONE": NoTree, "TREE_FELLED": Felled, "TREE_CONIFER": Conifer, "TREE_SNOWY_CONIFER": SnowyConifer,
	"TREE_PALM": Palm, "TREE_SHRUB": Shrub,
}
