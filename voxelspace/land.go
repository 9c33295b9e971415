package voxelspace

import (
	"cmp"
	"math"

	"voxelstrike/fixed"
	"voxelstrike/scene"
	"voxelstrike/world"
)

const (
	metresPerHeight = 1 / float32(world.Metre)
	blendShare      = 0.25 // of a level's reach, over which it turns into the next
	endless         = 1e30
	bytesPerPoint   = 16 // a height, a texel and a world.Cover
)

// land is the renderer's copy of the stack of windows. Between aim and the end of a frame it is only read.
type land struct {
	source  *world.Windows
	layout  world.Layout
	windows []window

	viewM, floorM, topM          float32 // all the land is between the last two, over the sea
	westM, northM, eastM, southM float32 // where it ends, from the camera

	poolsM       [poolSide * poolSide]float32 // the level of the mist, on a grid that wraps
	poolX, poolZ float32                      // the camera on that grid
}

func metres(n fixed.Num) float64 { return float64(n) / float64(fixed.One) }

func newLand(source *world.Windows) *land {
	layout := source.Layout()
	l := &land{source: source, layout: layout}
	for level := range layout.Levels {
		l.windows = append(l.windows, newWindow(layout, metres(layout.Cell<<level), metres(cmp.Or(layout.RowCell, layout.Cell)<<level)))
	}
	return l
}

// collect takes up the patches that are ready. Strips are those that reach at least half way across a window.
func (l *land) collect() (strips, points int) {
	l.source.Collect(func(p *world.Patch) {
		l.windows[p.Level].take(p)
		points += p.Rect.Area()
		if 2*p.Rect.Width() >= l.layout.Width || 2*p.Rect.Depth() >= l.layout.Depth {
			strips++
		}
	})
	return strips, points
}

// aim describes the levels as a camera sees them, with the land that has been collected so far.
func (l *land) aim(f *scene.Frame) {
	x, z := f.Camera.Position.X(), f.Camera.Position.Z()
	for level := range l.windows {
		w := &l.windows[level]
		w.eyeX, w.eyeZ = int(math.Floor(x/w.cellM*placeOne)), int(math.Floor(z/w.rowM*placeOne))
		w.reachM = float32(metres(l.source.Reach(level)))
		w.blendFromM, w.blendPerM = w.reachM*(1-blendShare), 1/max(w.reachM*blendShare, 1e-3)
	}
	l.poolX, l.poolZ = float32(math.Remainder(x/poolCellM-0.5, poolSide)), float32(math.Remainder(z/poolCellM-0.5, poolSide))
	top := &l.windows[len(l.windows)-1]
	l.viewM, top.reachM, top.blendFromM = f.Quality.View(top.reachM), endless, endless
	floor, highest := l.source.Range()
	l.floorM, l.topM = float32(floor)*metresPerHeight, float32(highest)*metresPerHeight
	l.dropEdges()
	if pinned := l.layout.Pinned; !pinned.Empty() {
		l.westM, l.eastM = float32(float64(pinned.X0)*top.cellM-x), float32(float64(pinned.X1-1)*top.cellM-x)
		l.northM, l.southM = float32(float64(pinned.Z0)*top.rowM-z), float32(float64(pinned.Z1-1)*top.rowM-z)
	}
}

// dropEdges puts the land's edges out of view.
func (l *land) dropEdges() {
	l.westM, l.northM, l.eastM, l.southM = -2*l.viewM, -2*l.viewM, 2*l.viewM, 2*l.viewM
}

// levelAt is the finest level that serves so far from the camera, measured flat.
func (l *land) levelAt(flatM float32) (level int) {
	for level < len(l.windows)-1 && flatM >= l.windows[level].reachM {
		level++
	}
	return level
}

// heightAt is the height over the sea of the land or its water, as it is drawn so far east and south of the camera.
func (l *land) heightAt(eastM, southM float32) float32 {
	flatM := sqrt(eastM*eastM + southM*southM)
	level := l.levelAt(flatM)
	w := &l.windows[level]
	heightM := w.heightAt(eastM, southM)
	if flatM > w.blendFromM && level < len(l.windows)-1 {
		heightM = mix(heightM, l.windows[level+1].heightAt(eastM, southM), (flatM-w.blendFromM)*w.blendPerM)
	}
	return heightM
}
