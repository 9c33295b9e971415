package voxelspace

import (
	"math"

	"voxelstrike/world"
)

const (
	treeCellM, treeStrayM = 1 << world.TreeLevel, 3
	tallestTreeM          = 24
	groveCells            = 1 << tileBits // along the side of a grove, which is one of the window's tiles
	groveM                = groveCells * treeCellM

	// In a picture whose focal length is treeFocalPx, each tree sinks into the land's own forest colour somewhere between
	// these distances. Those in the open last longest.
	nearestTreeEndM, farthestTreeEndM, treeFocalPx = 330, 1100, 468
)

// forest is what all the trees of a frame share.
type forest struct {
	window        *window // nil if there are no trees
	scale, reachM float32
	crowns        [crownCount]crown
	needles       [needlesSide * needlesSide]int8
}

func (f *forest) aim(s *solids) {
	f.window = nil
	if layout := s.land.layout; s.frame.Bare || layout.Levels <= world.TreeLevel || layout.Cell<<world.TreeLevel != world.TreeCell {
		return
	}
	v := s.view
	f.window = &s.land.windows[world.TreeLevel]
	// The scale follows the focal length, but only so far that the same number of trees is in view.
	f.scale = lesser(v.focalPx/treeFocalPx, sqrt(2.1*v.focalPx/float32(v.width))) * clamp(0.75+0.5*s.frame.Quality.Detail, 0.75, 1.25)
	f.reachM = clamp(farthestTreeEndM*f.scale, 0, lesser(f.window.reachM, s.land.viewM)-3*treeCellM)
	for i := range f.crowns {
		f.crowns[i].shine(v.seen(s.light.sun), v.seen(vec{y: 1}))
	}
}

// listTrees lists one sheet's rings of groves round the camera, from near to far.
func (s *solids) listTrees(to, shadows *sheet, number int) {
	w := s.forest.window
	if w == nil {
		return
	}
	rings := int(s.forest.reachM/groveM) + 2
	column, row := w.eyeX>>(placeBits+tileBits), w.eyeZ>>(placeBits+tileBits)
	for ring := rings * number / treeSheets; ring < rings*(number+1)/treeSheets; ring++ {
		for south := -ring; south <= ring; south++ {
			step := 2 * ring
			if south == -ring || south == ring {
				step = 1
			}
			for east := -ring; east <= ring; east += step {
				s.listGrove(to, shadows, column+east, row+south)
			}
		}
	}
}

func (s *solids) listGrove(to, shadows *sheet, column, row int) {
	const radiusM = 0.75*groveM + tallestTreeM
	w := s.forest.window
	corner := vec{x: float32(column*groveCells*placeOne-w.eyeX) / w.perMX, z: float32(row*groveCells*placeOne-w.eyeZ) / w.perMZ}
	centre := corner.plus(vec{groveM / 2, 0, groveM / 2})
	if centre.length() > s.forest.reachM+groveM {
		return
	}
	centre.y = w.heightAt(centre.x, centre.z) - s.view.eyeM + tallestTreeM/2
	if !s.view.shows(centre, radiusM) {
		return
	}
	lit := false
	for z := range groveCells {
		for x, cover := range w.covers[w.index(column*groveCells, row*groveCells+z):][:groveCells] {
			if cover.Forest&(1<<world.TreeBits-1) == uint8(world.NoTree) {
				continue
			}
			var t tree
			seed := scramble(uint32(column*groveCells+x)*0x2C1B3C6D + uint32(row*groveCells+z)*0x297A2D39)
			if !s.plant(&t, cover, seed, corner.plus(vec{float32(x * treeCellM), 0, float32(z * treeCellM)})) {
				continue
			}
			if !lit {
				to.lightBall(centre, radiusM)
				lit = true
			}
			s.listTree(to, shadows, &t, cover)
		}
	}
}

// tree is one that stands, or lies, at a grid point: the twin of Tree in tree_kinds.glsl.
type tree struct {
	kind         world.Tree
	seed         uint32
	foot, stem   vec
	radiusM      float32 // of the crown
	hem, waist   float32 // the shares of the stem at which the crown begins and is widest
	canopy       float32
	pxPerM       float32
	dark, bright pixel // its leaves in the shade and in the sun
}

// treeBuild is a kind's measures. Each pair is the least and the most.
type treeBuild struct {
	heightM, radiusM, hem, waist spot // the last two are in the open and in a closed forest
	lean, crowdedM               float32
	leaf, gain                   vec // its albedo in the open, and what the forest's paint is multiplied by
}

