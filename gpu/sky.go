package gpu

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
	"voxelstrike/shaders"
)

// skyBlock mirrors Heavens in heavens.glsl.
type skyBlock struct {
	stars          mgl32.Mat4
	sun            mgl32.Vec3
	starlight      float32
	moon           mgl32.Vec3
	hazePerM       float32
	zenith         mgl32.Vec3
	mistPerM       float32
	low            mgl32.Vec3
	cover          float32
	horizon        mgl32.Vec3
	highCover      float32
	sunwardLow     mgl32.Vec3
	baseM          float32
	sunwardHorizon mgl32.Vec3
	thicknessM     float32
	aureole        mgl32.Vec3
	gloom          float32
	cloudlight     mgl32.Vec3
	showers        float32
	mistlight      mgl32.Vec3
	flash          float32
	toplight       mgl32.Vec3
	bolt           float32
	eyeInClouds    mgl32.Vec2
	strike         mgl32.Vec2
	cloudSize      [2]int32
	strikeSeed     uint32
	_              float32
}

// sky holds what the air and the clouds are drawn from.
type sky struct {
	view    *view
	uniform *vulkan.Buffer
	block   skyBlock

	pools, cloudMap, billows *vulkan.Image
	poolPass, noisePass      *vulkan.Pass
	noiseMade                bool
}

// computedImage is one that a compute pass writes and others filter.
func computedImage(binding, width, height int) vulkan.Image {
	return vulkan.Image{Binding: binding, Format: vulkan.RGBA16F, Roles: vulkan.Stored | vulkan.Sampled, Width: width, Height: height}
}

func newSky(p *plan, v *view, t *terrain) *sky {
	cube := computedImage(shaders.BindBillows, shaders.BillowSide, shaders.BillowSide)
	cube.Format, cube.Layers = vulkan.RGBA8, shaders.BillowSide
	s := &sky{
		view: v, uniform: p.buffer(shaders.BindSky, sizeOf[skyBlock]()), billows: p.image(cube),
		pools:    p.image(computedImage(shaders.BindPools, shaders.PoolSide, shaders.PoolSide)),
		cloudMap: p.image(computedImage(shaders.BindCloudMap, shaders.CloudMapSide, shaders.CloudMapSide)),
	}
	s.noisePass = p.compute("grain", "cloud_noise.comp", uses(s.cloudMap.Write(), s.billows.Write()))
	s.poolPass = p.compute("mist", "pools.comp", v.frame(), t.surface(), uses(s.pools.Write()))
	return s
}

// air is what a pass needs, besides the frame and the grain, to include air.glsl, clouds.glsl or sky.glsl.
func (s *sky) air() []vulkan.Use {
	return uses(s.uniform.Uniform(), s.pools.Filter(), s.cloudMap.Filter())
}

func (s *sky) stage(c *vulkan.Commands, f *scene.Frame) {
	b, from, w, eye := &s.block, &f.Sky, &f.Weather, f.Camera.Position
	air := f.Air()
	*b = skyBlock{
		stars: from.Stars.Mat4(), sun: from.Sun, moon: from.Moon, starlight: from.Starlight,
		zenith: air.Zenith, low: air.Low, horizon: air.Horizon,
		sunwardLow: air.SunwardLow, sunwardHorizon: air.SunwardHorizon, aureole: air.Aureole,
		cloudlight: from.Cloudlight, toplight: air.Toplight, mistlight: air.Mistlight,
		hazePerM: air.HazePerM, mistPerM: air.MistPerM, showers: max(w.Rain, w.Snow), gloom: w.Gloom,
		cover: w.Cover, highCover: w.HighCover, baseM: w.BaseM, thicknessM: max(w.ThicknessM, 1),
		flash: from.Lightning.Flash, bolt: from.Lightning.Bolt, strikeSeed: from.Lightning.Seed,
		cloudSize: cloudSize(s.view.colour.Used, f.Quality.Clouds),
	}
	for i, eyeM := range [...]float64{eye.X(), eye.Z()} {
		b.eyeInClouds[i] = float32(math.Remainder(eyeM-from.DriftM[i], 4*shaders.CloudTileM))
		b.strike[i] = float32(math.Remainder(from.Lightning.At[i]-eyeM, scene.LightningEveryM))
	}
	if f.Bare {
		b.cover, b.highCover, b.showers, b.bolt = 0, 0, 0, 0
	}
	stageOne(c, s.uniform, b)
}

func (s *sky) recordMaps(c *vulkan.Commands) {
	if !s.noiseMade {
		c.Dispatch(s.noisePass, shaders.CloudMapSide/shaders.TileSide, shaders.CloudMapSide/shaders.TileSide)
		s.noiseMade = true
	}
	if s.block.mistPerM > 0 {
		c.Dispatch(s.poolPass, shaders.PoolSide/shaders.TileSide, shaders.PoolSide/shaders.TileSide)
	}
}
