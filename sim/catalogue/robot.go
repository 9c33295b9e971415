package catalogue

import (
	"slices"

	"voxelstrike/fixed"
)

// Robot walks on two legs. Its origin is between its hips, and its top speed is a run.
type Robot struct {
	WalkSpeed    fixed.MetresPerSecond  `toml:"walk_speed_mps" limits:"1 60"`
	Acceleration fixed.MetresPerSecond2 `toml:"acceleration_mps2" limits:"5 100"`
	// TurnRate is that of its legs. Its torso follows the aim at up to TwistRate.
	TurnRate  Degrees `toml:"turn_deg_per_s" limits:"10 720"`
	TwistRate Degrees `toml:"twist_deg_per_s" limits:"10 1440"`
	// Gravity is more than the world's, or so large a body would seem to float.
	Gravity fixed.MetresPerSecond2 `toml:"gravity_mps2" limits:"5 50"`

	Gait     Gait     `toml:"gait"`
	Jets     Jets     `toml:"jets"`
	Stomp    Stomp    `toml:"stomp"`
	Limbs    Limbs    `toml:"limbs"`
	Skeleton Skeleton `toml:"skeleton"`
	Fold     *Fold    `toml:"fold"`

	// SafeDrop is the longest fall that does it no harm.
	SafeDrop fixed.Metres `toml:"-"`
}

// Gait is how a robot steps.
type Gait struct {
	// Stride is how far the hips pass over a planted foot on the level. A lifted one is in the air for Swing, and
	// rises by Lift at a run.
	Stride fixed.Metres  `toml:"stride_m" limits:"1 20"`
	Swing  fixed.Seconds `toml:"swing_s" limits:"0.2 2"`
	Lift   fixed.Metres  `toml:"lift_m" limits:"0.1 10"`
	// It climbs nothing steeper than MaxGrade, a rise over run.
	MaxGrade fixed.Num `toml:"max_grade" limits:"0.5 3"`
	// These are shares of its speed: backward, in water to its hips, on one leg and on none.
	Backing  fixed.Num `toml:"backing" limits:"0.1 1"`
	Wading   fixed.Num `toml:"wading" limits:"0.1 1"`
	Hopping  fixed.Num `toml:"hopping" limits:"0 1"`
	Crawling fixed.Num `toml:"crawling" limits:"0 1"`
}

// Jets lift a robot that has leapt, for as long as Burn. They refill on the ground.
type Jets struct {
	Leap   fixed.MetresPerSecond  `toml:"leap_mps" limits:"5 60"`
	Thrust fixed.MetresPerSecond2 `toml:"thrust_mps2" limits:"5 100"`
	Burn   fixed.Seconds          `toml:"burn_s" limits:"0.1 30"`
	Refill fixed.Seconds          `toml:"refill_s" limits:"0.1 60"`
}

// Stomp is what a robot's weight does.
type Stomp struct {
	// Damage goes to each enemy within Radius of a footfall. A landing reaches farther.
	Damage Count        `toml:"damage" limits:"0 100000"`
	Radius fixed.Metres `toml:"radius_m" limits:"0.5 20"`
	// It walks through any structure whose strength is no more than Crush.
	Crush Count `toml:"crush_strength" limits:"0 100000"`
}

// Limbs is what it takes to shoot off an arm or a leg.
type Limbs struct {
	ArmHealth Count `toml:"arm_health" limits:"1 100000"`
	LegHealth Count `toml:"leg_health" limits:"1 100000"`
	// BodyShare of the damage to a limb is done to the robot as well.
	BodyShare fixed.Num `toml:"body_share" limits:"0 1"`
}

// Health returns the damage that takes a limb off.
func (l *Limbs) Health(limb Limb) int32 {
	if limb >= LeftLeg {
		return int32(l.LegHealth)
	}
	return int32(l.ArmHealth)
}

// Fold is a robot's change into another vehicle, which has the same health, sight and weapons.
type Fold struct {
	IntoKey string `toml:"into"`
	Time    Ticks  `toml:"time_s" limits:"0.2 4"`
	// Launch is the least speed at which it becomes an aircraft.
	Launch fixed.MetresPerSecond `toml:"launch_mps" limits:"0 300"`

	Into VehicleID `toml:"-"`
	Form *Vehicle  `toml:"-"`
}

func (r *Robot) check(l *lint) {
	v, s := l.vehicle, &r.Skeleton
	demand(l, r.WalkSpeed <= v.TopSpeed, &r.WalkSpeed, "must not be above top_speed_mps")
	demand(l, r.Jets.Thrust > r.Gravity, &r.Jets.Thrust, "must be more than gravity_mps2")
	demand(l, v.Stance < s.Leg() && v.Stance > s.Leg()*3/4, &v.Stance, "must be a little less than the length of a leg")
	demand(l, r.Gait.Stride < s.Leg(), &r.Gait.Stride, "must be less than the length of a leg")
	for i := range v.Mounts {
		demand(l, v.Mounts[i].Turret == nil, &v.Mounts[i], "cannot have a turret on a robot, whose torso turns")
	}
	r.SafeDrop = v.SafeImpact.Mul(v.SafeImpact).Div(2 * r.Gravity)
}

func (f *Fold) check(l *lint) {
	robot, vehicles := l.vehicle, l.catalogue.Vehicles
	f.Into = VehicleID(resolve(l, &f.IntoKey, vehicles, "vehicle"))
	f.Form = &vehicles[f.Into]
	form := f.Form
	demand(l, form.Ground != nil || form.Plane != nil, &f.IntoKey, "must be a ground vehicle or a plane")
	demand(l, !form.Folded, &f.IntoKey, "is already the form of another robot")
	demand(l, form.Health == robot.Health && form.Sight.Height == robot.Sight.Height && form.Sight.Chase == robot.Sight.Chase && form.Model == robot.Model, &f.IntoKey,
		"must have the robot's health, model, and sight's height_m and chase_m")
	alike := func(a, b Mount) bool {
		return a.WeaponKey == b.WeaponKey && a.LimbKey == b.LimbKey && len(a.Muzzles) == len(b.Muzzles)
	}
	demand(l, slices.EqualFunc(form.Mounts, robot.Mounts, alike), &f.IntoKey, "must have the robot's weapons in order, on the same limbs and with as many muzzles")
	demand(l, form.Plane == nil || f.Launch > form.Plane.StallSpeed, &f.Launch, "must be above the plane's stall_speed_mps")
	form.Folded, form.Unfolds = true, VehicleID(resolve(l, &robot.Key, vehicles, "vehicle"))
}
