package gpu

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
	"voxelstrike/shaders"
)

const particleBytes = 32 // Particle in particle.glsl

// ParticleTimers names the timings of the passes that move and draw particles, weather and tracers.
func ParticleTimers() []string {
	return []string{"particles", "precipitation", "bullets", "puff_sort", "puff_blend"}
}

// effectsBlock mirrors Effects in effects.glsl.
type effectsBlock struct {
	blown                     mgl32.Vec3
	weatherSec                float32
	eyeVelocity               mgl32.Vec3
	pageCount                 uint32
	puffRoom, samplePx        uint32
	raindrops, snowflakes     uint32
	bulletSlots               uint32
	fadeCount                 uint32
	screenKind, bulletChanges uint32
}

// binsBlock mirrors Bins in effects.glsl.
type binsBlock struct {
	live, seen, puffCount uint32
	_                     [shaders.MaxKinds + shaders.Bands*shaders.Bands + 2*shaders.Bands*shaders.MaxPuffs/32]uint32
}

// particles moves and draws them, and rain, snow and tracers, all in compute. Small things are splatted
// and large ones sorted, and one last pass lays both over the picture.
type particles struct {
	view    *view
	bullets *bullets
	pool    pool
	block   effectsBlock
	blown   mgl64.Vec3 // how far the air has moved

	settings, kinds, pages, births, fades, bins *vulkan.Buffer
	relief, motion, precipitation, sort, blend  *vulkan.Pass
	reliefMade                                  bool
}

func newParticles(p *plan, v *view, t *terrain, s *shade, e *energy) *particles {
	ps := &particles{
		view: v, pool: newPool(),
		settings: p.buffer(shaders.BindEffects, sizeOf[effectsBlock]()),
		kinds:    p.buffer(shaders.BindKinds, shaders.MaxKinds*sizeOf[scene.ParticleKind]()),
		pages:    p.buffer(shaders.BindPages, shaders.MaxPages*sizeOf[uint32]()),
		births:   p.buffer(shaders.BindBirths, maxBirths*sizeOf[birth]()),
		fades:    p.buffer(shaders.BindFades, shaders.MaxFades*sizeOf[fade]()),
		bins:     p.buffer(shaders.BindBins, sizeOf[binsBlock]()),
	}
	all := p.buffer(shaders.BindParticles, shaders.MaxPages*shaders.PageParticles*particleBytes)
	puffs := p.buffer(shaders.BindPuffs, shaders.MaxKinds*sizeOf[float32]()+shaders.MaxPuffs*shaders.PuffBytes)
	relief := p.image(vulkan.Image{
		Binding: shaders.BindRelief, Format: vulkan.RGBA16F, Roles: vulkan.Stored | vulkan.Sampled,
		Width: shaders.ReliefSide, Height: shaders.ReliefSide,
	})
	splats := v.image(p, shaders.BindSplats, vulkan.R32U, vulkan.Stored, 1)
	splats.Layers = shaders.SplatLayers

	binned := uses(ps.settings.Read(), ps.bins.Write())
	splatted := append(uses(v.nearest.Fetch(), splats.Write()), binned...)
	ps.relief = p.compute("puff_relief", "puff_relief.comp", uses(relief.Write()))
	ps.motion = p.compute("particles", "particles.comp", s.daylight(), s.clouds.veil(), splatted,
		uses(t.cover.Filter(), t.finish.Filter(), e.list.Read(), ps.kinds.Read(), ps.pages.Read(), ps.births.Read(), ps.fades.Read(), all.Write(), puffs.Write()))
	ps.precipitation = p.compute("precipitation", "precipitation.comp", s.daylight(), splatted)
	ps.bullets = newBullets(p, v.frame(), s.air(), s.clouds.veil(), splatted)
	ps.sort = p.compute("puff_sort", "puff_sort.comp", v.frame(), binned, uses(puffs.Write()))
	ps.blend = p.compute("puff_blend", "puff_blend.comp", v.frame(), splatted, uses(puffs.Write(), relief.Filter(), v.colour.Write()))
	return ps
}

// byParticles goes from one number at the least of Quality.Particles to another at the most.
func byParticles(f *scene.Frame, least, most int) int {
	return least + int(mgl32.Clamp(f.Quality.Particles, 0, 1)*float32(most-least))
}

