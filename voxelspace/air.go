package voxelspace

import "voxelstrike/scene"

// This file is the twin of air.glsl. Clear air and haze thin exponentially with height, and mist with the height
// over its pool. What they take from a ray (Beer-Lambert) they make up with the colour of the sky that way.

const (
	clearRedPerM, clearGreenPerM, clearBluePerM = 7e-6, 14e-6, 30e-6

	hazeHeightM = 1400
	mistHeightM = 55
)

// veil is what the air does to a colour on its way to the eye.
type veil struct {
	glow    vec // light scattered in
	through vec // the share of what lies behind that gets through
}

func (v veil) over(colour vec) vec { return colour.times(v.through).plus(v.glow) }

// air is a frame's. Its methods only read, so every worker may call them.
type air struct {
	land *land

	zenith, low, horizon, sunwardLow, sunwardHorizon, aureole, mistlight vec
	sun, caster                                                          vec // the true sun, and what casts the shadows

	hazePerM, mistPerM float32
	eyeM, eyeOverPool  float32
	perViewM, aloft    float32 // for the melting of the far land, which a bare frame does not have
}

func (a *air) aim(f *scene.Frame) {
	from := f.Air()
	a.zenith, a.low, a.horizon = vecOf(from.Zenith), vecOf(from.Low), vecOf(from.Horizon)
	a.sunwardLow, a.sunwardHorizon = vecOf(from.SunwardLow), vecOf(from.SunwardHorizon)
	a.aureole, a.mistlight = vecOf(from.Aureole), vecOf(from.Mistlight)
	a.sun, a.caster = vecOf(f.Sky.Sun), vecOf(f.Daylight.Sun)
	a.hazePerM, a.mistPerM, a.eyeM = from.HazePerM, from.MistPerM, float32(f.Camera.Position.Y())
	a.eyeOverPool = a.overPool(vec{})
	a.perViewM, a.aloft = 1/max(a.land.viewM, 1), clamp(a.eyeM/4000, 0, 1)
	if f.Bare {
		a.perViewM = 0
	}
}

// henyeyGreenstein is 1 on average over all directions.
func henyeyGreenstein(cosine, g float32) float32 {
	square := 1 + g*g - 2*g*cosine
	return (1 - g*g) / (square * sqrt(square))
}

// meanDensity is along a straight path between two heights, given in scale heights.
func meanDensity(from, to float32) float32 {
	const rootOfE = 1.6487213
	if to < from {
		from, to = to, from
	}
	climb, thinning := to-from, 1-(to-from)*(0.5-(to-from)/6)
	if climb > 0.2 {
		thinning = (1 - decay(climb)) / climb
	}
	return rootOfE * decay(clamp(from+0.5, 0, decayReach)) * thinning
}

// clearSky is the colour of endless air along a unit vector, with no mist, cloud, sun or star in it.
func (a *air) clearSky(along vec) vec {
	const ln2 = 0.6931472
	rise := along.y
	if rise < 0 {
		rise *= 0.4
	}
	sunward := 0.5 + 0.5*(along.x*a.sun.x+along.z*a.sun.z)
	sunward *= sunward
	sunward *= sunward
	low := decay(4.2 * ln2 * abs(sqrt(rise*rise+4e-4)-0.02))
	colour := a.zenith.towards(a.low.towards(a.sunwardLow, sunward), low)
	colour = colour.towards(a.horizon.towards(a.sunwardHorizon, sunward), low*low*low)
	return colour.along(a.aureole, (0.0016+0.005*low)*henyeyGreenstein(along.dot(a.caster), 0.84))
}

// overPool is a point's height over the mist's level, in scale heights.
func (a *air) overPool(point vec) float32 {
	return (a.eyeM + point.y - a.land.poolAt(point.x, point.z)) * (1.0 / mistHeightM)
}

// to gives the air between the eye and a point.
func (a *air) to(point vec) veil {
	distanceM := point.length() + 1e-6
	along := point.scaled(1 / distanceM)
	return a.along(along, distanceM, a.clearSky(along))
}

// along is to for a caller that has the point's direction and distance, and the clear sky that way. The far part
// of the view melts into that sky, so that land comes into it unseen.
func (a *air) along(along vec, distanceM float32, sky vec) veil {
	point := along.scaled(distanceM)
	far := sqrt(point.x*point.x+point.z*point.z) * a.perViewM
	far = clamp((far*mix(far, 1, a.aloft)-0.05)*(1/0.95), 0, 1)
	return a.leaving(1-far*far*(3-2*far), along, distanceM, sky)
}

// leaving lets only a share through of what the air itself would.
func (a *air) leaving(share float32, along vec, distanceM float32, sky vec) veil {
	point := along.scaled(distanceM)
	haze := meanDensity(a.eyeM*(1.0/hazeHeightM), clamp(a.eyeM+point.y, 0, 1e9)*(1.0/hazeHeightM))
	clearM, hazy := distanceM*(0.4+0.6*haze), distanceM*a.hazePerM*haze
	through := vec{decay(clearM*clearRedPerM + hazy), decay(clearM*clearGreenPerM + hazy), decay(clearM*clearBluePerM + hazy)}
	through = through.scaled(share)
	v := veil{sky.minus(sky.times(through)), through}
	if most := a.mistPerM * distanceM; most > 4e-3 {
		unmisted := decay(most * meanDensity(a.eyeOverPool, a.overPool(point)))
		mist := a.mistlight.along(a.aureole, 0.04*henyeyGreenstein(along.dot(a.caster), 0.6))
		v = veil{v.glow.along(mist.times(through), 1-unmisted), through.scaled(unmisted)}
	}
	return v
}
