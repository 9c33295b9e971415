package shaders

// BindSwatches is the binding of the ground's tiling patterns.
const BindSwatches = firstGroundBinding

// The swatches, a layer each.
const (
	SwatchFacets = iota
	SwatchDots
	SwatchFlecks
	Swatches

	SwatchSide  = 512
	SwatchCells = 16 // facets or dots along a side
)

var groundDefines = map[string]int{
	"BIND_SWATCHES": BindSwatches, "SWATCH_FACETS": SwatchFacets, "SWATCH_DOTS": SwatchDots, "SWATCH_FLECKS": SwatchFlecks,
	"SWATCH_SIDE": SwatchSide, "SWATCH_CELLS": SwatchCells,
}