var treeBuilds = [1 << world.TreeBits]treeBuild{
	world.Felled:       {heightM: spot{0.7, 1.9}, radiusM: spot{6, 9}},
	world.Conifer:      {spot{12, 20}, spot{3.7, 5.1}, spot{0.11, 0.3}, spot{0.22, 0.39}, 0.03, 2, vec{0.015, 0.041, 0.016}, vec{0.84, 0.92, 0.98}},
	world.SnowyConifer: {spot{12, 20}, spot{3.7, 5.1}, spot{0.11, 0.3}, spot{0.22, 0.39}, 0.03, 2, vec{0.015, 0.041, 0.016}, vec{0.16, 0.34, 0.18}},
	world.Broadleaf:    {spot{9.5, 15}, spot{4.3, 5.7}, spot{0.24, 0.38}, spot{0.58, 0.66}, 0.07, 2.5, vec{0.026, 0.058, 0.014}, vec{0.95, 0.88, 0.85}},
	world.Palm:         {spot{8, 13}, spot{3.6, 4.5}, spot{0.72, 0.72}, spot{0.86, 0.86}, 0.25, 0, vec{0.036, 0.07, 0.013}, vec{0.95, 0.88, 0.85}},
	world.Shrub:        {spot{1.7, 3.1}, spot{1.5, 2.7}, spot{}, spot{0.35, 0.35}, 0, 2, vec{0.036, 0.054, 0.017}, vec{0.95, 0.88, 0.85}},
}

// die is one of a seed's four bytes, from 0 to 1, and signedDie the same from -1 to 1.
func die(seed uint32, number int) float32       { return float32(uint8(seed>>(8*number))) * (1.0 / 255) }
func signedDie(seed uint32, number int) float32 { return float32(int8(seed>>(8*number))) * (1.0 / 127) }

// plant reports whether the tree of a grid point shows. It stands where it does on the GPU.
func (s *solids) plant(t *tree, cover world.Cover, seed uint32, point vec) bool {
	const fadeFrom, leastPx = 0.72, 0.6
	t.kind, t.seed = world.Tree(cover.Forest&(1<<world.TreeBits-1)), seed
	t.canopy = float32(cover.Forest>>world.TreeBits) * (1.0 / (255 >> world.TreeBits))
	luck := die(scramble(seed+1), 1)
	endM := lesser(mix(nearestTreeEndM, farthestTreeEndM, mix(luck*luck*luck, 1, 0.85*fall(0.3, 0.9, t.canopy)))*s.forest.scale, s.forest.reachM)
	if point.dot(point) > endM*endM {
		return false
	}
	size, stray := die(seed, 2), vec{x: die(seed, 0) - 0.5, z: die(seed, 1) - 0.5}
	t.foot = point.along(stray, treeStrayM*(0.82+0.18*(16*size-float32(int(16*size))))/stray.length())
	t.foot.y = s.landY(t.foot)
	build, kept := &treeBuilds[t.kind], fall(fadeFrom, 1, t.foot.length()/endM)
	heightM, lean := (mix(build.heightM.x, build.heightM.y, size)+build.crowdedM*t.canopy)*kept, scramble(seed)
	t.stem = vec{build.lean * signedDie(lean, 0), 1, build.lean * signedDie(lean, 1)}.scaled(heightM)
	t.radiusM = mix(build.radiusM.x, build.radiusM.y, size) * sqrt(kept)
	t.hem, t.waist = mix(build.hem.x, build.hem.y, t.canopy), mix(build.waist.x, build.waist.y, t.canopy)
	middle := t.foot.along(t.stem, 0.5)
	t.pxPerM = s.view.focalPx / greater(middle.length(), 1)
	return heightM*t.pxPerM > leastPx && s.view.shows(middle, greater(0.6*heightM, 1.15*t.radiusM))
}

// tint makes a closed forest of any kind come to the colour of its paint, and varies each tree about that.
func (t *tree) tint(l *lighting, cover world.Cover) {
	const leafGain = 1.5
	build := &treeBuilds[t.kind]
	leaf := build.leaf.towards(linearOf(vecOfBytes(cover.R, cover.G, cover.B)).times(build.gain), smoothstep(0.4, 0.9, t.canopy))
	leaf = leaf.times(grey(1).along(vec{0.8, 0.42, -0.1}, die(t.seed, 3)-0.5)).scaled(leafGain * (1.14 - 0.28*die(t.seed, 2)))
	sky := l.light.skylight.along(l.light.sunlight, 0.04*l.sun)
	if len(l.lamps) > 0 {
		sky = sky.plus(lampsOn(l.lamps, t.foot.along(t.stem, 0.5), l.toward.scaled(-1)))
	}
	t.dark = l.shown(leaf.times(sky).scaled(0.5 - 0.12*t.canopy))
	if t.kind == world.SnowyConifer {
		leaf = leaf.towards(grey(0.6), 0.4)
	}
	t.bright = l.shown(leaf.times(sky.along(l.light.sunlight, 0.8*l.sun)))
}

// compass holds level unit vectors, all the way round.
var compass = func() (ways [64]vec) {
	for i := range ways {
		ways[i] = bearingAt(float32(i) / float32(len(ways)))
	}
	return ways
}()

// bearing is a level unit vector some turns from one of the tree's own.
func (t *tree) bearing(turns float32) vec {
	return compass[uint(int((turns+1+float32(t.seed>>5&63)/(2*math.Pi))*float32(len(compass))))%uint(len(compass))]
}
