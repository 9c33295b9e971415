package gpu

import (
	"image"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/gpu/vulkan"
	"voxelstrike/scene"
	"voxelstrike/shaders"
)

// nearM is the near plane. Depth is nearM over the distance ahead, so there is no far one.
const nearM = 0.25

// frameBlock mirrors Frame in frame.glsl.
type frameBlock struct {
	clipFromWorld   mgl32.Mat4
	shadowFromWorld [shaders.Cascades]mgl32.Mat4

	right       mgl32.Vec3
	nearM       float32
	up          mgl32.Vec3
	focalPx     float32
	forward     mgl32.Vec3
	eyeM        float32
	sun         mgl32.Vec3
	bare        uint32
	eyeWhole    [3]int32
	tick        uint32
	eyeRest     mgl32.Vec3
	pastTickSec float32
	eyeMoved    mgl32.Vec3
	stepSec     float32
	size        [2]int32
	tickSec     float32
	gravity     float32
	pictureSize [2]int32
	jitter      mgl32.Vec2
	sunlight    mgl32.Vec3
	night       float32
	skylight    mgl32.Vec3
	wet         float32
	groundlight mgl32.Vec3
	cascades    int32
	wind        mgl32.Vec3
	detail      float32

	placementCount, lightCount, harmedCount uint32
	qualityBlock

	lights [shaders.MaxLights]scene.Light
}

// view is the camera and the images that are as large as the picture.
type view struct {
	uniform *vulkan.Buffer
	block   frameBlock
	lastEye mgl64.Vec3

	distance *vulkan.Image // along each pixel's ray to the land, or 0
	depth    *vulkan.Image // of the solids
	surfaces *vulkan.Image // and what they are made of
	nearest  *vulkan.Image // distance, to the land or a solid
	colour   *vulkan.Image // linear light
	picture  *vulkan.Image // sRGB, and alone always used whole
	images   []sceneImage
}

// sceneImage is one with a texel for each square of so many pixels of the scene.
type sceneImage struct {
	*vulkan.Image
	squarePx int
}

func newView(p *plan, width, height int) *view {
	v := &view{
		uniform: p.buffer(shaders.BindFrame, sizeOf[frameBlock]()),
		picture: p.image(vulkan.Image{
			Binding: shaders.BindPicture, Format: vulkan.RGBA8, Roles: vulkan.Stored | vulkan.ColourDrawn, Width: width, Height: height,
		}),
	}
	v.distance = v.image(p, shaders.BindDistance, vulkan.R32F, vulkan.Stored|vulkan.Sampled, 1)
	v.depth = v.image(p, shaders.BindDepth, vulkan.FineDepth, vulkan.DepthDrawn|vulkan.Sampled, 1)
	v.surfaces = v.image(p, shaders.BindSurfaces, vulkan.RG32U, vulkan.ColourDrawn|vulkan.Sampled, 1)
	v.nearest = v.image(p, shaders.BindNearest, vulkan.R32F, vulkan.Stored|vulkan.Sampled, 1)
	v.colour = v.image(p, shaders.BindColour, vulkan.RGBA16F, vulkan.Stored|vulkan.Sampled|vulkan.ColourDrawn, 1)
	return v
}

// image plans one with a texel for each square of so many pixels. It follows the picture's size, and its
// Used part follows the render scale, both rounded up.
func (v *view) image(p *plan, binding int, format vulkan.Format, roles vulkan.Role, squarePx int) *vulkan.Image {
	i := p.image(vulkan.Image{
		Binding: binding, Format: format, Roles: roles, Width: groups(v.picture.Width, squarePx), Height: groups(v.picture.Height, squarePx),
	})
	v.images = append(v.images, sceneImage{i, squarePx})
	return i
}

func (v *view) resize(device *vulkan.Device, width, height int) error {
	v.picture.Width, v.picture.Height = width, height
	resized := []vulkan.Resource{v.picture}
	for _, i := range v.images {
		i.Width, i.Height = groups(width, i.squarePx), groups(height, i.squarePx)
		resized = append(resized, i.Image)
	}
	return device.Create(resized...)
}

// frame is what every pass uses.
func (v *view) frame() []vulkan.Use { return uses(v.uniform.Uniform()) }

