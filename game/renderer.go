package game

import (
	"image"

	"voxelstrike/scene"
	"voxelstrike/world"
)

// Renderer draws a scene.Frame over the land of a world.Windows. It belongs to one goroutine, and holds nothing that the
// game cannot do without, so another can take its place between any two frames.
type Renderer interface {
	// Ready does all of a frame's waiting, and gives the size of the next picture. A draw must follow any size but 0 x 0.
	Ready() (width, height int, err error)
	// Resize changes the size of an off-screen picture.
	Resize(width, height int) error
	// Draw takes up the land that is ready, and draws a frame.
	Draw(*scene.Frame) error
	// DrawOverlay is Draw for the frame's HUD alone, which must cover the whole picture.
	DrawOverlay(*scene.Frame) error
	// TakeLand takes up the land that is ready without drawing, and gives its bytes.
	TakeLand() (bytes int, err error)
	// ChangeLand turns to other windows of the same layout, and forgets every structure, bullet and particle.
	ChangeLand(*world.Windows)

	// Picture is a copy of the last frame drawn.
	Picture() (*image.RGBA, error)
	// Distances gives how far the ray of each pixel goes to the land in metres, or 0 for sky, row by row from the top.
	Distances() ([]float32, error)
	// SolidDistances is Distances with the machines, buildings and trees in front of the land.
	SolidDistances() ([]float32, error)

	// Stats is the cost of the last draw or TakeLand.
	Stats() scene.Cost
	// Timings are those of the latest frame that is finished, and last until the next Ready.
	Timings() []scene.Timing
	// LandBytes is the memory that the renderer's copy of the land takes.
	LandBytes() int

	Close()
}
