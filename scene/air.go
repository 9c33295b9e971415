package scene

import "github.com/go-gl/mathgl/mgl32"

// The share of light that the air stops, at its thickest.
const (
	hazePerM = 5e-4
	mistPerM = 3.6e-3
)

// Air is what a frame's sky and weather come to at the height of its camera.
type Air struct {
	Dome
	HazePerM  float32    // at sea level
	MistPerM  float32    // at the level up to which it pools
	Mistlight mgl32.Vec3 // the colour of thick mist, away from the sun
	Toplight  mgl32.Vec3 // the open sky's light on the clouds
}

// Air works that out. A bare frame has no mist.
func (f *Frame) Air() Air {
	w := &f.Weather
	over := mgl32.Clamp((float32(f.Camera.Position.Y())-w.BaseM)/max(0.7*w.ThicknessM, 1), 0, 1)
	dome := f.Sky.Under.Towards(f.Sky.Over, over)
	air := Air{
		Dome: dome, HazePerM: hazePerM * w.Haze, MistPerM: mistPerM * w.Mist,
		Mistlight: Mix(dome.Horizon, dome.Low, 0.3).Mul(0.8).Add(dome.Aureole.Mul(0.11)),
		Toplight:  Mix(f.Sky.Over.Low, f.Sky.Over.Horizon, 0.35),
	}
	if f.Bare {
		air.MistPerM = 0
	}
	return air
}
