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
		{"fair", scene.Weather{Wind: mgl32.Vec3{2.6, 0, -0.9}}},
		{"rain", scene.Weather{Wind: mgl32.Vec3{6, 0, -2}, Rain: 0.5}},
		{"snow", scene.Weather{Wind: mgl32.Vec3{3, 0, 2}, Snow: 1}},
		{"storm", scene.Weather{Wind: mgl32.Vec3{13, 0, -5}, Rain: 1}},
	}
}

func (s *Stage) setSky(f *scene.Frame) {
	f.Weather, f.Daylight = s.Looks.Weather, scene.Daylight{
		Sun:      mgl32.Vec3{-0.9, 0.36, 0.12}.Normalize(),
		Sunlight: mgl32.Vec3{3.5, 3.0, 2.35}, Skylight: mgl32.Vec3{0.30, 0.43, 0.68}, Groundlight: mgl32.Vec3{0.17, 0.17, 0.11},
	}
}
