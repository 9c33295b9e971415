package gpu

import (
	"slices"

	"voxelstrike/gpu/vulkan"
	"voxelstrike/shaders"
)

// shade lights the land and the solids, and leaves the distance that see-through things are drawn against.
type shade struct {
	view    *view
	terrain *terrain
	clouds  *clouds

	waves, ripplesWanted       *vulkan.Buffer // which water fills
	grain, sunMap              *vulkan.Image
	grainPass, sunPass, colour *vulkan.Pass
	swatches                   *vulkan.Image
	swatchPass                 *vulkan.Pass
	grainMade                  bool
}

func newShade(p *plan, v *view, t *terrain, above *clouds, maps *shadows) *shade {
	s := &shade{
		view: v, terrain: t, clouds: above,
		waves: p.buffer(shaders.BindWater, sizeOf[waterBlock]()), ripplesWanted: p.buffer(shaders.BindRipplesWanted, sizeOf[int32]()),
		grain: p.image(vulkan.Image{
			Binding: shaders.BindGrain, Format: vulkan.RGBA16F, Roles: vulkan.Stored | vulkan.Sampled,
			Width: shaders.GrainSide, Height: shaders.GrainSide,
		}),
		swatches: p.image(vulkan.Image{
			Binding: shaders.BindSwatches, Format: vulkan.RGBA8, Roles: vulkan.Stored | vulkan.Sampled,
			Width: shaders.SwatchSide, Height: shaders.SwatchSide, Layers: shaders.Swatches,
		}),
		sunMap: p.image(vulkan.Image{
			Binding: shaders.BindSunMap, Format: vulkan.RGBA16F, Roles: vulkan.Stored | vulkan.Sampled,
			Width: shaders.SunMapSide, Height: shaders.SunMapSide, Layers: t.layout.Levels,
		}),
	}
	s.grainPass = p.compute("grain", "grain.comp", uses(s.grain.Write()))
	s.swatchPass = p.compute("swatch", "swatch.comp", uses(s.swatches.Write()))
	s.sunPass = p.compute("sunmap", "sunmap.comp", v.frame(), t.surface(), s.air(), uses(s.sunMap.Write()))
	s.colour = p.compute("shade", "shade.comp", s.daylight(), above.veil(), maps.fetch(),
		uses(v.distance.Fetch(), v.depth.Fetch(), v.surfaces.Fetch()),
		uses(t.cover.Filter(), t.finish.Filter(), s.waves.Uniform(), s.ripplesWanted.Write(), s.swatches.Filter()),
		uses(v.colour.Write(), v.nearest.Write()))
	return s
}

// air is what a pass needs, besides the frame, to include air.glsl, clouds.glsl or grain.glsl.
func (s *shade) air() []vulkan.Use { return append(s.clouds.sky.air(), s.grain.Filter()) }

// daylight is all that a pass needs to include those and daylight.glsl.
func (s *shade) daylight() []vulkan.Use {
	return slices.Concat(s.view.frame(), s.terrain.surface(), s.air(), uses(s.sunMap.Filter()))
}

func (s *shade) recordGrain(c *vulkan.Commands) {
	if !s.grainMade {
		c.Dispatch(s.grainPass, shaders.GrainSide/shaders.TileSide, shaders.GrainSide/shaders.TileSide)
		c.Dispatch(s.swatchPass, shaders.SwatchSide/shaders.TileSide, shaders.Swatches*shaders.SwatchSide/shaders.TileSide)
		s.grainMade = true
	}
}

func (s *shade) recordSunMap(c *vulkan.Commands) {
	const tiles = shaders.SunMapSide / shaders.TileSide
	c.Dispatch(s.sunPass, tiles, tiles*s.terrain.layout.Levels)
}

func (s *shade) record(c *vulkan.Commands) { s.view.dispatch(c, s.colour) }
