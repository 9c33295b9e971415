package stage

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/scene"
)

// handoverDeg is the sun's elevation when the moon takes over the shadows. Neither sheds any light then.
const handoverDeg = -5

// windAloft is the clouds' speed over that of the wind at the ground.
const windAloft = 2.5

func (s *Stage) setSky(f *scene.Frame) {
	sec := s.ticks * tickSec
	f.Weather = s.Looks.Weather
	f.Weather.Mist = max(f.Weather.Mist, dawnMist(s.Looks.Hour, f.Weather))
	f.Sky, f.Daylight = skyAt(s.Looks.Hour, f.Weather)
	f.Sky.DriftM = mgl64.Vec2{float64(f.Weather.Wind.X()), float64(f.Weather.Wind.Z())}.Mul(windAloft * sec)
	f.Sky.Lightning = lightningAt(sec, f.Weather.Thunder, s.Looks.Flashes)
	f.Daylight.Skylight = f.Daylight.Skylight.Add(flashLight.Mul(f.Sky.Lightning.Flash))
}

// dawnMist gathers in the small hours of a calm night, and the morning burns it off.
func dawnMist(hour float64, w scene.Weather) float32 {
	return 0.25 * ease(1, 5, hour) * ease(9.5, 6.5, hour) * ease(8, 3, float64(w.Wind.Len()))
}

func skyAt(hour float64, w scene.Weather) (scene.Sky, scene.Daylight) {
	sun, moon := bodyAt(hour, sunDeclinationDeg), bodyAt(hour-moonLagHours, moonDeclinationDeg)
	sunDeg, stars := elevationDeg(sun), heavensAt(hour).Inverse()
	air := airAt(sunDeg)
	sky := scene.Sky{
		Sun: scene.Narrow(sun), Moon: scene.Narrow(moon), Over: air.dome,
		Stars: mgl32.Quat{W: float32(stars.W), V: scene.Narrow(stars.V)}, Starlight: ease(-4, -13, sunDeg),
	}
	day := scene.Daylight{Night: max(ease(3, -6, sunDeg), 0.6*ease(0.5, 1, float64(w.Gloom)))}
	if sunDeg > handoverDeg {
		const laterAloftDeg = 1.5
		day.Sun = scene.Narrow(raised(sun))
		day.Sunlight = sunlightAt(sunDeg).Mul(air.exposure * ease(-2.5, 1.5, sunDeg))
		sky.Cloudlight = sunlightAt(sunDeg + laterAloftDeg).Mul(air.exposure * ease(handoverDeg, 0.5, sunDeg))
	} else {
		day.Sun = scene.Narrow(raised(moon))
		day.Sunlight = rgb{0.24, 0.34, 0.56}.Mul(ease(handoverDeg, -10, sunDeg) * ease(-1, 8, elevationDeg(moon)))
		sky.Cloudlight = day.Sunlight.Mul(0.55)
	}
	closed := ease(0.5, 0.9, float64(w.Cover))
	sky.Over.Aureole = scene.Mix(day.Sunlight, sky.Cloudlight, 0.5)
	sky.Under = sky.Over.Towards(clouded(sky.Over, w.Gloom), closed)

	// A closed layer spreads out some of the sunlight that it stops.
	direct := day.Sunlight.Mul(day.Sun.Y())
	day.Skylight = skylightOf(sky.Under).Add(direct.Mul(0.3 * closed * (1 - 0.65*w.Gloom)))
	lit := day.Skylight.Add(direct.Mul(1 - closed))
	day.Groundlight = rgb{0.12 * lit[0], 0.12 * lit[1], 0.085 * lit[2]}
	return sky, day
}

// ease runs smoothly from 0 to 1 as x goes from one value to the other.
func ease(from, to, x float64) float32 {
	t := min(max((x-from)/(to-from), 0), 1)
	return float32(t * t * (3 - 2*t))
}
