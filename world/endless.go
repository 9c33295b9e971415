package world

import "voxelstrike/fixed"

// endless is green lowland between ranges of ridged mountains, without an edge.
type endless struct {
	ranges [2]octave // where the mountains stand
	swell  octave    // broad rises, which are also the wetter land
	warp   octave    // bends the ridges, so that they do not look like noise
	ridges [3]octave // the crests
	detail [9]octave // hills down to hummocks
	startX fixed.Num
	startZ fixed.Num
}

const (
	lowlandM  = 170  // the mean height of the plains
	mountainM = 1600 // what the highest crest adds
)

// NewEndless returns the endless highlands of a seed.
func NewEndless(seed uint64) Source {
	e := &endless{swell: newOctave(seed, 0, 2900), warp: newOctave(seed, 1, 2700)}
	newOctaves(e.ranges[:], seed, 10, 12000)
	newOctaves(e.ridges[:], seed, 20, 4600)
	newOctaves(e.detail[:], seed, 30, 1100)
	e.startX, e.startZ = e.findStart()
	return e
}

// ruggedness is 0 on the plains and 1 in the heart of a range.
func (e *endless) ruggedness(p place) int64 {
	return ramp(percent(-22), percent(42), e.ranges[0].value(p)+e.ranges[1].value(p)/2)
}

func (e *endless) Sample(x, z, cell fixed.Num) Sample {
	p := placeOf(x, z)
	rugged := e.ruggedness(p)
	damp, crest := e.swell.value(p), int64(0)
	if rugged > 0 {
		const warpM = 750
		crest = e.crest(place{p.x + e.warp.value(p)*warpM>>placeBits, p.z + damp*warpM>>placeBits}) * rugged >> qBits
	}

	// Each layer is quieter where the ones before it are steep, which leaves smooth flanks and
	// broken tops, as weathering does.
	craggy := min(rugged/5+crest*5/2, qOne)
	roughness := mix(percent(9), percent(36), craggy)
	var hillsM, hollow, slopeEast, slopeSouth int64
	for i := range e.detail {
		layer := &e.detail[i]
		if !layer.fits(cell) {
			break
		}
		value, east, south := layer.at(p)
		slopeEast, slopeSouth = slopeEast+east, slopeSouth+south
		value = mix(value, crease(value), craggy)
		steep := (slopeEast*slopeEast + slopeSouth*slopeSouth) >> qBits
		hillsM += value * layer.spacingM << qBits / (qOne + steep/4)
		hollow -= value / 5
	}
	heightM := lowlandM*qOne + damp*70 + crest*mountainM + hillsM*roughness>>qBits
	return sampleOf(heightM, hollow+damp/2)
}

// crease folds noise into sharp ribs and round gullies. Its mean is still zero, so leaving a layer out
// does not move the land up or down.
func crease(value int64) int64 { return percent(36) - max(value, -value)*7/4 }

// crest is Musgrave's ridged multifractal, from 0 to about 1: folded noise, each layer weighted by
// the one before.
func (e *endless) crest(p place) int64 {
	sum, weight := int64(0), int64(qOne)
	for i := range e.ridges {
		value := e.ridges[i].value(p)
		fold := max(qOne-max(value, -value)*3/2, 0)
		ridge := fold * fold >> qBits * weight >> qBits
		sum += ridge >> i
		weight = ridge
	}
	return sum * 4 / 7
}

func (e *endless) Peak(x, z fixed.Num) Height {
	margin := mix(3*qOne, 22*qOne, e.ruggedness(placeOf(x, z)))
	return smoothPeak(e, x, z, Height(margin>>(qBits-heightBits)))
}

func (e *endless) Floor() Height { return -200 * Metre }

func (e *endless) Start() (x, z fixed.Num) { return e.startX, e.startZ }

// findStart picks the place near the origin with the best open ground below and mountains ahead.
func (e *endless) findStart() (x, z fixed.Num) {
	const km = 1000 * fixed.One
	best := int64(-1 << 62)
	for row := fixed.Num(-12); row <= 12; row++ {
		for column := fixed.Num(-12); column <= 12; column++ {
			at := func(eastKm, northKm fixed.Num) int64 {
				return e.ruggedness(placeOf((column+eastKm)*km, (row-northKm)*km))
			}
			score := at(0, 5) + at(-2, 4) + at(2, 4) + at(0, 3) - 8*(at(0, 0)+at(0, 1))
			if score > best {
				best, x, z = score, column*km, row*km
			}
		}
	}
	return x, z
}
