package gpu

import (
	"voxelstrike/gpu/vulkan"
	"voxelstrike/shaders"
)

const shadowSide = 2048

// shade turns the march's distances into the colour and the depth that the graphics passes draw on.
type shade struct {
	view    *view
	terrain *terrain

	grain, shadow                *vulkan.Image
	grainPass, colour, depthPass *vulkan.Pass
	grainMade                    bool
}

func newShade(p *plan, v *view, t *terrain) *shade {
	s := &shade{
		view: v, terrain: t,
		grain: p.image(vulkan.Image{
			Binding: shaders.BindGrain, Format: vulkan.RGBA16F, Roles: vulkan.Stored | vulkan.Sampled,
			Width: shaders.GrainSide, Height: shaders.GrainSide,
		}),
		shadow: p.image(vulkan.Image{
			Binding: shaders.BindShadow, Format: vulkan.Depth16, Roles: vulkan.DepthDrawn | vulkan.Sampled,
			Width: shadowSide, Height: shadowSide,
		}),
	}
	s.grainPass = p.compute("grain", "grain.comp", uses(s.grain.Write()))
	s.colour = p.compute("shade", "shade.comp", s.light(), uses(v.distance.Fetch(), t.cover.Filter(), t.finish.Filter(), s.grain.Filter(), v.colour.Write()))
	s.depthPass = p.draw("depth", vulkan.Raster{Depth: v.depth, ClearDepth: true}, v.frame(), uses(v.distance.Fetch()))
	return s
}

// light is what a pass needs to include light.glsl.
func (s *shade) light() []vulkan.Use {
	return append(s.terrain.surface(), s.view.uniform.Uniform(), s.shadow.Fetch())
}

func (s *shade) recordGrain(c *vulkan.Commands) {
	if !s.grainMade {
		c.Dispatch(s.grainPass, shaders.GrainSide/shaders.TileSide, shaders.GrainSide/shaders.TileSide)
		s.grainMade = true
	}
}

func (s *shade) record(c *vulkan.Commands) { s.view.dispatch(c, s.colour) }

func (s *shade) recordDepth(c *vulkan.Commands) { c.Draw(s.depthPass, 3, 1) }
