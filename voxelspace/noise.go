package voxelspace

import (
	"math"
	"sync"
)

const (
	noiseBits = 8
	noiseSide = 1 << noiseBits

	cloudMapBits = 9
	cloudTileM   = 1 << 15 // after which the clouds repeat
)

// noise is a square that tiles.
type noise [noiseSide * noiseSide]int8

func (n *noise) at(x, z int) int { return int(n[int(uint8(z))<<noiseBits|int(uint8(x))]) }

// smooth filters the noise, from -1 to 1.
func (n *noise) smooth(x, z float32) float32 {
	px, pz := int(x*placeOne), int(z*placeOne)
	column, row := px>>placeBits, pz>>placeBits
	const fine = 256
	sum := bilinear(n.at(column, row)*fine, n.at(column+1, row)*fine, n.at(column, row+1)*fine, n.at(column+1, row+1)*fine, px, pz)
	return float32(sum) * (1.0 / (127 * fine))
}

// patterns are the same for every renderer, and only read.
type patterns struct {
	grain   noise // sharp, for the ground
	ripples noise // in streaks, for water
	billows noise // soft, for the edges of clouds
	// heaps says where clouds stand, out of heapSteps. It is the first channel of cloud_noise.comp's map, so both
	// renderers have the same clouds.
	heaps [1 << (2 * cloudMapBits)]int16
}

const heapSteps = 1 << 14

var sharedPatterns = sync.OnceValue(func() *patterns {
	p := new(patterns)
	for i := range p.grain {
		x, z := float32(i%noiseSide)/noiseSide, float32(i/noiseSide)/noiseSide
		state := uint32(i)
		p.grain[i] = int8(clamp(55*swell(x, z, 15, 4, 1)+80*(random(&state)-0.5), -127, 127))
		p.ripples[i] = int8(clamp(85*swell(x, z, 20, 3, 0.9)+50*swell(x, float32(i/noiseSide*3%noiseSide)/noiseSide, 24, 1, 0), -127, 127))
		p.billows[i] = int8(clamp(85*swell(x, z, 20, 3, 0.6), -127, 127))
	}
	const side = 1 << cloudMapBits
	for i := range p.heaps {
		x, z := (float32(i%side)+0.5)/side, (float32(i/side)+0.5)/side
		heads := lumps(vec{x + 0.008*swell(x, z, 5, 3, 0.4), z + 0.008*swell(x, z, 6, 3, 0.4), 0.4}, 14)
		p.heaps[i] = int16(heapSteps * (0.16 + 0.17*swell(x, z, 4, 1, 0) + 0.2*swell(x, z, 11, 3, 0.55) + 0.42*heads))
	}
	return p
})

// heapAt filters the map of clouds, at a point in the frame that drifts with them.
func (p *patterns) heapAt(eastM, southM float32) float32 {
	const mask, perM = 1<<cloudMapBits - 1, placeOne << cloudMapBits / cloudTileM
	x, z := int(eastM*perM)-placeOne/2, int(southM*perM)-placeOne/2
	west, east := x>>placeBits&mask, (x>>placeBits+1)&mask
	north, south := z>>placeBits&mask<<cloudMapBits, (z>>placeBits+1)&mask<<cloudMapBits
	h := &p.heaps
	return float32(bilinear(int(h[north|west]), int(h[north|east]), int(h[south|west]), int(h[south|east]), x, z)) * (1.0 / heapSteps)
}

// stateAt seeds a cell of a lattice that repeats. The cell is at most one period outside it.
func stateAt(x, y, z, period int) uint32 {
	wrap := func(i int) uint32 { return uint32(i+period) % uint32(period) }
	return wrap(x) + uint32(period)*(wrap(y)+uint32(period)*wrap(z)+7919)
}

// swell is value noise over a unit square, in octaves that each have a share of the last one's height.
func swell(x, y float32, period, octaves int, share float32) (sum float32) {
	for height := float32(1); octaves > 0; octaves, period, height = octaves-1, 2*period+1, height*share {
		atX, atY := x*float32(period), y*float32(period)
		column, row := int(atX), int(atY)
		corner := func(east, south int) float32 {
			state := stateAt(column+east, row+south, 0, period)
			return 2*random(&state) - 1
		}
		right, down := smoothstep(0, 1, atX-float32(column)), smoothstep(0, 1, atY-float32(row))
		sum += height * mix(mix(corner(0, 0), corner(1, 0), right), mix(corner(0, 1), corner(1, 1), right), down)
	}
	return sum
}

// lumps is Worley's noise turned over: round heads, at 1, with creases between them, at about 0.
func lumps(point vec, period int) float32 {
	point = point.scaled(float32(period))
	first := func(at float32) int { return int(math.Floor(float64(at) - 0.5)) }
	nearest, west, north, low := float32(1), first(point.x), first(point.y), first(point.z)
	for i := range 8 {
		x, y, z := west+i&1, north+i>>1&1, low+i>>2
		state := stateAt(x, y, z, period)
		to := vec{float32(x), float32(y), float32(z)}.plus(grey(0.15)).along(vec{random(&state), random(&state), random(&state)}, 0.7).minus(point)
		nearest = min(nearest, 1.55*to.dot(to))
	}
	return 1 - nearest
}
