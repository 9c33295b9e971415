package catalogue

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/ballistics"
	"voxelstrike/world"
)

// RunningGear is what a ground vehicle runs on.
type RunningGear string

// The kinds of running gear. Tracks turn on the spot; wheels steer, and only while they roll.
const (
	Tracks RunningGear = "tracks"
	Wheels RunningGear = "wheels"
)

// Ground drives on four sprung corners.
type Ground struct {
	Gear RunningGear `toml:"gear"`
	// The corners are Wheelbase apart along the hull and Gauge apart across it, and the centre of mass is
	// CentreHeight above their middle.
	Wheelbase    fixed.Metres `toml:"wheelbase_m" limits:"1 40"`
	Gauge        fixed.Metres `toml:"gauge_m" limits:"1 30"`
	CentreHeight fixed.Metres `toml:"centre_height_m" limits:"0.1 10"`
	// The hull bounces at SpringHz, and bottoms out Travel below where it rests.
	SpringHz     fixed.Num    `toml:"spring_hz" limits:"0.5 2.5"`
	DampingRatio fixed.Num    `toml:"damping_ratio" limits:"0.1 1"`
	Travel       fixed.Metres `toml:"travel_m" limits:"0.1 2"`

	ReverseSpeed fixed.MetresPerSecond  `toml:"reverse_speed_mps" limits:"1 100"`
	Acceleration fixed.MetresPerSecond2 `toml:"acceleration_mps2" limits:"1 50"`
	Braking      fixed.MetresPerSecond2 `toml:"braking_mps2" limits:"1 50"`
	// A dash multiplies speed and acceleration by DashShare, for DashTime.
	DashShare fixed.Num `toml:"dash_share" limits:"1 2"`
	DashTime  Ticks     `toml:"dash_s" limits:"0.5 60"`
	// TurnRate is the fastest that it turns, and TurnRadius the tightest that wheels do.
	TurnRate   Degrees      `toml:"turn_deg_per_s" limits:"1 360"`
	TurnRadius fixed.Metres `toml:"turn_radius_m" limits:"0 100"`
	// Climb is the steepest slope that it drives up, by when it has slowed to Crawl. It scrambles at that speed too.
	Climb Degrees               `toml:"climb_deg" limits:"10 60"`
	Crawl fixed.MetresPerSecond `toml:"crawl_mps" limits:"1 20"`
	// Pace is the share of its top speed that it makes, and Grip its coefficient of friction.
	Pace BySurface `toml:"pace"`
	Grip BySurface `toml:"grip"`

	Tracked bool `toml:"-"`
	// Arm reaches from the centre of mass to the right, down and back, as far as a corner.
	Arm fixed.Vec3 `toml:"-"`
	// Agility is mass over moment of inertia, about each axis.
	Agility fixed.Vec3 `toml:"-"`
	// A corner's spring accelerates the hull by Stiffness for each metre and by Damper for each m/s. The hull's
	// weight shortens it by Sag.
	Stiffness, Damper fixed.Num    `toml:"-"`
	Sag               fixed.Metres `toml:"-"`
	ClimbSine         fixed.Num    `toml:"-"`
	ClimbGrade        fixed.Num    `toml:"-"`
}

// BySurface is a factor for each surface.
type BySurface struct {
	Grass fixed.Num `toml:"grass" limits:"0.1 3"`
	Sand  fixed.Num `toml:"sand" limits:"0.1 3"`
	Rock  fixed.Num `toml:"rock" limits:"0.1 3"`
	Road  fixed.Num `toml:"road" limits:"0.1 3"`
	Snow  fixed.Num `toml:"snow" limits:"0.1 3"`
	Water fixed.Num `toml:"water" limits:"0.1 3"`
}

// On returns the factor for one surface.
func (b *BySurface) On(surface world.Surface) fixed.Num {
	return [...]fixed.Num{
		world.Grass: b.Grass, world.Sand: b.Sand, world.Rock: b.Rock, world.Road: b.Road, world.Snow: b.Snow, world.Water: b.Water,
	}[surface]
}

func (g *Ground) check(l *lint) {
	const corners = 4
	oneOf(l, &g.Gear, Tracks, Wheels)
	g.Tracked = g.Gear == Tracks
	demand(l, g.Tracked == (g.TurnRadius == 0), &g.TurnRadius, "wheels need it, and tracks have none")
	demand(l, g.Tracked || 2*g.TurnRadius >= g.Wheelbase, &g.TurnRadius, "must be at least half of wheelbase_m")
	demand(l, g.CentreHeight <= min(g.Gauge, g.Wheelbase)/2, &g.CentreHeight, "must be at most half of gauge_m and of wheelbase_m, or it topples")

	g.Arm = fixed.Vec3{X: g.Gauge / 2, Y: -g.CentreHeight, Z: g.Wheelbase / 2}
	// Each radius of gyration is the arm's reach, so the hull pitches and rolls at the rate at which it bounces, and a
	// push on one axle does not move the other.
	along, across := fixed.One.Div(g.Arm.Z.Mul(g.Arm.Z)), fixed.One.Div(g.Arm.X.Mul(g.Arm.X))
	g.Agility = fixed.Vec3{X: along, Y: along, Z: across}
	rate := g.SpringHz.Mul(fixed.Turn)
	g.Stiffness, g.Damper = rate.Mul(rate)/corners, 2*g.DampingRatio.Mul(rate)/corners
	g.Sag = ballistics.Gravity.Div(corners * g.Stiffness)
	sin, cos := fixed.SinCos(g.Climb.Radians())
	g.ClimbSine, g.ClimbGrade = sin, sin.Div(cos)
}
