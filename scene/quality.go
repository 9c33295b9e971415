package scene

// Quality is how much work a picture is worth. Any of it may change between any two frames. It never changes the
// simulation, nor what a player can tell from the picture within FairM.
//
// The knobs that run from 0 to 1 are at a half in the balanced preset.
type Quality struct {
	Scale     float32 // of the picture that is rendered, to the one that is shown
	ViewM     float32 // where the land ends in haze; 0 for as far as it is held
	March     float32 // from 0 to 1: how finely rays follow far land, the land's shadows, and reflections
	Shadows   int     // cascades, from 0 to 3
	Clouds    float32 // from 0 to 1: their rays, and the steps along each
	Particles float32 // from 0 to 1: sparks, debris, rain, and how finely smoke is drawn
	Detail    float32 // from 0 to 1: of machines, trees, ground, waves and the edges of shadows
	Temporal  bool    // anti-aliasing draws on earlier frames
}

const (
	// FairM is beyond the longest lock of any weapon.
	FairM = 2600
	// LeastViewM is the shortest view. The haze that it ends in takes under a tenth of the light from FairM.
	LeastViewM = 12_000
)

// View is how far a frame shows land that is held out to some distance.
func (q Quality) View(heldM float32) float32 {
	if q.ViewM == 0 {
		return heldM
	}
	return min(max(q.ViewM, LeastViewM), heldM)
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

// Temporal reports whether a frame's anti-aliasing draws on earlier ones. A bare or an unseen frame has none.
func (f *Frame) Temporal() bool { return f.Quality.Temporal && !f.Bare && !f.Unseen }

// Preset names a Quality.
type Preset struct {
	Key string
	Quality
}

// Presets lists them from the cheapest.
func Presets() []Preset {
	return []Preset{
		{"low", Quality{Scale: 0.55, ViewM: LeastViewM, Shadows: 1}},
		{"balanced", Quality{Scale: 1, March: 0.5, Shadows: 3, Clouds: 0.5, Particles: 0.5, Detail: 0.5, Temporal: true}},
		{"high", Quality{Scale: 1, March: 0.75, Shadows: 3, Clouds: 0.75, Particles: 0.75, Detail: 0.75, Temporal: true}},
		{"ultra", Quality{Scale: 1, March: 1, Shadows: 3, Clouds: 1, Particles: 1, Detail: 1, Temporal: true}},
	}
}
