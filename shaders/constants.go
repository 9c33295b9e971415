package shaders

import (
	"fmt"
	"maps"
	"slices"
)

// The binding of each resource, the same in every pass. The files beside this one number theirs on from
// firstLightBinding and the like.
const (
	BindFrame = iota
	BindTerrain
	BindHeights
	BindCover
	BindFinish
	BindPeaks
	BindDirtyTiles
	BindBounds
	BindFirstTouch
	BindReads
	BindDistance
	BindGrain
	BindColour
	BindPicture
	BindBoxes
	BindPlacements
	BindTreeLumps
	BindTreeDraws
	BindSolids
	BindPoses
	BindSolidDraws
	BindWires
	BindBullets
	BindTracers
	BindQuads
	BindGlyphs
)

const (
	firstLightBinding = 16 * (3 + iota)
	firstSkyBinding
	firstWaterBinding
	firstParticleBinding
	firstScreenBinding
	firstGroundBinding
	firstDamageBinding
)

// Sizes that Go and GLSL must agree on.
const (
	GroupSize = 256 // invocations in a one-dimensional workgroup, and the most in any
	TileSide  = 8   // pixels along a workgroup that works on the picture

	MarchRows   = 2 * TileSide // of a march's workgroup, since a GPU cannot start square ones as fast as they finish
	MaxLevels   = 8
	PeakMips    = 5 // of the max pyramid
	PeakTile    = 1 << (PeakMips - 1)
	Rings       = 4 * GroupSize // in a wedge of the sweep
	BoundsNodes = 2 * GroupSize // in a wedge's tree of bounds
	SlopeBins   = 4 * GroupSize // in a wedge's table of first touches
	ReadTallies = 64            // counters that share the count of reads, so that none overflows

	SolidStepsPerM   = 128 // of a stored length
	MaxSeenSolids    = 1 << 16
	MaxCastingSolids = 1 << 13 // in each cascade
	StructureReachM  = 12_288

	GrainSide    = 256
	WireSegments = 16
)

// defines gives the compiler's flags that hand these constants to every shader.
func defines() []string {
	values := map[string]int{
		"BIND_FRAME": BindFrame, "BIND_TERRAIN": BindTerrain, "BIND_HEIGHTS": BindHeights, "BIND_COVER": BindCover,
		"BIND_FINISH": BindFinish, "BIND_PEAKS": BindPeaks, "BIND_DIRTY_TILES": BindDirtyTiles, "BIND_BOUNDS": BindBounds,
		"BIND_FIRST_TOUCH": BindFirstTouch, "BIND_READS": BindReads, "BIND_DISTANCE": BindDistance,
		"BIND_GRAIN": BindGrain, "BIND_COLOUR": BindColour, "BIND_PICTURE": BindPicture,
		"BIND_BOXES": BindBoxes, "BIND_PLACEMENTS": BindPlacements, "BIND_WIRES": BindWires,
		"BIND_BULLETS": BindBullets, "BIND_TRACERS": BindTracers,
		"BIND_QUADS": BindQuads, "BIND_GLYPHS": BindGlyphs,

		"BIND_SOLIDS": BindSolids, "BIND_POSES": BindPoses, "BIND_SOLID_DRAWS": BindSolidDraws,
		"SOLID_STEPS_PER_M": SolidStepsPerM, "MAX_SEEN_SOLIDS": MaxSeenSolids, "MAX_CASTING_SOLIDS": MaxCastingSolids,
		"STRUCTURE_REACH_M": StructureReachM,

		"GROUP_SIZE": GroupSize, "TILE_SIDE": TileSide, "MARCH_ROWS": MarchRows, "MAX_LEVELS": MaxLevels, "PEAK_MIPS": PeakMips,
		"PEAK_TILE": PeakTile, "RINGS": Rings, "BOUNDS_NODES": BoundsNodes, "SLOPE_BINS": SlopeBins,
		"READ_TALLIES": ReadTallies, "GRAIN_SIDE": GrainSide,
		"WIRE_SEGMENTS": WireSegments,
	}
	for _, more := range []map[string]int{meshDefines(), treeDefines, lightDefines, skyDefines, waterDefines, particleDefines, screenDefines, groundDefines, damageDefines} {
		maps.Copy(values, more)
	}
	var flags []string
	for _, name := range slices.Sorted(maps.Keys(values)) {
		flags = append(flags, fmt.Sprintf("-D%s=%d", name, values[name]))
	}
	return flags
}
