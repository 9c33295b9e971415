package catalogue

import "voxelstrike/fixed"

// Soldier goes on foot. The origin is at the hips, so all that is fixed to the body goes down with a kneel.
type Soldier struct {
	SprintShare  fixed.Num              `toml:"sprint_share" limits:"1 3"`
	WadeShare    fixed.Num              `toml:"wade_share" limits:"0.1 1"`
	Acceleration fixed.MetresPerSecond2 `toml:"acceleration_mps2" limits:"1 100"`
	TurnRate     Degrees                `toml:"turn_deg_per_s" limits:"30 3600"`
	// Climb is the fastest that a soldier gains height, however steep the ground.
	Climb fixed.MetresPerSecond `toml:"climb_mps" limits:"0.5 20"`
	// Kneel and Lie are the heights of the hips.
	Kneel fixed.Metres `toml:"kneel_m" limits:"0.1 20"`
	Lie   fixed.Metres `toml:"lie_m" limits:"0.05 20"`
	// A push of more than Footing throws a soldier, who then lies for Daze.
	Footing fixed.MetresPerSecond `toml:"footing_mps" limits:"1 20"`
	Daze    Ticks                 `toml:"daze_s" limits:"0.1 4"`
}

func (s *Soldier) check(l *lint) {
	const fastest = 20 * fixed.One
	demand(l, s.Kneel < l.vehicle.Stance, &s.Kneel, "must be less than stance_m")
	demand(l, s.Lie < s.Kneel, &s.Lie, "must be less than kneel_m")
	demand(l, l.vehicle.TopSpeed.Mul(s.SprintShare) <= fastest, &s.SprintShare, "makes a sprint faster than 20 m/s")
}
