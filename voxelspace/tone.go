package voxelspace

// pixel is a colour as it is shown, toned and encoded. From its lowest byte it holds red, green, blue and 255,
// which on a little-endian processor is the order of an image.RGBA.
type pixel uint32

const (
	opaque pixel = 0xFF << 24
	// whole is the share, in pixel arithmetic, that stands for 1.
	whole = 256
)

func pixelOf(r, g, b uint8) pixel { return pixel(r) | pixel(g)<<8 | pixel(b)<<16 | opaque }

// towards goes a share of the way to another colour, from 0 to whole.
func (p pixel) towards(to pixel, share uint32) pixel {
	const lanes = 0x00FF00FF
	s := pixel(share)
	redBlue := ((p&lanes)*(whole-s) + (to&lanes)*s) >> 8 & lanes
	green := ((p&0xFF00)*(whole-s) + (to&0xFF00)*s) >> 8 & 0xFF00
	return redBlue | green | opaque
}

const (
	exposure = 1.2
	// The table of tones has toneSteps for each unit of light.
	toneSteps = 2048
	toneCount = 8 * toneSteps
)

// curved is the S-curve of grade.glsl for one channel of exposed light.
func curved(light float32) float32 {
	toe := pow(light, 1.4)
	return toe / (toe + 0.5)
}

// encoded is close to a gamma of 2.2.
func encoded(linear float32) uint8 {
	root := sqrt(linear)
	return uint8(clamp(root*(1.14-0.14*root)*255+0.5, 0, 255))
}

// curves and tones are a channel of light after the S-curve, and after its encoding too.
var curves, tones = func() (curves [toneCount]float32, tones [toneCount]uint8) {
	for i := range tones {
		curves[i] = curved((float32(i) + 0.5) * exposure / toneSteps)
		tones[i] = encoded(curves[i])
	}
	return curves, tones
}()

func toneIndex(steps float32) uint { return min(uint(int(steps)), toneCount-1) }

// tonedSteps is toned for light that is counted in toneSteps and is not negative. It lets bright light bleach.
func tonedSteps(steps vec) pixel {
	return pixelOf(tones[toneIndex(steps.x)], tones[toneIndex(steps.y)], tones[toneIndex(steps.z)])
}

// toned turns linear light, which must not be negative, into what is shown, as grade.glsl does: bright light
// keeps part of its hue, and only the fiercest bleaches.
func toned(light vec) pixel {
	const huedFrom = 0.7
	if light.x <= huedFrom/exposure && light.y <= huedFrom/exposure && light.z <= huedFrom/exposure {
		return tonedSteps(light.scaled(toneSteps))
	}
	peak := max(light.x, light.y, light.z)
	steps := light.plus(grey(max(peak-3/exposure, 0) * 0.025)).scaled(toneSteps)
	c := vec{curves[toneIndex(steps.x)], curves[toneIndex(steps.y)], curves[toneIndex(steps.z)]}
	hued := light.scaled(max(c.x, c.y, c.z) / peak)
	c = c.towards(hued, 0.55*smoothstep(huedFrom, 3.5, peak*exposure)*fall(6, 40, peak*exposure))
	return pixelOf(encoded(c.x), encoded(c.y), encoded(c.z))
}
