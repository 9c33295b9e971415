package overlay

import "voxelstrike/scene"

// opaque is a pixel's alpha at its fullest.
const opaque = 0xFF << 24

// lanes is a colour with 16 bits for each channel, so that one multiplication scales all four.
type lanes uint64

const (
	laneBytes  lanes = 0x00FF_00FF_00FF_00FF
	laneHalves lanes = 0x0080_0080_0080_0080
)

func widen(pixel uint32) lanes { return (lanes(pixel) | lanes(pixel)<<24) & laneBytes }
func (l lanes) pixel() uint32  { return uint32(l | l>>24) }

// scaled multiplies by a share out of 255, and rounds to the nearest.
func (l lanes) scaled(share uint32) lanes {
	l = l*lanes(share) + laneHalves
	return (l + l>>8&laneBytes) >> 8 & laneBytes
}

// towards goes a share out of 256 of the way to another colour.
func (l lanes) towards(to lanes, share uint32) lanes {
	return (l*lanes(256-share) + to*lanes(share) + laneHalves) >> 8 & laneBytes
}

func pack(c scene.Colour) uint32 {
	return uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | uint32(c.A)<<24
}

// over lays premultiplied ink on a pixel.
func over(ink, under uint32) uint32 { return ink + widen(under).scaled(^ink>>24).pixel() }

func fill(pixels []uint32, ink uint32) {
	for i, under := range pixels {
		if under == 0 || ink >= opaque {
			pixels[i] = ink
		} else {
			pixels[i] = over(ink, under)
		}
	}
}

// tinted multiplies two colours.
func tinted(a, b uint32) (product uint32) {
	for shift := 0; shift < 32; shift += 8 {
		product |= ((a>>shift&0xFF)*(b>>shift&0xFF) + 127) / 255 << shift
	}
	return product
}

// whole rounds down to a number from 0 to the most. What is not a number gives 0.
func whole(v float32, most int) int {
	if v >= float32(most) {
		return most
	}
	if v > 0 {
		return int(v)
	}
	return 0
}
