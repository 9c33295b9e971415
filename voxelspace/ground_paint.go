package voxelspace

import "math"

// dab is the colour of a sample where the noise is at its lowest and at its highest, each as spread gives it.
type dab struct{ dark, bright uint64 }

// dabOf takes light that is counted in toneSteps.
func dabOf(dark, bright vec) dab {
	return dab{
		uint64(tones[toneIndex(dark.x)]) | uint64(tones[toneIndex(dark.z)])<<16 | uint64(tones[toneIndex(dark.y)])<<32 | 255<<48,
		uint64(tones[toneIndex(bright.x)]) | uint64(tones[toneIndex(bright.z)])<<16 | uint64(tones[toneIndex(bright.y)])<<32 | 255<<48,
	}
}

// paint lights a run's samples, lays the air over them, and fills the pixels between them.
func (g *ground) paint(b *brush, r *run) {
	const awash = midByte << 48
	all, some := ^uint64(0), uint64(0)
	for _, t := range b.texels[:r.samples] {
		all, some = all&t.even, some|t.even
	}
	if all&awash == 0 {
		g.dabLand(b, r)
	}
	if some&awash != 0 {
		g.water.dab(g, b, r)
	}
	if all&awash == 0 {
		g.mottle(b, r, &g.patterns.grain, 1.1*r.pixelM, place{})
	} else {
		g.mottle(b, r, &g.patterns.ripples, 0.65*r.pixelM, g.water.drift)
	}
}

func (g *ground) dabLand(b *brush, r *run) {
	const leastRoughness = 10
	gain := g.wet * toneSteps / (albedoSteps * facingSteps)
	sunlight, skylight := g.light.sunlight.scaled(gain), r.ambient.scaled(gain)
	glow, glowPerSample, through := r.air.glow.scaled(toneSteps), r.airPerSample.glow.scaled(toneSteps), r.air.through
	sun, mottling := r.sun, g.grainGain*fall(-30, 90, r.pixelM)*(1.0/127)
	lamplit := len(b.near) > 0 || g.streetlight > 0
	for i, t := range b.texels[:r.samples] {
		light := skylight.scaled(float32(g.toSky.of(t))).along(sunlight, float32(max(g.toSun.of(t), 0))*sun)
		light, sun = light.times(t.albedo()), sun+r.sunPerSample
		if lamplit {
			light = light.along(g.lamplightOn(b, r, i), toneSteps)
		}
		light = light.times(through)
		swing := float32(max(t.coat(), leastRoughness)) * mottling
		b.dabs[i] = dabOf(glow.along(light, 1/(1+2*swing)), glow.along(light, 1+1.3*swing))
		glow, through = glow.plus(glowPerSample), through.plus(r.airPerSample.through)
	}
}

// lamplightOn is what a sample gives back of the lamps near it. A town's paving has pools of light 32 m apart, which
// from afar run together.
func (g *ground) lamplightOn(b *brush, r *run, sample int) vec {
	const spacingBits, mean = placeBits + 5, 0.65
	t, p := b.texels[sample], b.places[sample]
	albedo := t.albedo().scaled(1.0 / albedoSteps)
	light := albedo.times(lampsOn(b.near, b.points[sample], t.normal()))
	if t.coat() >= 0 {
		return light
	}
	x, z := float32(int8(p.x>>(spacingBits-8)))/128, float32(int8(p.z>>(spacingBits-8)))/128
	pool := clamp(1-x*x-z*z, 0, 1)
	lit := g.streetlight * float32(-t.coat()) / midByte * mix(mean, 0.1+2.2*pool*pool*pool, fall(6, 16, r.pixelM))
	return light.along(vec{1, 0.5, 0.16}.times(albedo.plus(grey(0.08))), lit)
}

// mottle blends from dab to dab, and lets a noise choose between their dark and their bright. It mixes two scales of
// that, an octave apart, so that its texels stay about so wide at any distance.
func (g *ground) mottle(b *brush, r *run, pattern *noise, texelM float32, drift place) {
	const mantissaBits, exponentBias = 23, 127
	scale := math.Float32bits(clamp(texelM*g.land.windows[0].perMX, 256, 1<<40))
	octave, coarser := (scale>>mantissaBits-exponentBias-8)&63, int(scale>>(mantissaBits-8)&(whole-1))
	bits, colour := r.apartBits&7, r.colour
	for i := 0; len(colour) > 0; i++ {
		from, to, at, next := &b.dabs[i], &b.dabs[i+1], b.places[i], b.places[i+1]
		// Both coordinates move in one word, with 8 bits of fraction each.
		where := uint64(uint16((at.x+drift.x)>>octave>>1))<<1 | uint64(uint16((at.z+drift.z)>>octave>>1))<<33 + (1<<30 | 1<<62)
		perPx := uint64(int(int16((next.x-at.x)>>octave>>bits)) + int(int16((next.z-at.z)>>octave>>bits))<<32)
		count := min(1<<bits, len(colour))
		fillDabs(colour[:count], pattern, where, perPx, coarser, from, dab{(to.dark - from.dark) << (8 - bits), (to.bright - from.bright) << (8 - bits)})
		colour = colour[count:]
	}
}

func fillDabs(colour []pixel, pattern *noise, where, perPx uint64, coarser int, from *dab, step dab) {
	dark, bright := from.dark<<8, from.bright<<8
	for i := range colour {
		fine, coarse := int(pattern[where>>8&0xFF|where>>32&0xFF00]), int(pattern[where>>9&0xFF|where>>33&0xFF00])
		share, low := uint64(midByte+fine+(coarse-fine)*coarser>>8), dark>>8&evenBytes
		colour[i] = gathered(low<<8 + (bright>>8&evenBytes-low)*share)
		where, dark, bright = where+perPx, dark+step.dark, bright+step.bright
	}
}
