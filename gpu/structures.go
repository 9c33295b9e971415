package gpu

import (
	"voxelstrike/gpu/vulkan"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

// structures holds the solids of the buildings and bridges round the camera.
type structures struct{ land *world.Windows }

func newStructures(land *world.Windows) *structures { return &structures{land} }

func (s *structures) stagePages(*vulkan.Commands) {
	s.land.CollectPages(func(int, []structure.Structure) {})
}