// solid is how the surfaces that shade.comp lights are drawn.
func (v *view) solid() vulkan.Raster {
	return vulkan.Raster{Colour: v.surfaces, Depth: v.depth, CullBacks: true}
}

// overLand is how see-through things are drawn, which hide themselves behind whatever is nearer.
func (v *view) overLand() (vulkan.Raster, []vulkan.Use) {
	return vulkan.Raster{Colour: v.colour, Blend: true, Strips: true}, append(v.frame(), v.nearest.Fetch())
}

// size is the scene's in pixels, at this frame's render scale.
func (v *view) size() (width, height int) { return v.colour.Used.X, v.colour.Used.Y }

// dispatch runs a pass once for each pixel of the scene.
func (v *view) dispatch(c *vulkan.Commands, pass *vulkan.Pass) { dispatchOver(c, pass, v.colour) }

// dispatchOver runs a pass once for each texel in use of one of the view's images.
func dispatchOver(c *vulkan.Commands, pass *vulkan.Pass, i *vulkan.Image) {
	dispatchIn(c, pass, i, shaders.TileSide)
}

// dispatchIn is dispatchOver for workgroups that cover tiles of another size.
func dispatchIn(c *vulkan.Commands, pass *vulkan.Pass, i *vulkan.Image, tileSide int) {
	c.Dispatch(pass, groups(i.Used.X, tileSide), groups(i.Used.Y, tileSide))
}

// setScale chooses the part of the images that the scene is drawn into. Its pixels stay square, so its
// width is rounded up.
func (v *view) setScale(scale float32) {
	whole := image.Pt(v.picture.Width, v.picture.Height)
	height := max(int(mgl32.Clamp(scale, scene.LeastScale, 1)*float32(whole.Y)+0.5), 1)
	width := groups(whole.X*height, whole.Y)
	for _, i := range v.images {
		i.Used = image.Pt(groups(width, i.squarePx), groups(height, i.squarePx))
	}
	v.picture.Used, v.block.pictureSize = whole, [2]int32{int32(whole.X), int32(whole.Y)}
}

// aim points the scene's rays, each moved by some part of a pixel.
func (v *view) aim(camera scene.Camera, jitter mgl32.Vec2) {
	b := &v.block
	width, height := v.size()
	right, up, forward := camera.Axes()
	b.right, b.up, b.forward = scene.Narrow(right), scene.Narrow(up), scene.Narrow(forward)
	b.size, b.nearM, b.focalPx = [2]int32{int32(width), int32(height)}, nearM, float32(camera.FocalPx(height))
	b.eyeWhole, b.eyeRest = scene.Split(camera.Position)
	b.eyeM, b.jitter = float32(camera.Position.Y()), jitter
	b.clipFromWorld = mgl32.Mat4FromRows(
		b.right.Mul(b.focalPx).Sub(b.forward.Mul(jitter.X())).Mul(2/float32(width)).Vec4(0),
		b.up.Mul(-b.focalPx).Sub(b.forward.Mul(jitter.Y())).Mul(2/float32(height)).Vec4(0),
		mgl32.Vec4{0, 0, 0, nearM},
		b.forward.Vec4(0))
}

// stage completes the block, which the passes have added their counts to.
func (v *view) stage(c *vulkan.Commands, f *scene.Frame) {
	b := &v.block
	b.eyeMoved, v.lastEye = scene.Narrow(f.Camera.Position.Sub(v.lastEye)), f.Camera.Position
	b.tick, b.tickSec, b.pastTickSec, b.stepSec = f.Clock.Tick, f.Clock.TickSec, f.Clock.PastTickSec, f.Clock.StepSec
	b.sun, b.sunlight, b.skylight, b.groundlight = f.Daylight.Sun, f.Daylight.Sunlight, f.Daylight.Skylight, f.Daylight.Groundlight
	b.night, b.wet, b.wind = f.Daylight.Night, f.Weather.Rain, f.Weather.Wind
	b.gravity, b.bare = f.GravityMPS2, flag(f.Bare)
	b.lightCount = uint32(copy(b.lights[:], f.Lights))
	stageOne(c, v.uniform, b)
}
