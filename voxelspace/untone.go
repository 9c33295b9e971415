package voxelspace

// lights is the light that each value of a pixel's channel stands for.
var lights = func() (table [256]float32) {
	var sums, counts [256]float32
	for i, tone := range tones {
		sums[tone] += (float32(i) + 0.5) / toneSteps
		counts[tone]++
	}
	for tone := 1; tone < len(table); tone++ {
		if table[tone] = table[tone-1]; counts[tone] > 0 {
			table[tone] = sums[tone] / counts[tone]
		}
	}
	return table
}()

// untoned undoes tonedSteps, and gives linear light.
func untoned(p pixel) vec { return vec{lights[uint8(p)], lights[uint8(p>>8)], lights[uint8(p>>16)]} }

// under lays premultiplied light over a pixel as the GPU does, before it is toned.
func (p pixel) under(light vec, alpha float32) pixel {
	const bright = 0.6 // less than this cannot be what makes a pixel bleach
	sum := light.along(untoned(p), clamp(1-alpha, 0, 1))
	if light.x < bright && light.z < bright {
		return tonedSteps(sum.scaled(toneSteps))
	}
	return toned(sum)
}
