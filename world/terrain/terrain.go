// Package terrain generates land from a recipe.
package terrain

import "voxelstrike/world"

// NewEndless returns the default world of a seed.
func NewEndless(seed uint64) world.Source { return world.NewHills(seed) }
