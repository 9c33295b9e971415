package gpu

import (
	"image"

	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
	"voxelstrike/shaders"
)

const maxQuads = 1 << 13

const verticesPerQuad = 4

// hud draws quads over the finished picture.
type hud struct {
	quads  *vulkan.Buffer
	glyphs *vulkan.Image
	pass   *vulkan.Pass
	count  int
}

func newHUD(p *plan, v *view, t *terrain, glyphs *image.Gray) *hud {
	h := &hud{
		quads: p.buffer(shaders.BindQuads, maxQuads*sizeOf[scene.Quad]()),
		glyphs: p.image(vulkan.Image{
			Binding: shaders.BindGlyphs, Format: vulkan.R8, Roles: vulkan.Sampled,
			Width: glyphs.Rect.Dx(), Height: glyphs.Rect.Dy(),
		}),
	}
	h.pass = p.draw("hud", vulkan.Raster{Colour: v.picture, Blend: true, Strips: true}, v.frame(), t.surface(),
		uses(h.quads.Read(), h.glyphs.Filter(), t.cover.Filter(), t.finish.Filter()))
	return h
}

func (h *hud) stage(c *vulkan.Commands, f *scene.Frame) { h.count = stage(c, h.quads, f.HUD) }
func (h *hud) record(c *vulkan.Commands)                { c.Draw(h.pass, verticesPerQuad, h.count) }
