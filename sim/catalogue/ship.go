package catalogue

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/ballistics"
)

// Ship is a hull and its engines. Its origin is amidships, on the waterline.
type Ship struct {
	// Length and Beam are those of the waterline.
	Length  fixed.Metres `toml:"length_m" limits:"4 400"`
	Beam    fixed.Metres `toml:"beam_m" limits:"1 80"`
	Draught fixed.Metres `toml:"draught_m" limits:"0.2 15"`
	// The water is felt on both sides at each of Stations along the hull.
	Stations Count `toml:"stations" limits:"2 16"`
	// The periods are those of its free swings, which die away at DampingRatio of the critical rate.
	HeavePeriod  fixed.Seconds `toml:"heave_period_s" limits:"0.8 30"`
	PitchPeriod  fixed.Seconds `toml:"pitch_period_s" limits:"0.8 30"`
	RollPeriod   fixed.Seconds `toml:"roll_period_s" limits:"0.8 30"`
	DampingRatio fixed.Num     `toml:"damping_ratio" limits:"0.05 1"`
	// GroupPitch is the trim that a long hull takes for each metre by which the waves forward are higher than those aft.
	GroupPitch Degrees `toml:"group_pitch_deg_per_m" limits:"0 3"`

	FlankSpeed   fixed.MetresPerSecond  `toml:"flank_speed_mps" limits:"1 100"`
	AsternSpeed  fixed.MetresPerSecond  `toml:"astern_speed_mps" limits:"1 50"`
	Acceleration fixed.MetresPerSecond2 `toml:"acceleration_mps2" limits:"0.2 30"`
	// Coasting is how quickly it loses way with the engines stopped.
	Coasting fixed.MetresPerSecond2 `toml:"coasting_mps2" limits:"0.1 30"`
	// TurnRate is that under full rudder with way on, and TurnResponse how quickly it is taken up.
	TurnRate     Degrees         `toml:"turn_deg_per_s" limits:"1 120"`
	TurnResponse fixed.PerSecond `toml:"turn_response_per_s" limits:"0.2 10"`
	// Grip is how quickly a sideways slip dies away.
	Grip fixed.PerSecond `toml:"grip_per_s" limits:"0.2 10"`
	// Bank is its lean into the hardest turn at top speed. A ship that heels outward has a negative one.
	Bank Degrees `toml:"bank_deg" limits:"-30 40"`
	// A planing hull rises by Lift at top speed, and its bow by Trim on the way there.
	Lift fixed.Metres `toml:"planing_lift_m" limits:"0 3"`
	Trim Degrees      `toml:"planing_trim_deg" limits:"0 15"`
	// Sinking is the time that its wreck takes to go under.
	Sinking Ticks `toml:"sinking_s" limits:"2 600"`

	// Floats are the points of the waterline at which the water bears it: port and starboard at each station.
	Floats []fixed.Vec3 `toml:"-"`
	// Heave, Pitch and Roll follow from the periods.
	Heave Swing `toml:"-"`
	Pitch Swing `toml:"-"`
	Roll  Swing `toml:"-"`
	// Sinkage is how far it must rise for the water to bear none of it.
	Sinkage fixed.Metres `toml:"-"`
	// Fenders fill its hit boxes, and are what structures stop. The tallest reaches AirDraught, and the widest HalfWidth.
	Fenders    []Fender     `toml:"-"`
	AirDraught fixed.Metres `toml:"-"`
	HalfWidth  fixed.Metres `toml:"-"`
}

// Swing is one of the ways in which a hull bobs.
type Swing struct {
	// Stiffness turns the sum over the floats of immersion times lever into an acceleration.
	Stiffness fixed.Num
	Damping   fixed.PerSecond
}

// Fender is an upright cylinder, given by the middle of its underside.
type Fender struct {
	At             fixed.Vec3
	Radius, Height fixed.Metres
}

func (s *Ship) check(l *lint) {
	demand(l, s.Beam < s.Length, &s.Beam, "must be less than length_m")
	demand(l, s.FlankSpeed >= l.vehicle.TopSpeed, &s.FlankSpeed, "must be at least top_speed_mps")
	var fore, athwart fixed.Num
	for station := range fixed.Num(s.Stations) {
		x, z := s.Beam*2/5, s.Length*(2*station+1)/fixed.Num(2*s.Stations)-s.Length/2
		s.Floats = append(s.Floats, fixed.Vec3{X: -x, Z: z}, fixed.Vec3{X: x, Z: z})
		fore, athwart = fore+2*z.Mul(z), athwart+2*x.Mul(x)
	}
	floats := fixed.Int(len(s.Floats))
	s.Heave, s.Pitch, s.Roll = s.swing(s.HeavePeriod, floats), s.swing(s.PitchPeriod, fore), s.swing(s.RollPeriod, athwart)
	s.Sinkage = ballistics.Gravity.Div(s.Heave.Stiffness.Mul(floats))
	for _, box := range l.vehicle.HitBoxes {
		s.fend(box)
	}
}

// swing is a damped harmonic oscillator, given the sum of the squares of the floats' levers.
func (s *Ship) swing(period fixed.Seconds, levers fixed.Num) Swing {
	frequency := fixed.Turn.Div(period)
	return Swing{Stiffness: frequency.Mul(frequency).Div(levers), Damping: 2 * frequency.Mul(s.DampingRatio)}
}

// fend fills a box with a row of fenders, fore and aft, that overlap by half.
func (s *Ship) fend(box Box) {
	const thinnest, most = fixed.Half, 24
	size := box.Max.Sub(box.Min)
	radius := max(size.X/2, thinnest)
	run := max(size.Z-2*radius, 0)
	gaps := fixed.Num(min(run.Div(radius).Floor()+1, most))
	for i := range gaps + min(run, 1) {
		at := fixed.Vec3{X: box.Min.X + size.X/2, Y: box.Min.Y, Z: box.Min.Z + (size.Z-run)/2 + run*i/gaps}
		s.Fenders = append(s.Fenders, Fender{At: at, Radius: radius, Height: size.Y})
	}
	s.AirDraught, s.HalfWidth = max(s.AirDraught, box.Max.Y), max(s.HalfWidth, -box.Min.X, box.Max.X)
}
