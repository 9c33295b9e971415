package voxelspace

import (
	"slices"

	"voxelstrike/scene"
)

const (
	tileCells = 1 << tileBits
	// slabs is how many parts each window's tiles are shared out in.
	slabs = 8
	// renewFrames is how long it takes to go over all of the maps, as the sun moves.
	renewFrames = 128

	poolSide  = 128
	poolCellM = 512
)

// landMaps keeps what follows from the lie of the land and changes slowly: for each tile the height of the
// mountains' shadow, and on a coarser grid the level of the mist. A frame works out the tiles whose land is new and
// a few more, and everything after a jump of the sun or the camera.
type landMaps struct {
	land     *land
	sun, eye vec
	frame    int
	all      bool
	job      job
}

func newLandMaps(l *land) *landMaps {
	m := &landMaps{land: l}
	m.job = m.renewSlab
	return m
}

func (m *landMaps) run(w *workers, f *scene.Frame) {
	const sunJump, eyeJumpM = 0.01, 2000
	sun, eye := vecOf(f.Daylight.Sun), vecOf(scene.Narrow(f.Camera.Position))
	fresh := 0
	for i := range m.land.windows {
		fresh, m.land.windows[i].taken = fresh+m.land.windows[i].taken, 0
	}
	m.all = sun.minus(m.sun).length() > sunJump || eye.minus(m.eye).length() > eyeJumpM || fresh >= m.land.layout.Width*m.land.layout.Depth
	m.sun, m.eye, m.frame = sun, eye, m.frame+1
	w.run((len(m.land.windows)+1)*slabs, m.job)
}

func (m *landMaps) due(row int) bool { return m.all || (row+m.frame)%renewFrames == 0 }

func (m *landMaps) renewSlab(_, part int) {
	level, slab := part/slabs, part%slabs
	if level == len(m.land.windows) {
		m.renewPools(slab)
		return
	}
	w := &m.land.windows[level]
	columns, rows := w.maskX>>tileBits+1, w.maskZ>>tileBits+1
	middleX, middleZ := w.place((m.land.westM+m.land.eastM)/2, (m.land.northM+m.land.southM)/2)
	for row := slab * rows / slabs; row < (slab+1)*rows/slabs; row++ {
		stale, due := w.stale[row*columns:][:columns], m.due(row)
		if !due && !slices.Contains(stale, true) {
			continue
		}
		southM := float32(unwrapped(row, rows, middleZ>>(placeBits+tileBits))<<(placeBits+tileBits)-w.eyeZ) / w.perMZ
		for column := range stale {
			if due || stale[column] {
				eastM := float32(unwrapped(column, columns, middleX>>(placeBits+tileBits))<<(placeBits+tileBits)-w.eyeX) / w.perMX
				w.shadowsM[row*columns+column], stale[column] = m.shadowOver(level, eastM, southM), false
			}
		}
	}
}

// unwrapped finds the number nearest to a middle one that has an index in a ring, whose size is a power of two.
func unwrapped(index, size, middle int) int { return middle + (index-middle+size/2)&(size-1) - size/2 }

// shadowOver looks toward the sun in growing steps, and gives the height under which the land hides it.
func (m *landMaps) shadowOver(level int, eastM, southM float32) float32 {
	const growth, farthestM = 1.45, 12_000
	l, flat := m.land, max(sqrt(m.sun.x*m.sun.x+m.sun.z*m.sun.z), 1e-3)
	toSun, tileM := m.sun.scaled(1/flat), float32(l.windows[level].cellM*tileCells)
	shadowM := l.windows[level].heightAt(eastM, southM) - 2*tileM
	for awayM := tileM; awayM < farthestM && l.topM-toSun.y*awayM > shadowM; awayM *= growth {
		x, z := eastM+toSun.x*awayM, southM+toSun.z*awayM
		flatM := sqrt(x*x + z*z)
		if flatM > l.viewM || x < l.westM || x > l.eastM || z < l.northM || z > l.southM {
			break
		}
		if overM := l.windows[max(level, l.levelAt(flatM))].heightAt(x, z) - toSun.y*awayM; overM > shadowM {
			shadowM = overM
		}
	}
	return shadowM
}

// renewPools is the twin of pools.comp: mist lies between the lowest and the mean of the land round each place.
func (m *landMaps) renewPools(slab int) {
	l := m.land
	top := &l.windows[len(l.windows)-1]
	for row := slab * poolSide / slabs; row < (slab+1)*poolSide/slabs; row++ {
		if !m.due(row) {
			continue
		}
		for column := range poolSide {
			at := func(index int, eye float32) float32 {
				return (float32(unwrapped(index, poolSide, int(eye))) - eye) * poolCellM
			}
			middle, lowestM, sumM := vec{at(column, l.poolX), 0, at(row, l.poolZ)}, l.topM, float32(0)
			for _, tap := range &poolTaps {
				p := middle.plus(tap)
				p = p.scaled(clamp(l.viewM/p.length(), 0, 1))
				heightM := clamp(top.heightAt(clamp(p.x, l.westM, l.eastM), clamp(p.z, l.northM, l.southM)), l.floorM, l.topM)
				lowestM, sumM = min(lowestM, heightM), sumM+heightM
			}
			l.poolsM[row*poolSide+column] = mix(lowestM, sumM/float32(len(poolTaps)), 0.3)
		}
	}
}

var poolTaps = func() (taps [16]vec) {
	const reachM, goldenAngle = 1300, 2.39996
	for i := range taps {
		sin, cos := sincos(float32(i) * goldenAngle)
		taps[i] = vec{cos, 0, sin}.scaled(reachM * sqrt(float32(i)/float32(len(taps))))
	}
	return taps
}()

// poolAt is the height up to which mist pools so far east and south of the camera.
func (l *land) poolAt(eastM, southM float32) float32 {
	x, z := int((l.poolX+eastM*(1.0/poolCellM))*placeOne), int((l.poolZ+southM*(1.0/poolCellM))*placeOne)
	return filtered(l.poolsM[:], poolSide-1, poolSide-1, x, z)
}

// filtered reads a wrapping grid at a place, bilinearly.
func filtered(grid []float32, maskX, maskZ, x, z int) float32 {
	west, east := x>>placeBits&maskX, (x>>placeBits+1)&maskX
	north, south := z>>placeBits&maskZ*(maskX+1), (z>>placeBits+1)&maskZ*(maskX+1)
	right, down := float32(x&(placeOne-1))*(1.0/placeOne), float32(z&(placeOne-1))*(1.0/placeOne)
	return mix(mix(grid[north+west], grid[north+east], right), mix(grid[south+west], grid[south+east], right), down)
}

// pastLand is the share of the sun that the mountains let through to a height over the sea.
func (l *land) pastLand(eastM, heightM, southM float32) float32 {
	flatM := sqrt(eastM*eastM + southM*southM)
	level := l.levelAt(flatM)
	w := &l.windows[level]
	lit := w.pastLand(eastM, heightM, southM)
	if flatM > w.blendFromM && level+1 < len(l.windows) {
		lit = mix(lit, l.windows[level+1].pastLand(eastM, heightM, southM), (flatM-w.blendFromM)*w.blendPerM)
	}
	return lit
}

func (w *window) pastLand(eastM, heightM, southM float32) float32 {
	const softCells = 5
	x, z := w.place(eastM, southM)
	sunkM := filtered(w.shadowsM, w.maskX>>tileBits, w.maskZ>>tileBits, x>>tileBits, z>>tileBits) - heightM
	return fall(0, 1, sunkM*w.perMX*(1.0/(softCells*placeOne)))
}
