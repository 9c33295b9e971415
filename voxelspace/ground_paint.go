package voxelspace

import "math"

// octaves chooses two scales of a noise, an octave apart, so that its texels stay some pixels wide at any distance.
// The coarser has a share out of whole.
func (g *ground) octaves(texelM float32) (finer uint, share int) {
	const mantissaBits, exponentBias = 23, 127
	bits := math.Float32bits(clamp(texelM*g.land.windows[0].perMX, 256, 1<<40))
	return uint(bits>>mantissaBits - exponentBias), int(bits >> (mantissaBits - 8) & (whole - 1))
}

// paint lights a run's texels, and lays the air over them.
func (g *ground) paint(r *run) {
	all, some := ^uint64(0), uint64(0)
	for _, t := range r.texels {
		all, some = all&t.even, some|t.even
	}
	const awash = midByte << 48
	if all&awash == 0 {
		g.paintLand(r)
		if g.light.night > 0 && g.grainGain > 0 {
			g.paintStreets(r)
		}
	}
	if some&awash != 0 {
		g.water.paint(r, g)
	}
}

func (g *ground) paintLand(r *run) {
	const leastRoughness = 10
	gain, perPx := r.air.through.scaled(g.wet*toneSteps/(albedoSteps*facingSteps)), 1/float32(len(r.texels))
	sunlight, glow := g.light.sunlight.times(gain), r.air.glow.scaled(toneSteps)
	ambient, ambientPerPx := r.first.ambient.times(gain), r.last.ambient.minus(r.first.ambient).times(gain).scaled(perPx)
	sun, sunPerPx := r.first.sun, (r.last.sun-r.first.sun)*perPx
	octave, coarser := g.octaves(1.1 * r.pixelM)
	finer, coarse := octave&63, (octave+1)&63
	mottling := g.grainGain * fall(-30, 90, r.pixelM) * (1.0 / (127 * 127 * whole))
	grain, toSun, toSky, places, colour := &g.patterns.grain, g.toSun, g.toSky, r.places[:len(r.texels)], r.colour[:len(r.texels)]
	for i, t := range r.texels {
		p := places[i]
		noise := grain.at(p.x>>finer, p.z>>finer)*(whole-coarser) + grain.at(p.x>>coarse, p.z>>coarse)*coarser
		mottle := 1 + float32(noise*max(t.coat(), leastRoughness))*mottling
		sun, ambient = sun+sunPerPx, ambient.plus(ambientPerPx)
		light := ambient.scaled(float32(toSky.of(t))*mottle).along(sunlight, float32(max(toSun.of(t), 0))*sun*mottle*mottle)
		light = t.albedo().times(light).plus(glow)
		colour[i] = pixelOf(tones[toneIndex(light.x)], tones[toneIndex(light.y)], tones[toneIndex(light.z)])
	}
}

// paintStreets lays pools of lamplight 32 m apart on a town's paving. From afar they run together.
func (g *ground) paintStreets(r *run) {
	const spacingBits, mean = placeBits + 5, 0.65
	sharp := fall(6, 16, r.pixelM)
	for i, t := range r.texels {
		if t.coat() >= -8 {
			continue
		}
		x, z := float32(int8(r.places[i].x>>(spacingBits-8)))/128, float32(int8(r.places[i].z>>(spacingBits-8)))/128
		pool := clamp(1-x*x-z*z, 0, 1)
		lit := g.light.night * float32(-t.coat()) / midByte * mix(mean, 0.1+2.2*pool*pool*pool, sharp)
		light := r.last.ambient.along(g.light.sunlight, r.last.sun*max(g.light.sun.y, 0))
		albedo := t.albedo().scaled(1.0 / albedoSteps)
		r.colour[i] = toned(r.air.over(albedo.times(light).along(vec{1, 0.5, 0.16}.times(albedo.plus(grey(0.08))), lit)))
	}
}
