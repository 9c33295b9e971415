package voxelspace

import (
	"image"
	"math"

	"voxelstrike/voxelspace/overlay"
	"voxelstrike/world"
)

// cover is what lies on the land at a point, as in cover.glsl.
type cover struct {
	paint          vec     // sRGB, from 0 to 1
	canopy, depthM float32 // the second is the water's, and is negative ashore
}

// coverAt filters it, so far east and south of the camera.
func (w *window) coverAt(eastM, southM float32) (c cover) {
	x, z := w.place(eastM, southM)
	east, south := float32(x&(placeOne-1))/placeOne, float32(z&(placeOne-1))/placeOne
	var depth float32
	for corner, share := range [...]float32{(1 - east) * (1 - south), east * (1 - south), (1 - east) * south, east * south} {
		at := w.index(x>>placeBits+corner&1, z>>placeBits+corner>>1)
		from := w.covers[at]
		c.paint = c.paint.along(vec{float32(from.R), float32(from.G), float32(from.B)}, share/255)
		c.canopy += share * canopyOf(from)
		depth += share * float32(int(uint8(w.texels[at]>>48))-midByte) / 127
	}
	c.depthM = world.ShallowsM * depth / clamp(1-abs(depth), 0.01, 1)
	return c
}

// charted is the colour of a place on the map and the radar, as in hud_land.glsl: lit from the north-west, and dark enough
// to carry markers.
func (l *land) charted(eastM, southM, pixelM float32) uint32 {
	unknown, shallow, deep, forest := vec{0.05, 0.07, 0.1}, vec{0.16, 0.33, 0.43}, vec{0.08, 0.17, 0.29}, vec{0.15, 0.28, 0.17}
	shown, flatM, reachM := unknown, sqrt(eastM*eastM+southM*southM), l.viewM
	if flatM < reachM && eastM >= l.westM && eastM <= l.eastM && southM >= l.northM && southM <= l.southM {
		level, top := l.levelAt(flatM), l.levelAt(reachM)
		for level < top && float64(pixelM) >= math.Sqrt2*l.windows[level].cellM {
			level++
		}
		w := &l.windows[level]
		c, stepM, heightM := w.coverAt(eastM, southM), max(pixelM, float32(w.cellM)), w.heightAt(eastM, southM)
		normal := vec{heightM - w.heightAt(eastM+stepM, southM), 0.45 * stepM, heightM - w.heightAt(eastM, southM+stepM)}.unit()
		paint := c.paint.towards(forest, 0.7*c.canopy)
		paint = paint.towards(grey(paint.dot(grey(1.0/3))), 0.25)
		paint = paint.plus(grey(0.07)).scaled((0.42 + 0.82*clamp(normal.dot(vec{-0.5, 0.707, -0.5}), 0, 1)) / (0.8 + 0.9*paint.y))
		water := shallow.towards(deep, clamp(c.depthM/(abs(c.depthM)+15), 0, 1))
		shown = unknown.towards(paint.towards(water, smoothstep(-0.3, 0.3, c.depthM)), fall(0.9*reachM, reachM, flatM))
	}
	channel := func(v float32) uint8 { return uint8(clamp(v*255+0.5, 0, 255)) }
	return uint32(pixelOf(channel(shown.x), channel(shown.y), channel(shown.z)))
}

// newOverlay lends the HUD the land and the workers.
func newOverlay(glyphs *image.Gray, l *land, w *workers) *overlay.Overlay {
	var current func(int)
	each := func(_, part int) { current(part) }
	return overlay.New(glyphs, l.charted, func(parts int, j func(int)) {
		current = j
		w.run(parts, each)
	})
}
