package gpu

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
	"voxelstrike/shaders"
)

// screenBlock mirrors Screen in screen.glsl.
type screenBlock struct {
	worldFromPixel, historyFromWorld mgl32.Mat4
	centring                         [3]mgl32.Vec4
	texel, glowTexel                 mgl32.Vec2

	lastSize mgl32.Vec2
	newShare float32
	layer    int32

	veil              mgl32.Vec3
	glow              float32
	gloom, hurt       float32
	still, remembered uint32

	panini, paniniPerPx, scale float32
	resampled                  uint32

	moverCount uint32
	_          [3]uint32
	movers     [shaders.MaxMovers]scene.Mover
}

// finish turns light into the picture: glow, anti-aliasing, tone mapping and upscaling.
type finish struct {
	view    *view
	history history
	uniform *vulkan.Buffer
	block   screenBlock

	glow                                       *vulkan.Image
	bright, spread, spatial, temporal, upscale *vulkan.Pass
}

func newFinish(p *plan, v *view) *finish {
	const roles = vulkan.Stored | vulkan.Sampled
	f := &finish{view: v, uniform: p.buffer(shaders.BindScreen, sizeOf[screenBlock]())}
	bright := v.image(p, shaders.BindBright, vulkan.RGBA16F, roles, shaders.GlowPx)
	coarse := v.image(p, shaders.BindBrightCoarse, vulkan.RGBA16F, roles, shaders.CoarseGlowPx)
	f.glow = v.image(p, shaders.BindGlow, vulkan.RGBA16F, roles, shaders.GlowPx)
	graded := v.image(p, shaders.BindGraded, vulkan.RGBA8, roles, 1)
	kept := v.image(p, shaders.BindHistory, vulkan.RGBA16F, roles, 1)
	kept.Layers = 2 // this frame's and the last one's, by turns

	screen := append(v.frame(), f.uniform.Uniform())
	grade := slices.Concat(screen, uses(v.colour.Filter(), f.glow.Filter(), kept.Write(), graded.Write(), v.picture.Write()))
	f.bright = p.compute("glow", "bright.comp", screen, uses(v.colour.Filter(), bright.Write(), coarse.Write()))
	f.spread = p.compute("glow", "glow.comp", screen, uses(bright.Filter(), coarse.Fetch(), f.glow.Write()))
	f.spatial = p.compute("finish", "finish.comp", grade)
	f.temporal = p.compute("finish", "temporal.comp", grade, uses(v.nearest.Fetch(), kept.FilterWhileWritten(shaders.BindLastHistory)))
	f.upscale = p.compute("upscale", "upscale.comp", screen, uses(graded.Fetch(), v.picture.Write()))
	return f
}

func (f *finish) stage(c *vulkan.Commands, frame *scene.Frame) {
	b, picture := &f.block, f.view.picture
	b.texel, b.glowTexel = texelOf(picture), texelOf(f.glow)
	b.setEffects(frame.Screen)
	f.history.stage(b, f.view)

	_, height := f.view.size()
	b.panini, b.scale = float32(frame.Camera.Panini), float32(height)/float32(picture.Height)
	b.paniniPerPx = float32(1 / frame.Camera.PaniniFocalPx(picture.Width, picture.Height))
	b.resampled = flag(!frame.Bare && (b.scale < 1 || b.panini > 0))
	b.moverCount = uint32(copy(b.movers[:], frame.Movers))
	stageOne(c, f.uniform, b)
}

func texelOf(i *vulkan.Image) mgl32.Vec2 {
	return mgl32.Vec2{1 / float32(i.Width), 1 / float32(i.Height)}
}

func (b *screenBlock) setEffects(s scene.Screen) {
	const (
		glowShare  = 0.85 // of bright light, that is spread
		usualGloom = 0.16 // the light lost in the corners
		stormGloom = 0.45 // and what a storm adds
	)
	b.veil = s.Veil()
	b.glow, b.gloom, b.hurt = glowShare*s.Glow, usualGloom+stormGloom*s.Gloom, s.Hurt
}

func (f *finish) record(c *vulkan.Commands) {
	if f.view.block.bare == 0 {
		dispatchIn(c, f.bright, f.glow, shaders.ScreenTile)
		dispatchIn(c, f.spread, f.glow, shaders.ScreenTile)
	}
	if f.history.frames > 0 {
		dispatchIn(c, f.temporal, f.view.colour, shaders.ScreenTile)
	} else {
		dispatchIn(c, f.spatial, f.view.colour, shaders.ScreenTile)
	}
	if f.block.resampled != 0 {
		dispatchIn(c, f.upscale, f.view.picture, shaders.UpscaleTile)
	}
}
