package gpu

import (
	"image"

	"voxelstrike/gpu/vulkan"
	"voxelstrike/shaders"
)

// clouds marches the clouds for a coarse grid of rays, and draws their lightning.
type clouds struct {
	sky           *sky
	light, depths *vulkan.Image
	march, bolt   *vulkan.Pass
}

func newClouds(p *plan, v *view, s *sky) *clouds {
	k := &clouds{
		sky:    s,
		light:  p.image(computedImage(shaders.BindCloudLight, shaders.CloudColumns, shaders.CloudRows)),
		depths: p.image(computedImage(shaders.BindCloudDepths, shaders.CloudColumns, shaders.CloudRows)),
	}
	k.march = p.compute("clouds", "clouds.comp", v.frame(), s.air(),
		uses(s.billows.Filter(), v.distance.Fetch(), k.light.Write(), k.depths.Write()))
	raster, behind := v.overLand()
	k.bolt = p.draw("bolt", raster, behind, s.air(), k.veil())
	return k
}

// veil is what a pass needs, besides the air, to include cloud_veil.glsl.
func (k *clouds) veil() []vulkan.Use { return uses(k.light.Filter(), k.depths.Filter()) }

// cloudSize is the grid of rays for a picture. Clouds are soft, so past a point a larger picture gets no more.
func cloudSize(picture image.Point, quality float32) [2]int32 {
	width, height := float32(picture.X), float32(picture.Y)
	share := min(graded(quality, 0.5, 0.5, 0.75), graded(quality, 120, 270, shaders.CloudRows)/height, shaders.CloudColumns/width)
	return [2]int32{max(int32(width*share), 1), max(int32(height*share), 1)}
}

func (k *clouds) record(c *vulkan.Commands) {
	size := k.sky.block.cloudSize
	c.Dispatch(k.march, groups(int(size[0]), shaders.TileSide), groups(int(size[1]), shaders.TileSide))
}

func (k *clouds) recordLightning(c *vulkan.Commands) {
	if k.sky.block.bolt > 0 {
		c.Draw(k.bolt, 2*(shaders.BoltSegments+1), shaders.BoltBranches)
	}
}
