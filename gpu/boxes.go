package gpu

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
	"voxelstrike/shaders"
)

const (
	maxPlacements  = 1 << 14
	verticesPerBox = 36
)

// placement mirrors Placement in box.glsl.
type placement struct {
	position              mgl32.Vec3
	charred               float32
	rotation              mgl32.Vec4
	firstBox, drawnBefore uint32
	_                     [2]uint32
}

// boxes draws every model in one call, and its shadow in one for each cascade. The shapes stay on the GPU; a frame
// uploads only where each rigid part is.
type boxes struct {
	shapes, placements *vulkan.Buffer
	pass               *vulkan.Pass
	shadows            [shaders.Cascades]*vulkan.Pass
	drawn              int
}

func newBoxes(p *plan, v *view, s *shadows, shapes []scene.Box) *boxes {
	b := &boxes{
		shapes:     p.buffer(shaders.BindBoxes, max(len(shapes), 1)*sizeOf[scene.Box]()),
		placements: p.buffer(shaders.BindPlacements, maxPlacements*sizeOf[placement]()),
	}
	own := uses(b.shapes.Read(), b.placements.Read())
	first := v.solid()
	first.ClearDepth = true
	b.pass = p.draw("box", first, v.frame(), own)
	for cascade := range b.shadows {
		b.shadows[cascade] = s.caster(p, "shadow.vert", cascade, vulkan.Raster{ClearDepth: true}, own)
	}
	return b
}

func (b *boxes) stage(c *vulkan.Commands, f *scene.Frame, block *frameBlock) {
	staged := stageList[placement](c, b.placements, len(f.Placements))
	b.drawn = 0
	for i := range staged {
		p := &f.Placements[i]
		staged[i] = placement{
			position: p.Position, charred: p.Char, rotation: p.Rotation.V.Vec4(p.Rotation.W),
			firstBox: p.Boxes.First, drawnBefore: uint32(b.drawn),
		}
		b.drawn += int(p.Boxes.Count)
	}
	block.placementCount = uint32(len(staged))
}

// recordShadows clears the maps that it draws into.
func (b *boxes) recordShadows(c *vulkan.Commands, cascades int) {
	for cascade, pass := range b.shadows[:cascades] {
		if cascade < len(b.shadows)-1 {
			c.Draw(pass, b.drawn*verticesPerBox, 1)
		} else { // no machine is wider than a texel of the last
			c.Draw(pass, 0, 1)
		}
	}
}

// record clears the depth, so it comes before the other solids.
func (b *boxes) record(c *vulkan.Commands) { c.Draw(b.pass, b.drawn*verticesPerBox, 1) }
