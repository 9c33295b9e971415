package voxelspace

import "voxelstrike/scene"

// maxLamps is how many of a frame's lights shine, as on the GPU.
const maxLamps = 32

// lamp is a scene.Light.
type lamp struct {
	at, colour vec
	radiusM    float32
}

// light is what falls on things in a frame: the twin of light.glsl. Its methods only read, so every worker
// may call them.
type light struct {
	air      *air
	clouds   clouds
	shadowed bool // by the mountains

	sun                             vec // a unit vector toward it, or toward the moon at night
	sunlight, skylight, groundlight vec
	night                           float32
	lamps                           []lamp
}

func (l *light) aim(f *scene.Frame) {
	d := &f.Daylight
	l.sun, l.sunlight, l.skylight, l.groundlight = vecOf(d.Sun), vecOf(d.Sunlight), vecOf(d.Skylight), vecOf(d.Groundlight)
	l.clouds.aim(f)
	l.shadowed = f.Quality.Shadows > 0
	l.night, l.lamps = d.Night, l.lamps[:0]
	for _, from := range f.Lights[:min(len(f.Lights), maxLamps)] {
		l.lamps = append(l.lamps, lamp{vecOf(from.Position), vecOf(from.Colour), from.RadiusM})
	}
}

// sunAt is the share of the sun that mountains and clouds let through to a point. Once for each thing is enough.
func (l *light) sunAt(point vec) float32 {
	if !l.shadowed {
		return l.clouds.past(point)
	}
	return l.clouds.past(point) * l.air.land.pastLand(point.x, l.air.eyeM+point.y, point.z)
}

// on is what a matt white face gives back of the sky, the ground and a share of the sun.
func (l *light) on(normal vec, sun float32) vec {
	return l.skyOn(normal).along(l.sunlight, sun*clamp(normal.dot(l.sun), 0, 1))
}

// skyOn is brighter on the sun's side, which gives shaded slopes their form.
func (l *light) skyOn(normal vec) vec {
	return l.groundlight.towards(l.skylight, 0.5+0.5*normal.y).scaled(1 + 0.28*(normal.x*l.sun.x+normal.z*l.sun.z))
}

// lampsOn is what some of the lamps add to that.
func lampsOn(lamps []lamp, point, normal vec) (sum vec) {
	for i := range lamps {
		l := &lamps[i]
		to := l.at.minus(point)
		if square := to.dot(to); square < l.radiusM*l.radiusM {
			distanceM := sqrt(square) + 1e-6
			near := 1 - distanceM/l.radiusM
			sum = sum.along(l.colour, near*near*near*clamp(0.25+0.75*normal.dot(to)/distanceM, 0, 1))
		}
	}
	return sum
}

// surroundings is roughly what a mirror shows: hazy land, a bright horizon, then the sky.
func (l *light) surroundings(along vec) vec {
	a := l.air
	sunward := max(along.x*a.sun.x+along.z*a.sun.z, 0)
	horizon := a.horizon.towards(a.sunwardHorizon, sunward*sunward).scaled(1.1)
	if along.y > 0 {
		return l.skylight.towards(horizon, 1/(1+3*along.y))
	}
	return l.groundlight.scaled(1.3).towards(horizon, 1/(1-7*along.y))
}
