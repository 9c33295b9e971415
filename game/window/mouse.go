package window

import (
	"image"

	"voxelstrike/game/input"
)

// mouse turns the cursor's places, which are in window units, into the aim's motion or a menu's pointer.
type mouse struct {
	controls      *input.Controls
	units, pixels image.Point // the window's size in each
	x, y          float64     // where the cursor was last seen
	held          bool
	// jumping says that the next place is a new start and not the player's hand, as when capturing a cursor from
	// outside the window moves it in.
	jumping bool
}

// move ignores a cursor that is only put back where it was, which would take a menu's choice from the keys.
func (m *mouse) move(x, y float64) {
	dx, dy, jumped := x-m.x, y-m.y, m.jumping
	m.x, m.y, m.jumping = x, y, false
	switch {
	case m.held && !jumped:
		m.controls.Look(dx, dy)
	case dx != 0 || dy != 0:
		m.point()
	}
}

// point tells the menus where a free cursor is.
func (m *mouse) point() {
	if !m.held && m.units.X > 0 && m.units.Y > 0 {
		across, down := float64(m.pixels.X)/float64(m.units.X), float64(m.pixels.Y)/float64(m.units.Y)
		m.controls.Point(input.Pixel{X: float32(m.x * across), Y: float32(m.y * down)})
	}
}
