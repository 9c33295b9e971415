package scene

import "github.com/go-gl/mathgl/mgl32"

// Water is the state of the sea, the lakes and the rivers. Its zero value is a flat calm.
type Water struct {
	Trains, Meanders Waves // as package world describes them
	AmplitudesM      mgl32.Vec3
	Disturbances     []Disturbance
}

// Waves are three plane waves.
type Waves struct {
	EastRadPerM, SouthRadPerM mgl32.Vec3
	PhaseRad                  mgl32.Vec3 // under the camera
}

// Stir is a kind of Disturbance.
type Stir uint32

// The kinds.
const (
	// Splash is rings that spread from a patch of foam.
	Splash Stir = iota
	// Wake is one mark of a chain that something leaves as it moves, a mark every WakeMarkSec. Together
	// they are a V of waves round a track of foam.
	Wake
	// Downwash is the ruffled ring under a rotor. It lasts for one frame.
	Downwash
)

// The limits of disturbances.
const (
	MaxDisturbances = 256
	WakeMarkSec     = 0.5
)

// Disturbance marks the water's surface. It changes the light on it and not its height.
type Disturbance struct {
	Position mgl32.Vec3 // where it began, on the water's mean level
	RadiusM  float32    // of what made it
	Velocity mgl32.Vec2 // east and south in m/s, of what left a Wake
	AgeSec   float32
	LifeSec  float32
	Strength float32 // from 0 to 1
	Kind     Stir
	_        [2]float32
}
