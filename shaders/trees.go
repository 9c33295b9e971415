package shaders

// The draws that tree.comp fills in.
const (
	TreeDrawFine    = iota // lumps with all their facets
	TreeDrawCoarse         // lumps with a quarter of them
	TreeDrawCasters        // lumps in the shadow map
	TreeDrawCards          // far trees
	TreeDrawShades         // the shadows of trees in the open, beyond the shadow map
	TreeDraws
)

// The room in each of those draws, and in all.
const (
	treeFineLumps   = 1 << 13
	treeCoarseLumps = 1 << 15
	treeCasters     = 1 << 14
	treeCards       = 1 << 17
	treeShades      = 1 << 15

	TreeLumps     = treeFineLumps + treeCoarseLumps + treeCasters + treeCards + treeShades
	TreeLumpBytes = 64
)

// No tree is drawn beyond TreeFarthestM in a picture whose focal length is TreeFocalPx, which is 1080p at
// 60 degrees. In a smaller picture the distance is less in proportion.
const (
	TreeFarthestM = 3400
	TreeFocalPx   = 935
)

// treeDefines also repeats the grid and the kinds of package world, which a test holds it to.
var treeDefines = map[string]int{
	"TREE_DRAW_FINE": TreeDrawFine, "TREE_DRAW_COARSE": TreeDrawCoarse, "TREE_DRAW_CASTERS": TreeDrawCasters,
	"TREE_DRAW_CARDS": TreeDrawCards, "TREE_DRAW_SHADES": TreeDrawShades,
	"TREE_FINE_LUMPS": treeFineLumps, "TREE_COARSE_LUMPS": treeCoarseLumps, "TREE_CASTERS": treeCasters,
	"TREE_CARDS": treeCards, "TREE_SHADES": treeShades, "TREE_FARTHEST_M": TreeFarthestM, "TREE_FOCAL_PX": TreeFocalPx,
	"BIND_TREE_LUMPS": BindTreeLumps, "BIND_TREE_DRAWS": BindTreeDraws,

	"TREE_BITS": 3, "TREE_LEVEL": 3, "TREE_STRAY_M": 3,
	"TREE_NONE": 0, "TREE_FELLED": 1, "TREE_CONIFER": 2, "TREE_SNOWY_CONIFER": 3, "TREE_PALM": 5, "TREE_SHRUB": 6,
}
