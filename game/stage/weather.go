package stage

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
)

// NamedWeather is one that a player can ask for.
type NamedWeather struct {
	Key string
	scene.Weather
}

// Weathers lists them, the usual one first.
func Weathers() []NamedWeather {
	return []NamedWeather{
		{"fair", scene.Weather{Wind: mgl32.Vec3{2.6, 0, -0.9}, Cover: 0.37, HighCover: 0.55, BaseM: 1400, ThicknessM: 1100, Haze: 0.1, Mist: 0.02}},
		{"clear", scene.Weather{Wind: mgl32.Vec3{1.5, 0, -0.5}, BaseM: 1400, ThicknessM: 1100, Haze: 0.05}},
		{"overcast", scene.Weather{Wind: mgl32.Vec3{4.5, 0, -1.5}, Cover: 0.9, HighCover: 0.4, BaseM: 1400, ThicknessM: 900, Haze: 0.18, Mist: 0.025, Gloom: 0.3}},
		{"mist", scene.Weather{Wind: mgl32.Vec3{0.8, 0, -0.3}, Cover: 0.15, HighCover: 0.7, BaseM: 1600, ThicknessM: 700, Haze: 0.22, Mist: 1}},
		{"rain", scene.Weather{Wind: mgl32.Vec3{6, 0, -2}, Rain: 0.5, Cover: 0.95, HighCover: 0.4, BaseM: 1200, ThicknessM: 1200, Haze: 0.38, Mist: 0.08, Gloom: 0.55}},
		{"snow", scene.Weather{Wind: mgl32.Vec3{3, 0, 2}, Snow: 1, Cover: 0.95, BaseM: 1300, ThicknessM: 900, Haze: 0.8, Mist: 0.07, Gloom: 0.2}},
		{"storm", scene.Weather{Wind: mgl32.Vec3{13, 0, -5}, Rain: 1, Cover: 1, HighCover: 0.6, BaseM: 1100, ThicknessM: 1700, Haze: 0.32, Mist: 0.04, Gloom: 0.9, Thunder: 0.7}},
	}
}
