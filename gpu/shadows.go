package gpu

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
	"voxelstrike/shaders"
)

// cascadeRadiiM is how far each shadow map reaches from its middle.
var cascadeRadiiM = [shaders.Cascades]float64{75, 650, 3600}

// shadows holds the maps that machines, buildings and trees cast into.
type shadows struct {
	view   *view
	meshes *meshes
	maps   [shaders.Cascades]*vulkan.Image
}

func newShadows(p *plan, v *view, m *meshes) *shadows {
	s := &shadows{view: v, meshes: m}
	for cascade := range s.maps {
		s.maps[cascade] = p.image(vulkan.Image{
			Binding: shaders.BindShadow + cascade, Format: vulkan.Depth16, Roles: vulkan.DepthDrawn | vulkan.Sampled,
			Width: shaders.ShadowSide, Height: shaders.ShadowSide,
		})
	}
	return s
}

// caster plans a pass that draws into a cascade, whose number is its shader's constant.
func (s *shadows) caster(p *plan, shader string, cascade int, raster vulkan.Raster, own []vulkan.Use) *vulkan.Pass {
	pass := p.compute("shadow", shader, s.view.frame(), own)
	raster = s.meshes.indexed(raster)
	raster.Depth = s.maps[cascade]
	pass.Raster, pass.Variant = &raster, int32(cascade)
	return pass
}

func (s *shadows) fetch() []vulkan.Use {
	return uses(s.maps[0].Fetch(), s.maps[1].Fetch(), s.maps[2].Fetch())
}

func (s *shadows) stage(f *scene.Frame, block *frameBlock) {
	side := int(block.shadowSide)
	for cascade, radiusM := range cascadeRadiiM {
		s.maps[cascade].Used = image.Pt(side, side)
		block.shadowFromWorld[cascade] = shadowFromWorld(f.Camera, scene.Widen(f.Daylight.Sun), radiusM, side)
	}
}

// shadowFromWorld looks along the sun at a square ahead of the camera. The map's texels stay put on the
// land as the camera moves, so shadows do not crawl.
func shadowFromWorld(camera scene.Camera, sun mgl64.Vec3, radiusM float64, side int) mgl32.Mat4 {
	const ahead, deep = 0.7, 2.5 // in radii: to its middle, and from there toward the sun
	_, _, forward := camera.Axes()
	middle, texelM := forward.Mul(ahead*radiusM), 2*radiusM/float64(side)
	row := func(axis mgl64.Vec3) mgl32.Vec4 {
		axis = axis.Normalize()
		eye := axis.Dot(camera.Position)
		centre := math.Round((eye+axis.Dot(middle))/texelM) * texelM
		return scene.Narrow(axis).Vec4(float32(eye - centre)).Mul(float32(1 / radiusM))
	}
	across := sun.Cross(mgl64.Vec3{0, 1, 1e-3})
	toward := scene.Narrow(sun).Vec4(float32(deep*radiusM - sun.Dot(middle))).Mul(float32(0.5 / (deep * radiusM)))
	return mgl32.Mat4FromRows(row(across), row(across.Cross(sun)), toward, mgl32.Vec4{0, 0, 0, 1})
}
