package gpu

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/shaders"
	"voxelstrike/world"
)

func TestTheShadersKnowTheWorldsTrees(t *testing.T) {
	assert.Equal(t,
		[]int{world.TreeBits, world.TreeLevel, world.TreeStray.Floor()},
		[]int{shaders.TreeBits, shaders.TreeLevel, shaders.TreeStrayM})
	assert.Equal(t,
		[]world.Tree{world.NoTree, world.Felled, world.Conifer, world.SnowyConifer, world.Palm, world.Shrub},
		[]world.Tree{shaders.NoTree, shaders.Felled, shaders.Conifer, shaders.SnowyConifer, shaders.Palm, shaders.Shrub})
}
