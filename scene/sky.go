package scene

import "github.com/go-gl/mathgl/mgl32"

// Daylight is what lights the world. Colours are linear, and the noon sun is about 3.
type Daylight struct {
	// Sun is a unit vector toward whatever casts the shadows, which at night is the moon.
	Sun                             mgl32.Vec3
	Sunlight, Skylight, Groundlight mgl32.Vec3
	Night                           float32 // from 0 to 1; lamps come on with it
}

// Weather is the state of the air. Each amount is from 0 to 1.
type Weather struct {
	Wind       mgl32.Vec3 // m/s
	Rain, Snow float32
}
