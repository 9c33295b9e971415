package gpu

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
	"voxelstrike/shaders"
)

// graded follows a knob through three values: at its least, at a half, and at its most.
func graded(knob, least, half, most float32) float32 {
	knob = mgl32.Clamp(knob, 0, 1)
	if knob < 0.5 {
		return least + 2*knob*(half-least)
	}
	return half + (2*knob-1)*(most-half)
}

// qualityBlock mirrors the knobs in Frame in frame.glsl. Every image and list is made for the most that a knob can
// ask, and shaders branch on these, so a change of quality makes nothing.
type qualityBlock struct {
	shadowSide                          float32
	march, clouds, particles, treeReach float32
}

func (b *frameBlock) setQuality(q scene.Quality) {
	const texelStep = 256
	unit := func(knob float32) float32 { return mgl32.Clamp(knob, 0, 1) }
	b.detail, b.cascades = unit(q.Detail), int32(min(max(q.Shadows, 0), shaders.Cascades))
	b.qualityBlock = qualityBlock{
		shadowSide: texelStep * float32(int(graded(q.Detail, 1024, 1536, shaders.ShadowSide)/texelStep)),
		march:      unit(q.March), clouds: unit(q.Clouds), particles: unit(q.Particles),
		treeReach: graded(q.Detail, 0.75, 1, 1.4),
	}
}
