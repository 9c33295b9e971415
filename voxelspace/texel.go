package voxelspace

import "voxelstrike/world"

// texel is all that shading needs of a grid point, in eight bytes. Its even bytes and its odd ones each make
// four lanes of 16 bits, so a product filters four at once. It holds the slope and not the light, so nothing has
// to be baked again when the sun moves.
//
//	even: the square roots of the albedo's red, green and blue; the water's depth, as in world.Finish
//	odd:  the normal's x, y and z, about level; the coat
type texel uint64

const (
	// midByte stands for zero in a normal, at the shore, and in a coat.
	midByte     = 128
	normalSteps = 127
	normalBytes = 0x0000FF00FF00FF00
)

// roughness is how much noise mottles each material. A coat over midByte is so rough, and one under it so lamplit.
var roughness = [...]uint8{
	world.Turf >> 4: 44, world.Sandy >> 4: 16, world.Snowy >> 4: 8, world.Stony >> 4: 60,
	world.Earthy >> 4: 54, world.RowsAlong >> 4: 32, world.RowsAcross >> 4: 32, 15: 0,
}

const forestRoughness = 127

// linears turns a byte of sRGB into light, with the GPU's gamma of 2.2.
var linears = tabulate(func(i int) float32 { return pow(float32(i)/255, 2.2) })

// tabulate lists a function of a byte.
func tabulate[T any](f func(int) T) (table [256]T) {
	for i := range table {
		table[i] = f(i)
	}
	return table
}

func canopyOf(c world.Cover) float32 {
	const most = 255 >> world.TreeBits
	return float32(c.Forest>>world.TreeBits) * (1.0 / most)
}

// painted leaves the normal to window.findNormals.
func (w *window) painted(c world.Cover, f world.Finish, level world.Height) texel {
	// A forest's paint has its own shadows in it. Its leaves are lighter, and take less of the sun.
	const leafGain = 0.75
	albedo, coat := vec{linears[c.R], linears[c.G], linears[c.B]}, float32(midByte+roughness[f.Grain>>4])
	switch canopy := canopyOf(c); {
	case f.Depth > midByte:
		albedo, coat = underWater(albedo, f.Depth, level), midByte
	case f.Grain.Material() == world.Paved && w.cellM <= world.SharpPavingM:
		coat = 0
	case f.Grain.Material() == world.Paved:
		coat = midByte - float32(f.Grain&15)*8
	case canopy > 0 && !w.bare:
		albedo, coat = albedo.scaled(1+leafGain*canopy), mix(coat, midByte+forestRoughness, canopy)
	}
	root := func(linear float32) texel { return texel(min(int(sqrt(linear)*255+0.5), 255)) }
	return root(albedo.x) | root(albedo.y)<<16 | root(albedo.z)<<32 | texel(f.Depth)<<48 | texel(coat)<<56
}

// findNormals takes central differences, as the GPU does. Under trees a normal is shorter.
func (w *window) findNormals(changed world.Rect) {
	const forestShade = 0.35
	perEast, perSouth := metresPerHeight/float32(2*w.cellM), metresPerHeight/float32(2*w.rowM)
	for x, z := range changed.Grow(1).Points {
		at, h := w.index(x, z), w.heights
		n := vec{float32(h[w.index(x-1, z)]-h[w.index(x+1, z)]) * perEast, 1, float32(h[w.index(x, z-1)]-h[w.index(x, z+1)]) * perSouth}
		steps := float32(normalSteps)
		if !w.bare {
			steps *= 1 - forestShade*canopyOf(w.covers[at])
		}
		n = n.scaled(steps / n.length()).plus(grey(midByte + 0.5))
		w.texels[at] = w.texels[at]&^normalBytes | texel(int(n.x))<<8 | texel(int(n.y))<<24 | texel(int(n.z))<<40
	}
}

// lanes is a filtered texel.
type lanes struct{ even, odd uint64 }

func (l lanes) albedo() vec {
	root := vec{float32(uint8(l.even)), float32(uint8(l.even >> 16)), float32(uint8(l.even >> 32))}
	return root.times(root)
}

func (l lanes) normal() vec {
	return vec{float32(uint8(l.odd)), float32(uint8(l.odd >> 16)), float32(uint8(l.odd >> 32))}.minus(grey(midByte)).scaled(1.0 / normalSteps)
}

// albedoSteps is what lanes.albedo gives for white.
const albedoSteps = 255 * 255

func (l lanes) depth() int { return int(l.even>>48) - midByte }
func (l lanes) coat() int  { return int(l.odd>>48) - midByte }

// facing is a vector, packed so that one product with a texel's odd lanes gives its dot product with the normal.
type facing struct {
	weights uint64
	bias    int
}

// facingSteps is what facing.of gives for 1.
const facingSteps = normalSteps * 127

// facingOf takes a vector no longer than 1, and a number to add to each dot product.
func facingOf(v vec, plus float32) facing {
	x, y, z := int(v.x*127), int(v.y*127), int(v.z*127)
	return facing{uint64(x<<48 + y<<32 + z<<16), int(plus*facingSteps) - midByte*(x+y+z)}
}

func (f facing) of(l lanes) int { return int(int16(int(l.odd*f.weights>>48) + f.bias)) }

// place is where a pixel sees the land, on the finest level.
type place struct{ x, z int }

// filter reads the texels round some places, bilinearly.
func (w *window) filter(level uint, places []place, into []lanes) {
	level = (level + placeBits - 8) & 63
	into = into[:len(places)]
	// A short loop has all of its reads on their way from memory at once, which the long one cannot.
	for i, p := range places {
		at := w.index(p.x>>level>>8, p.z>>level>>8)
		into[i] = lanes{uint64(w.texels[at]), uint64(w.texels[at+w.pitch])}
	}
	for i, p := range places {
		x, z := p.x>>level, p.z>>level
		at := w.index(x>>8, z>>8)
		right, down := uint64(uint8(x)), uint64(uint8(z))
		both := right * down >> 8
		t, share := into[i].even, whole-right-down+both
		even, odd := t&evenBytes*share, t>>8&evenBytes*share
		t, share = uint64(w.texels[at+1]), right-both
		even, odd = even+t&evenBytes*share, odd+t>>8&evenBytes*share
		t, share = into[i].odd, down-both
		even, odd = even+t&evenBytes*share, odd+t>>8&evenBytes*share
		t = uint64(w.texels[at+w.pitch+1])
		into[i] = lanes{(even + t&evenBytes*both) >> 8 & evenBytes, (odd + t>>8&evenBytes*both) >> 8 & evenBytes}
	}
}

// blend moves each of some lanes a share of the way to another, out of whole.
func blend(from, to []lanes, share uint64) {
	to = to[:len(from)]
	for i, l := range from {
		from[i] = lanes{(l.even*(whole-share) + to[i].even*share) >> 8 & evenBytes, (l.odd*(whole-share) + to[i].odd*share) >> 8 & evenBytes}
	}
}
