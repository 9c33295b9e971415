package catalogue

import "voxelstrike/fixed"

// VehicleID is an index into [Catalogue.Vehicles].
type VehicleID uint8

// A vehicle has one mount for each fire button.
const (
	Primary = iota
	Secondary
	MaxMounts
)

// Vehicle is a kind of unit. Exactly one of Helicopter, Jet and Tank is set,
// and says how it moves.
type Vehicle struct {
	Key   string `toml:"key"`
	Name  string `toml:"name"`
	Model string `toml:"model"`

	Health   Count                 `toml:"health" limits:"1 100000"`
	TopSpeed fixed.MetresPerSecond `toml:"top_speed_mps" limits:"1 600"`
	// Stance is the height of the origin when the vehicle rests on the ground.
	Stance      fixed.Metres `toml:"stance_m" limits:"0 20"`
	SpawnHeight fixed.Metres `toml:"spawn_height_m" limits:"0 1000"`
	// WreckLife is how long its wreck stays.
	WreckLife Ticks `toml:"wreck_s" limits:"0.02 3600"`
	// Blast is what it blows up with, and what its wreck falls from the sky with.
	Blast Blast `toml:"blast"`

	HitBoxes []Box   `toml:"hit_boxes"`
	Bumper   Bumper  `toml:"bumper"`
	Sight    Sight   `toml:"sight"`
	Turret   *Turret `toml:"turret"`
	Mounts   []Mount `toml:"mount"`

	Helicopter *Helicopter `toml:"helicopter"`
	Jet        *Jet        `toml:"jet"`
	Tank       *Tank       `toml:"tank"`

	// Radius is that of the sphere about the origin that holds the hit boxes.
	Radius fixed.Metres `toml:"-"`
}

// Flies reports whether the vehicle is an aircraft.
func (v *Vehicle) Flies() bool { return v.Tank == nil }

func (v Vehicle) key() string { return v.Key }

// Box is a box along the body's axes.
type Box struct {
	Min fixed.Vec3 `toml:"min"`
	Max fixed.Vec3 `toml:"max"`
}

// Bumper is the upright cylinder that structures stop. It rides over whatever is
// no more than Step above its underside.
type Bumper struct {
	Radius fixed.Metres `toml:"radius_m" limits:"1 20"`
	Height fixed.Metres `toml:"height_m" limits:"1 20"`
	Step   fixed.Metres `toml:"step_m" limits:"0.5 1"`
}

// Sight places the aiming ray. It passes through the point Height straight
// above the unit's origin; the camera sits on it, Chase behind that point.
type Sight struct {
	Height fixed.Metres `toml:"height_m" limits:"0.1 50"`
	Chase  fixed.Metres `toml:"chase_m" limits:"1 200"`
	// Range is how far the ray is cast, and where weapons converge if it meets nothing.
	Range fixed.Metres `toml:"range_m" limits:"100 10000"`
}

// Turret swivels the primary weapon. It yaws about Pivot and carries the
// Trunnion, about which the barrel pitches; both are given facing forward.
type Turret struct {
	Pivot    fixed.Vec3   `toml:"pivot"`
	Trunnion fixed.Vec3   `toml:"trunnion"`
	Barrel   fixed.Metres `toml:"barrel_m" limits:"0.1 30"`
	MinPitch Degrees      `toml:"min_pitch_deg" limits:"-90 0"`
	MaxPitch Degrees      `toml:"max_pitch_deg" limits:"0 90"`
	SlewRate Degrees      `toml:"slew_deg_per_s" limits:"1 3600"`
}

// Mount is a weapon on a vehicle. Unless it is the turret's, it fires from its
// Muzzles in turn, towards the aim but within Cone of the nose.
type Mount struct {
	WeaponKey string       `toml:"weapon"`
	Muzzles   []fixed.Vec3 `toml:"muzzles"`
	Cone      Degrees      `toml:"cone_deg" limits:"0 89"`

	Weapon WeaponID `toml:"-"`
}

