package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
)

type rgb = mgl32.Vec3

// air is how cloudless air looks with the sun at some elevation, to an eye that has got used to it.
type air struct {
	sunDeg   float64
	exposure float32 // of direct sunlight
	dome     scene.Dome
}

var airs = [...]air{
	{-15, 2, scene.Dome{
		Zenith: rgb{0.007, 0.013, 0.036}, Low: rgb{0.016, 0.030, 0.068}, Horizon: rgb{0.036, 0.056, 0.102},
		SunwardLow: rgb{0.016, 0.030, 0.068}, SunwardHorizon: rgb{0.036, 0.056, 0.102},
	}},
	{-8, 2, scene.Dome{
		Zenith: rgb{0.014, 0.028, 0.085}, Low: rgb{0.035, 0.060, 0.150}, Horizon: rgb{0.065, 0.080, 0.160},
		SunwardLow: rgb{0.075, 0.130, 0.260}, SunwardHorizon: rgb{0.46, 0.21, 0.15},
	}},
	{-3, 2, scene.Dome{
		Zenith: rgb{0.022, 0.070, 0.200}, Low: rgb{0.17, 0.16, 0.32}, Horizon: rgb{0.17, 0.17, 0.30},
		SunwardLow: rgb{0.22, 0.32, 0.40}, SunwardHorizon: rgb{1.20, 0.40, 0.14},
	}},
	{1.5, 1.7, scene.Dome{
		Zenith: rgb{0.035, 0.115, 0.310}, Low: rgb{0.22, 0.30, 0.48}, Horizon: rgb{0.43, 0.34, 0.44},
		SunwardLow: rgb{0.42, 0.50, 0.50}, SunwardHorizon: rgb{1.55, 0.60, 0.19},
	}},
	{8, 1.25, scene.Dome{
		Zenith: rgb{0.070, 0.180, 0.470}, Low: rgb{0.25, 0.42, 0.70}, Horizon: rgb{0.58, 0.57, 0.65},
		SunwardLow: rgb{0.38, 0.53, 0.66}, SunwardHorizon: rgb{1.35, 0.82, 0.38},
	}},
	{19, 1, scene.Dome{
		Zenith: rgb{0.070, 0.195, 0.560}, Low: rgb{0.21, 0.43, 0.84}, Horizon: rgb{0.56, 0.68, 0.87},
		SunwardLow: rgb{0.28, 0.49, 0.80}, SunwardHorizon: rgb{1.10, 0.92, 0.68},
	}},
	{45, 0.8, scene.Dome{
		Zenith: rgb{0.065, 0.195, 0.610}, Low: rgb{0.19, 0.42, 0.90}, Horizon: rgb{0.54, 0.71, 0.96},
		SunwardLow: rgb{0.25, 0.48, 0.92}, SunwardHorizon: rgb{0.70, 0.82, 1.00},
	}},
}

func airAt(sunDeg float64) air {
	at := airs[0]
	for i, next := range airs[1:] {
		share := float32(min(max((sunDeg-airs[i].sunDeg)/(next.sunDeg-airs[i].sunDeg), 0), 1))
		at.exposure += (next.exposure - at.exposure) * share
		at.dome = at.dome.Towards(next.dome, share)
	}
	return at
}

// sunlightAt is what gets through the air from an elevation, by the Beer-Lambert law and Kasten and
// Young's air mass.
func sunlightAt(deg float64) rgb {
	const inSpace = 4.2
	deg = max(deg, 0) + 1
	mass := 1 / (math.Sin(deg*math.Pi/180) + 0.50572*math.Pow(deg+6.07995, -1.6364))
	var light rgb
	for i, depth := range [...]float64{0.045, 0.112, 0.215} {
		light[i] = float32(inSpace * math.Exp(-depth*mass))
	}
	return light
}

// skylightOf is the light that a dome sheds on level ground. Its floor keeps a night's shadows readable.
func skylightOf(d scene.Dome) rgb {
	low, horizon := scene.Mix(d.Low, d.SunwardLow, 0.3), scene.Mix(d.Horizon, d.SunwardHorizon, 0.3)
	return d.Zenith.Mul(0.4).Add(low.Mul(0.4)).Add(horizon.Mul(0.16)).Add(rgb{0.045, 0.062, 0.105})
}

// clouded is a dome as it looks from under a closed layer of cloud. Gloom never makes a night too dark to fight in.
func clouded(d scene.Dome, gloom float32) scene.Dome {
	grey := func(colour rgb, gain float32) rgb {
		slate := scene.Mix(rgb{0.94, 1, 1.1}, rgb{0.8, 1, 1.27}, gloom).Mul(colour.Dot(rgb{0.3, 0.55, 0.15}))
		return scene.Mix(slate, colour, 0.18).Mul(gain * (1 - 0.68*gloom)).Add(rgb{0.03, 0.043, 0.07}.Mul(gain * gloom))
	}
	sunward := scene.Mix(d.Horizon, d.SunwardHorizon, 0.6)
	return scene.Dome{
		Zenith: grey(d.Horizon, 0.8), Low: grey(d.Horizon, 0.85), Horizon: grey(d.Horizon, 1),
		SunwardLow: grey(sunward, 0.85), SunwardHorizon: grey(sunward, 1.1), Aureole: d.Aureole.Mul(0.1 * (1 - gloom)),
	}
}
