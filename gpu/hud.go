package gpu

import (
	"image"

	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
	"voxelstrike/shaders"
)

const maxQuads = 1 << 13

// hud draws quads over the finished picture.
type hud struct {
	quads  *vulkan.Buffer
	glyphs *vulkan.Image
	pass   *vulkan.Pass
	square mesh
	count  int
}

func newHUD(p *plan, v *view, t *terrain, m *meshes, glyphs *image.Gray) *hud {
	h := &hud{
		square: m.square,
		quads:  p.buffer(shaders.BindQuads, maxQuads*sizeOf[scene.Quad]()),
		glyphs: p.image(vulkan.Image{
			Binding: shaders.BindGlyphs, Format: vulkan.R8, Roles: vulkan.Sampled,
			Width: glyphs.Rect.Dx(), Height: glyphs.Rect.Dy(),
		}),
	}
	h.pass = p.draw("hud", m.indexed(vulkan.Raster{Colour: v.picture, Blend: true}), v.frame(), t.surface(),
		uses(h.quads.Read(), h.glyphs.Filter(), t.cover.Filter(), t.finish.Filter()))
	return h
}

// stage empties the draw's spare quads.
func (h *hud) stage(c *vulkan.Commands, f *scene.Frame) {
	quads := stageList[scene.Quad](c, h.quads, groups(len(f.HUD), shaders.MeshPieces)*shaders.MeshPieces)
	h.count = copy(quads, f.HUD)
	clear(quads[h.count:])
}

func (h *hud) record(c *vulkan.Commands) { c.DrawIndexed(h.pass, h.square.draw(h.count)) }