func (p *particles) stage(c *vulkan.Commands, f *scene.Frame) {
	const fewestPages, fewestPuffs = 1024, 2048
	b := &p.block
	if f.Clock.Afresh {
		p.pool = newPool()
	}
	p.pool.step(f.Clock.StepSec, f.Emitters, f.Revoked, min(byParticles(f, fewestPages, 2*shaders.MaxPages), shaders.MaxPages))
	b.pageCount = uint32(stage(c, p.pages, p.pool.listed))
	stage(c, p.births, p.pool.births)
	b.fadeCount = uint32(stage(c, p.fades, p.pool.fades))
	b.puffRoom, b.samplePx = uint32(byParticles(f, fewestPuffs, shaders.MaxPuffs)), smokeSamplePx(f.Quality.Particles)
	b.bulletChanges = uint32(p.bullets.stage(c, f))
	b.bulletSlots, b.screenKind = uint32(p.bullets.slots), uint32(scene.Shroud)
	p.setWeather(f)
	stageOne(c, p.settings, b)
}

// smokeSamplePx is how far apart smoke is worked out.
func smokeSamplePx(quality float32) uint32 {
	switch {
	case quality <= 0:
		return 3
	case quality < 1:
		return 2
	}
	return 1
}

func (p *particles) setWeather(f *scene.Frame) {
	const fewestDrops, mostDrops, flakesPerDrop = 8_000, 72_000, 1.5
	b, drops := &p.block, float32(byParticles(f, fewestDrops, mostDrops))
	if f.Bare {
		drops = 0
	}
	b.raindrops = uint32(drops * mgl32.Clamp(f.Weather.Rain, 0, 1))
	b.snowflakes = uint32(drops * flakesPerDrop * mgl32.Clamp(f.Weather.Snow, 0, 1))
	p.blown = p.blown.Add(scene.Widen(f.Weather.Wind.Mul(f.Clock.StepSec)))
	for i := range b.blown {
		b.blown[i] = float32(math.Mod(p.blown[i]-f.Camera.Position[i], shaders.WeatherSpanM))
	}
	b.weatherSec, b.eyeVelocity = float32(math.Mod(p.pool.nowSec, shaders.WeatherPeriodSec)), scene.Narrow(f.Camera.Velocity)
}

// record needs the lit picture and its distances.
func (p *particles) record(c *vulkan.Commands) {
	if !p.reliefMade {
		c.Dispatch(p.relief, shaders.ReliefSide/shaders.TileSide, shaders.ReliefSide/shaders.TileSide)
		p.reliefMade = true
	}
	if p.idle() {
		return
	}
	b := &p.block
	c.Zero(p.bins)
	c.Dispatch(p.motion, int(b.pageCount)+len(p.pool.births), 1)
	c.Dispatch(p.precipitation, groups(int(b.raindrops+b.snowflakes), shaders.DropsPerGroup), 1)
	p.bullets.record(c)
	if puffs := min(p.pool.puffs, int(b.puffRoom)); puffs > 0 {
		c.Dispatch(p.sort, groups(puffs, shaders.PuffsPerGroup)+1, 1)
	}
	width, height := p.view.size()
	tilePx := (shaders.TileSide - 1) * int(b.samplePx)
	c.Dispatch(p.blend, groups(width, tilePx), groups(height, tilePx))
}

func (p *particles) idle() bool {
	return len(p.pool.pages) == 0 && p.block.raindrops+p.block.snowflakes+p.block.bulletSlots == 0
}

// ParticleCounts is the GPU's own tally of a frame. Frame.Weather's rain and snow are not among them.
type ParticleCounts struct {
	Live  int
	Seen  int // in the picture, and behind nothing solid
	Puffs int // sorted and blended
}

// Particles counts those of the last frame. It waits for the GPU.
func (r *Renderer) Particles() (ParticleCounts, error) {
	if r.particles.idle() {
		return ParticleCounts{}, nil
	}
	memory, err := r.device.ReadBuffer(r.particles.bins)
	if err != nil {
		return ParticleCounts{}, err
	}
	bins := &as[binsBlock](memory)[0]
	return ParticleCounts{int(bins.live), int(bins.seen), int(min(bins.puffCount, r.particles.block.puffRoom))}, nil
}
