package voxelspace

import "sync"

// The thermal view is as in heat.comp and thermal.comp. All that is solid is replaced by its heat, in red alone; smoke
// and fire are laid over that as usual; and then heat is what red has well over blue.

// glowing is the pixel of a machine that is so hot, from 0 to about 1.3. It alone is not opaque, until warm has seen it.
func glowing(heat float32) pixel { return tonedSteps(vec{x: heat * toneSteps}) & 0xFF }

func luma(light vec) float32 { return light.dot(vec{0.25, 0.65, 0.1}) }

// warm replaces the light of some rows with their heat. Over the light that falls on it, the land looks the same by night
// as by day.
func warm(v *view, l *light, top, bottom int) {
	const warmestLand, warmestSky, coolingM = 0.42, 0.1, 4000
	perLight := 1 / (luma(l.skylight.along(l.sunlight, 0.1+0.9*abs(l.sun.y))) + 1e-6)
	rows, nearness := v.colour[top*v.width:bottom*v.width], v.nearness[top*v.width:bottom*v.width]
	for i, p := range rows {
		if p < opaque {
			rows[i] = p | opaque
			continue
		}
		paleness, near := luma(untoned(p))*perLight, nearness[i]*coolingM
		heat := warmestSky * paleness / (paleness + 0.4)
		if near > 0 {
			heat = warmestLand * paleness * (0.55 + near) / ((paleness + 0.09) * (1 + near))
		}
		rows[i] = pixelOf(tones[toneIndex(heat*toneSteps)], 0, 0)
	}
}

// heatColours is indexed by a pixel's blue and then its red.
var heatColours = sync.OnceValue(func() *[1 << 16]pixel {
	cold, cool, warm, hot := vec{0.008, 0.012, 0.022}, vec{0.85, 1.15, 1.4}, vec{0.9, 0.42, 0.1}, vec{2.9, 2.4, 1.6}
	var table [1 << 16]pixel
	for i := range table {
		red, blue := lights[uint8(i)], lights[i>>8]
		heat := max(red-1.8*blue, 0) + 0.3*blue/(blue+0.4) + 0.5*max(blue-1.5, 0)
		table[i] = toned(cold.along(cool, heat*heat).towards(warm, smoothstep(0.42, 0.62, heat)).towards(hot, smoothstep(0.58, 1.15, heat)))
	}
	return &table
})

func showHeat(v *view, top, bottom int) {
	rows, colours := v.colour[top*v.width:bottom*v.width], heatColours()
	for i, p := range rows {
		rows[i] = colours[p>>8&0xFF00|p&0xFF]
	}
}
