package voxelspace

// lighting is the light and the air round one thing, which is small enough for all its faces to share them.
type lighting struct {
	light  *light
	veil   veil
	toward vec     // a unit vector from the eye
	sun    float32 // the share that reaches it
	lamps  []lamp  // those that do
}

// lightBall readies the lighting for what is in a ball.
func (l *lighting) lightBall(centre vec, radiusM float32) {
	l.veil, l.sun = l.light.air.to(centre), l.light.sunAt(centre)
	l.toward, l.lamps = centre.scaled(1/(centre.length()+1e-6)), l.lamps[:0]
	for _, each := range l.light.lamps {
		if to, reachM := each.at.minus(centre), each.radiusM+radiusM; to.dot(to) < reachM*reachM {
			l.lamps = append(l.lamps, each)
		}
	}
}

// matt is what white paint gives back. Sunlit ground and walls throw warm light into the shade.
func (l *lighting) matt(point, normal vec) vec {
	light := l.light.on(normal, l.sun).along(l.light.sunlight, 0.05*l.sun*(1-clamp(normal.y, 0, 1)))
	if len(l.lamps) > 0 {
		light = light.plus(lampsOn(l.lamps, point, normal))
	}
	return light
}

// sheen is the sky's reflection, after Schlick, and the sun's highlight, as in solid.glsl. A face has one colour, so the
// highlight is wider and fainter. It also gives what a mirror would show.
func (l *lighting) sheen(normal vec, gloss float32) (sheen, around vec) {
	cosine := l.toward.dot(normal)
	mirrored := l.toward.along(normal, -2*cosine)
	grazing, highlight := clamp(1+cosine, 0, 1), clamp(mirrored.dot(l.light.sun), 0, 1)
	grazing, highlight = grazing*grazing, highlight*highlight
	highlight *= highlight
	highlight *= highlight
	highlight *= mix(1, highlight*highlight, gloss)
	around = l.light.surroundings(mirrored)
	return around.scaled((0.1+gloss)*mix(0.03, 0.8, grazing*grazing)).along(l.light.sunlight, l.sun*highlight*(0.025+0.25*gloss*gloss)), around
}

// shown is what the eye gets of the light that leaves the thing.
func (l *lighting) shown(light vec) pixel { return toned(l.veil.over(light)) }

// linearOf is an sRGB colour, from 0 to 1, as light. The cubic is within 0.01 of a gamma of 2.2.
func linearOf(c vec) vec { return c.times(c).times(grey(0.76).along(c, 0.24)) }

func vecOfBytes(r, g, b uint8) vec { return vec{float32(r), float32(g), float32(b)}.scaled(1.0 / 255) }
