package stage

import (
	"voxelstrike/scene"
	"voxelstrike/sim/weather"
)

// Looks is all that changes the picture and not the game.
type Looks struct {
	Hour    float64 // of the day, from 0 to 24
	Weather scene.Weather
	Flashes float32 // from 0 to 1: how bright lightning and blasts may make the whole picture

	Quality scene.Quality
	FovDeg  float64 // vertical, of the chase camera at rest
	Panini  float64 // from 0 to 1
	Shake   float32 // from 0 to 1: how hard blasts, hits and firing shake the camera
}

// UsualLooks is a fair afternoon, at the balanced preset.
func UsualLooks() Looks {
	return Looks{
		Flashes: 1, Quality: scene.Presets()[1].Quality, FovDeg: usualFovDeg, Shake: 1,
	}.Under(weather.UsualHour, weather.Usual)
}
