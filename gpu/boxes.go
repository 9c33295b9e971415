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
	standing, side        uint32
}

// boxes draws every model in one call, and its shadow in one for each cascade. The shapes stay on the GPU;
// a frame uploads only where each rigid part is.
type boxes struct {
	shapes, placements *vulkan.Buffer
	liveries           *vulkan.Buffer
	pass               *vulkan.Pass
	shadows            [shaders.Cascades]*vulkan.Pass
	listed             []placement
	upTo               [shaders.Cascades]int // the vertices of the parts with that finest cascade, or a finer one
}

func newBoxes(p *plan, v *view, s *shadows, shapes []scene.Box) *boxes {
	b := &boxes{
		shapes:     p.buffer(shaders.BindBoxes, max(len(shapes), 1)*sizeOf[scene.Box]()),
		placements: p.buffer(shaders.BindPlacements, maxPlacements*sizeOf[placement]()),
		liveries:   p.buffer(shaders.BindLiveries, len(scene.Liveries)*sizeOf[scene.Livery]()),
		listed:     make([]placement, 0, maxPlacements),
	}
	own := uses(b.shapes.Read(), b.placements.Read())
	first := v.solid()
	first.ClearDepth = true
	b.pass = p.draw("box", first, v.frame(), own, uses(b.liveries.Read()))
	for cascade := range b.shadows {
		b.shadows[cascade] = s.caster(p, "shadow.vert", cascade, vulkan.Raster{ClearDepth: true}, own)
	}
	return b
}

// finestCascade is the first that a part at some place could cast into. The last takes none, since no
// machine is wider than one of its texels.
func finestCascade(at mgl32.Vec3) (cascade int) {
	for cascade < shaders.Cascades-1 && at.Len() > float32(2*cascadeRadiiM[cascade]) {
		cascade++
	}
	return cascade
}

// stage lists the parts that may show or shade what does, in order of their finest cascade.
func (b *boxes) stage(c *vulkan.Commands, f *scene.Frame, block *frameBlock) {
	const marginM = 150 // for the size of a part and the length of its shadow
	spread := mgl32.Vec2{float32(block.size[0]), float32(block.size[1])}.Len() / 2 / block.focalPx
	slack := marginM * mgl32.Vec2{1, spread}.Len()
	b.listed = b.listed[:0]
	drawn := uint32(0)
	for cascade := range b.upTo {
		for i := range f.Placements {
			p := &f.Placements[i]
			ahead := p.Position.Dot(block.forward)
			if finestCascade(p.Position) != cascade || p.Position.Sub(block.forward.Mul(ahead)).Len()-spread*ahead > slack || len(b.listed) == maxPlacements {
				continue
			}
			b.listed = append(b.listed, placement{
				position: p.Position, charred: p.Char, rotation: p.Rotation.V.Vec4(p.Rotation.W), firstBox: p.Boxes.First, drawnBefore: drawn,
				standing: flag(p.Standing), side: uint32(p.Side) % uint32(len(scene.Liveries)),
			})
			drawn += p.Boxes.Count
		}
		b.upTo[cascade] = int(drawn) * verticesPerBox
	}
	block.placementCount = uint32(stage(c, b.placements, b.listed))
}

// recordShadows clears the maps that it draws into.
func (b *boxes) recordShadows(c *vulkan.Commands, cascades int) {
	for cascade, vertices := range []int{b.upTo[0], b.upTo[1], 0}[:cascades] {
		c.Draw(b.shadows[cascade], vertices, 1)
	}
}

// record clears the depth, so it comes before the other solids.
func (b *boxes) record(c *vulkan.Commands) { c.Draw(b.pass, b.upTo[shaders.Cascades-1], 1) }
