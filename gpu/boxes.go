package gpu

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
	"voxelstrike/shaders"
)

const (
	maxPlacements  = 1 << 14
	verticesPerBox = 36

	shadowRadiusM = 90  // around the frame's focus
	shadowDepthM  = 250 // toward the sun and away from it
)

// placement mirrors Placement in box.glsl.
type placement struct {
	position              mgl32.Vec3
	charred               float32
	rotation              mgl32.Vec4
	firstBox, drawnBefore uint32
	_                     [2]uint32
}

// boxes draws every model in one call, and its shadow in another. The shapes stay on the GPU; a frame
// uploads only where each rigid part is.
type boxes struct {
	shapes, placements *vulkan.Buffer
	pass, shadow       *vulkan.Pass
	drawn              int
}

func newBoxes(p *plan, v *view, s *shade, shapes []scene.Box) *boxes {
	b := &boxes{
		shapes:     p.buffer(shaders.BindBoxes, max(len(shapes), 1)*sizeOf[scene.Box]()),
		placements: p.buffer(shaders.BindPlacements, maxPlacements*sizeOf[placement]()),
	}
	own := uses(b.shapes.Read(), b.placements.Read())
	b.pass = p.draw("box", vulkan.Raster{Colour: v.colour, Depth: v.depth, CullBacks: true}, s.light(), own)
	b.shadow = p.draw("shadow", vulkan.Raster{Depth: s.shadow, ClearDepth: true}, v.frame(), own)
	b.shadow.Shaders = b.shadow.Shaders[:1] // depth alone needs no fragment shader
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
	block.placementCount, block.shadowFromWorld = uint32(len(staged)), shadowFromWorld(f)
}

// shadowFromWorld looks along the sun at the frame's focus. The map's texels stay put on the land as
// the focus moves, so shadows do not crawl.
func shadowFromWorld(f *scene.Frame) mgl32.Mat4 {
	const texelM = 2.0 * shadowRadiusM / shadowSide
	sun := mgl64.Vec3{float64(f.Sun.X()), float64(f.Sun.Y()), float64(f.Sun.Z())}
	row := func(axis mgl64.Vec3) mgl32.Vec4 {
		axis = axis.Normalize()
		eye := axis.Dot(f.Camera.Position)
		centre := math.Round((eye+float64(scene.Narrow(axis).Dot(f.Focus)))/texelM) * texelM
		return scene.Narrow(axis).Vec4(float32(eye - centre)).Mul(1.0 / shadowRadiusM)
	}
	across := sun.Cross(mgl64.Vec3{0, 1, 1e-3})
	return mgl32.Mat4FromRows(row(across), row(across.Cross(sun)),
		f.Sun.Vec4(shadowDepthM-f.Sun.Dot(f.Focus)).Mul(0.5/shadowDepthM), mgl32.Vec4{0, 0, 0, 1})
}

func (b *boxes) recordShadow(c *vulkan.Commands) { c.Draw(b.shadow, b.drawn*verticesPerBox, 1) }
func (b *boxes) record(c *vulkan.Commands)       { c.Draw(b.pass, b.drawn*verticesPerBox, 1) }