// Airframe is what all aircraft have.
type Airframe struct {
	// LookAhead is how much flying time ahead the ground is watched, and
	// Clearance how far above it the aircraft keeps itself at speed.
	LookAhead fixed.Seconds `toml:"look_ahead_s" limits:"1 20"`
	Clearance fixed.Metres  `toml:"clearance_m" limits:"1 500"`
	// Flare is the time constant with which a descent levels off, and Reflex that
	// with which lost clearance is made up.
	Reflex fixed.Seconds `toml:"reflex_s" limits:"0.1 10"`
	Flare  fixed.Seconds `toml:"flare_s" limits:"0.1 10"`
	// Meeting the ground faster than SafeImpact does CrashDamage for each m/s over.
	SafeImpact  fixed.MetresPerSecond `toml:"safe_impact_mps" limits:"1 100"`
	CrashDamage Count                 `toml:"crash_damage_per_mps" limits:"0 1000"`
	// TurnResponse is how eagerly the nose follows the aim, up to TurnRate.
	TurnResponse fixed.PerSecond `toml:"turn_response_per_s" limits:"0.1 30"`
	TurnRate     Degrees         `toml:"turn_deg_per_s" limits:"1 720"`
	// TiltResponse is how eagerly the body takes up its lean or bank.
	TiltResponse fixed.PerSecond        `toml:"tilt_response_per_s" limits:"0.1 30"`
	Acceleration fixed.MetresPerSecond2 `toml:"acceleration_mps2" limits:"1 200"`
}

// Helicopter flies at the velocity that the controls ask for.
type Helicopter struct {
	Airframe
	BoostSpeed fixed.MetresPerSecond `toml:"boost_speed_mps" limits:"1 200"`
	// Sidestep is the share of full speed that it makes sideways and backward.
	Sidestep fixed.Num `toml:"sidestep_share" limits:"0.1 1"`
	// Response is how eagerly the horizontal velocity follows the controls, and
	// LiftResponse the vertical.
	Response     fixed.PerSecond `toml:"response_per_s" limits:"0.1 30"`
	LiftResponse fixed.PerSecond `toml:"lift_response_per_s" limits:"0.1 30"`
	// LiftSpeed is the climb and descent that the controls ask for; following
	// the ground may climb at up to MaxClimb.
	LiftSpeed fixed.MetresPerSecond `toml:"lift_speed_mps" limits:"1 100"`
	MaxClimb  fixed.MetresPerSecond `toml:"max_climb_mps" limits:"1 200"`
	// Skim is the least clearance that it keeps at speed when it is flown low on
	// purpose, and Treetops the least height that it keeps over a wood.
	Skim     fixed.Metres `toml:"skim_m" limits:"0.5 50"`
	Treetops fixed.Metres `toml:"treetops_m" limits:"0 100"`
	// MaxHeight is the most that it holds above the ground.
	MaxHeight fixed.Metres `toml:"max_height_m" limits:"10 10000"`
	// The body leans by SurgeLean at full acceleration and CruiseLean at top speed.
	SurgeLean  Degrees `toml:"surge_lean_deg" limits:"0 45"`
	CruiseLean Degrees `toml:"cruise_lean_deg" limits:"0 30"`
}

// Jet flies where its nose points.
type Jet struct {
	Airframe
	// CruiseSpeed is its speed hands-off, and MinSpeed with the throttle back.
	CruiseSpeed fixed.MetresPerSecond `toml:"cruise_speed_mps" limits:"1 600"`
	MinSpeed    fixed.MetresPerSecond `toml:"min_speed_mps" limits:"1 600"`
	// MaxBank is its bank at the full rate of turn.
	MaxBank Degrees `toml:"max_bank_deg" limits:"0 90"`
	// MaxAltitude is the height above sea level at which it levels off.
	MaxAltitude fixed.Metres `toml:"max_altitude_m" limits:"3000 30000"`
}

// Tank drives on tracks, which span its first hit box.
type Tank struct {
	ReverseSpeed fixed.MetresPerSecond  `toml:"reverse_speed_mps" limits:"1 100"`
	Acceleration fixed.MetresPerSecond2 `toml:"acceleration_mps2" limits:"1 50"`
	TurnRate     Degrees                `toml:"turn_deg_per_s" limits:"1 360"`
	// A climb slows it in proportion, down to CrawlShare of its speed at CrawlSlope.
	CrawlSlope Degrees   `toml:"crawl_slope_deg" limits:"5 90"`
	CrawlShare fixed.Num `toml:"crawl_share" limits:"0 1"`
	// Ford is the deepest water that it drives into. In deeper, it floats at that draught.
	Ford fixed.Metres `toml:"ford_m" limits:"0.1 10"`
	Pace Pace         `toml:"pace"`
}

// Pace is the share of its top speed that a vehicle makes on each surface.
type Pace struct {
	Grass fixed.Num `toml:"grass" limits:"0.1 2"`
	Sand  fixed.Num `toml:"sand" limits:"0.1 2"`
	Rock  fixed.Num `toml:"rock" limits:"0.1 2"`
	Road  fixed.Num `toml:"road" limits:"0.1 2"`
	Snow  fixed.Num `toml:"snow" limits:"0.1 2"`
	Water fixed.Num `toml:"water" limits:"0.1 2"`
}
