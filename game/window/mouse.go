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

func (m *mouse) move(x, y float64) {
	switch {
	case m.held && !m.jumping:
		m.controls.Look(x-m.x, y-m.y)
	case !m.held && m.units.X > 0 && m.units.Y > 0:
		m.controls.Point(input.Pixel{
			X: float32(x * float64(m.pixels.X) / float64(m.units.X)), Y: float32(y * float64(m.pixels.Y) / float64(m.units.Y)),
		})
	}
	m.x, m.y, m.jumping = x, y, false
}
