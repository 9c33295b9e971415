package voxelspace

import "voxelstrike/world"

// texel is how a grid point looks.
type texel uint64

func painted(c world.Cover, _ world.Finish) texel { return texel(pixelOf(c.R, c.G, c.B)) }
