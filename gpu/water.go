package gpu

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/fixed"
	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
	"voxelstrike/shaders"
	"voxelstrike/world"
)

// waterBlock mirrors Water in waves.glsl.
type waterBlock struct {
	trains, meanders [3]mgl32.Vec4
	amplitudesM      mgl32.Vec3
	reachM           float32

	bend, grouping, peak, shallowsM        float32
	inlandM, inlandWaves, markSec, loopSec float32
	disturbanceCount, _, _, _              uint32
}

// Every disturbance has a bit in a tile's words.
const _ = uint(32*shaders.DisturbanceWords - scene.MaxDisturbances)

// water lays water over what shade has lit.
type water struct {
	view    *view
	terrain *terrain
	block   waterBlock

	uniform, wanted, disturbances   *vulkan.Buffer
	ripples, mirror                 *vulkan.Image
	ripplePass, mirrorPass, overlay *vulkan.Pass
}

func newWater(p *plan, v *view, t *terrain, s *shade, maps *shadows) *water {
	const roles = vulkan.Stored | vulkan.Sampled
	share := func(n fixed.Num) float32 { return float32(n) / float32(fixed.One) }
	w := &water{
		view: v, terrain: t, uniform: s.waves, wanted: s.ripplesWanted,
		block: waterBlock{
			bend: share(world.WaveBend), grouping: share(world.WaveGrouping), peak: share(world.WavePeak), shallowsM: world.ShallowsM,
			inlandM: share(world.InlandM), inlandWaves: share(world.InlandWaves), markSec: scene.WakeMarkSec,
		},
		disturbances: p.buffer(shaders.BindDisturbances, scene.MaxDisturbances*sizeOf[scene.Disturbance]()),
		mirror:       v.image(p, shaders.BindMirror, vulkan.RGBA16F, roles, 2),
		ripples: p.image(vulkan.Image{
			Binding: shaders.BindRipples, Format: vulkan.RGBA16F, Roles: roles,
			Width: shaders.RippleSide, Height: shaders.RippleSide, Layers: shaders.RippleLayers,
		}),
	}
	land := uses(v.distance.Fetch(), t.cover.Filter(), t.finish.Filter())
	w.ripplePass = p.compute("ripples", "ripples.comp", v.frame(), uses(w.uniform.Uniform(), w.wanted.Read(), w.ripples.Write()))
	w.mirrorPass = p.compute("mirror", "mirror.comp", s.daylight(), maps.fetch(), land, uses(v.nearest.Fetch(), v.colour.Fetch(), w.mirror.Write()))
	w.overlay = p.compute("water", "water.comp", s.daylight(), s.clouds.veil(), maps.fetch(), land,
		uses(w.uniform.Uniform(), w.disturbances.Read(), w.ripples.Filter(), w.mirror.Filter()),
		uses(v.colour.Write(), v.nearest.Write()))
	return w
}

func (w *water) stage(c *vulkan.Commands, f *scene.Frame) {
	padded := func(w scene.Waves) [3]mgl32.Vec4 {
		return [...]mgl32.Vec4{w.EastRadPerM.Vec4(0), w.SouthRadPerM.Vec4(0), w.PhaseRad.Vec4(0)}
	}
	b, amplitudes := &w.block, f.Water.AmplitudesM
	b.trains, b.meanders, b.amplitudesM = padded(f.Water.Trains), padded(f.Water.Meanders), amplitudes
	b.reachM = (amplitudes[0] + amplitudes[1] + amplitudes[2]) * (1 + b.grouping) * (1 + b.peak)
	b.loopSec = float32(math.Mod(float64(f.Clock.Tick)*float64(f.Clock.TickSec)+float64(f.Clock.PastTickSec), shaders.WaterLoopSec))
	b.disturbanceCount = uint32(stage(c, w.disturbances, f.Water.Disturbances))
	stageOne(c, w.uniform, b)
	stageList[int32](c, w.wanted, 1)[0] = shaders.RippleLayers
}

// record must follow shade's, which leaves distances that only this puts right.
func (w *water) record(c *vulkan.Commands) {
	if !w.terrain.wet {
		return
	}
	const tiles = shaders.RippleSide / shaders.TileSide
	c.Dispatch(w.ripplePass, tiles, tiles*shaders.RippleLayers)
	if w.view.block.march > 0 {
		dispatchOver(c, w.mirrorPass, w.mirror)
	}
	w.view.dispatch(c, w.overlay)
}
