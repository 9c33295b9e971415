package scene

import (
	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Daylight is what lights the world. Colours are linear, and the noon sun is about 3.
type Daylight struct {
	// Sun is a unit vector toward whatever casts the shadows, which at night is the moon.
	Sun                             mgl32.Vec3
	Sunlight, Skylight, Groundlight mgl32.Vec3 // Sunlight is before any cloud's shadow
	Night                           float32    // from 0 to 1; lamps come on with it
}

// Weather is the state of the air. Each amount is from 0 to 1.
type Weather struct {
	Wind       mgl32.Vec3 // m/s
	Rain, Snow float32

	Cover, HighCover  float32 // of the sky, by the layer of cloud and by the thin cloud far above it
	BaseM, ThicknessM float32 // of that layer
	Haze, Mist        float32
	Gloom             float32 // how much of the day's light and colour is lost under the layer
	Thunder           float32 // the chance that lightning strikes when it may
}

// Sky is what is seen overhead.
type Sky struct {
	Sun, Moon   mgl32.Vec3 // unit vectors, which may point under the horizon
	Stars       mgl32.Quat // turns a direction in the world into one among the stars
	Starlight   float32    // from 0 to 1
	Over, Under Dome       // the layer of cloud
	Cloudlight  mgl32.Vec3 // Daylight.Sunlight at the clouds' height, where the sun sets later
	DriftM      mgl64.Vec2 // how far east and south the wind has carried the clouds
	Lightning   Lightning
}

// Dome is the colour of endless air: overhead, low down and at the horizon, away from the sun and toward it.
type Dome struct {
	Zenith, Low, Horizon, SunwardLow, SunwardHorizon mgl32.Vec3
	Aureole                                          mgl32.Vec3 // round Daylight.Sun
}

// Towards goes a share of the way to another dome.
func (d Dome) Towards(to Dome, share float32) Dome {
	return Dome{
		Mix(d.Zenith, to.Zenith, share), Mix(d.Low, to.Low, share), Mix(d.Horizon, to.Horizon, share),
		Mix(d.SunwardLow, to.SunwardLow, share), Mix(d.SunwardHorizon, to.SunwardHorizon, share), Mix(d.Aureole, to.Aureole, share),
	}
}

// Mix goes a share of the way from one colour to another.
func Mix(from, to mgl32.Vec3, share float32) mgl32.Vec3 { return from.Add(to.Sub(from).Mul(share)) }

// LightningEveryM is how far apart, each way, a strike repeats. The one nearest the camera is drawn.
const LightningEveryM = 9000

// Lightning is a strike.
type Lightning struct {
	At    mgl64.Vec2 // east and south in the world
	Seed  uint32     // of its shape
	Bolt  float32    // the brightness of its channel, from 0 for none to 1
	Flash float32    // and of the light that it throws on the clouds
}
