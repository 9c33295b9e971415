package scene

import "github.com/go-gl/mathgl/mgl32"

// The most beams and wells that a renderer takes from a frame.
const (
	MaxBeams = 32
	MaxWells = 8
)

// Beam is a line of light with a white core.
type Beam struct {
	From    mgl32.Vec3
	RadiusM float32 // of its core
	To      mgl32.Vec3
	_       float32
	Colour  mgl32.Vec3 // linear, of the glow round it
	_       float32
}

// Well is a black hole. It bends the light that passes it, and draws in the particles within its reach.
type Well struct {
	Position mgl32.Vec3
	HorizonM float32 // its Schwarzschild radius. Its shadow is 2.6 times that, and its disc 9 times
	// The pull on particles is PullMPS2 at CoreM, and falls to nothing at ReachM. Swirl is the share that is added sideways.
	PullMPS2, CoreM, ReachM, Swirl float32
	AgeSec                         float32
	Heat                           float32 // how brightly its disc glows; usually 1
	_                              [2]float32
}
