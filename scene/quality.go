package scene

// Quality is how much work a picture is worth. It never changes the simulation.
type Quality struct {
	Scale    float32 // of the picture that is rendered, to the one that is shown
	Shadows  int     // cascades, from 0 to 3
	Detail   float32 // from 0 to 1: of trees, ground, clouds and smoke
	Temporal bool    // anti-aliasing draws on earlier frames
}

// LeastScale is the lowest render scale.
const LeastScale = 0.5

// Scale is the render scale of a frame. A bare one is never scaled.
func (f *Frame) Scale() float32 {
	if f.Bare {
		return 1
	}
	return f.Quality.Scale
}

// Temporal reports whether a frame's anti-aliasing draws on earlier ones. A bare frame has none.
func (f *Frame) Temporal() bool { return f.Quality.Temporal && !f.Bare }

// Preset names a Quality.
type Preset struct {
	Key string
	Quality
}

// Presets lists them from the cheapest.
func Presets() []Preset {
	return []Preset{
		{"low", Quality{Scale: 0.6, Shadows: 1, Detail: 0}},
		{"balanced", Quality{Scale: 1, Shadows: 3, Detail: 0.5, Temporal: true}},
		{"high", Quality{Scale: 1, Shadows: 3, Detail: 0.75, Temporal: true}},
		{"ultra", Quality{Scale: 1, Shadows: 3, Detail: 1, Temporal: true}},
	}
}
