package input

import "math"

// View is where the player looks from.
type View uint8

// The views, in the order in which their key goes through them.
const (
	Chase View = iota
	Cockpit
	Gunsight
	// Orbit gives the mouse to the camera, and leaves the aim where it was.
	Orbit
	views
)

// Zoom is how much the gunsight magnifies. The aim moves that much more slowly in it.
const Zoom = 4

// ViewNames lists the views' names, in order.
func ViewNames() []string { return []string{"chase", "cockpit", "gunsight", "orbit"} }

func (v View) String() string { return ViewNames()[v] }

// Inside reports whether the view is from the pilot's seat.
func (v View) Inside() bool { return v == Cockpit || v == Gunsight }

// Bearing is a direction. Yaw is 0 to the north and positive toward the east; positive pitch looks up.
type Bearing struct{ YawRad, PitchRad float64 }

// turned keeps the yaw within ±π, and the pitch within MaxPitchRad.
func (b Bearing) turned(by Bearing, times float64) Bearing {
	return Bearing{math.Remainder(b.YawRad+by.YawRad*times, 2*math.Pi), min(max(b.PitchRad+by.PitchRad*times, -MaxPitchRad), MaxPitchRad)}
}

// Gaze is where the player looks from, and which way.
type Gaze struct {
	View View
	Bearing
	// Averted says that the middle of the picture is not where the player aims: in the orbit, and in free look.
	Averted bool
}
