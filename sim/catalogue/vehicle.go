package catalogue

import (
	"fmt"
	"slices"
	"strings"

	"voxelstrike/fixed"
	"voxelstrike/fixed/exact"
)

// VehicleID is an index into [Catalogue.Vehicles].
type VehicleID uint8

// Vehicle is a kind of unit. Exactly one of the tables of the classes is set,
// and says how it moves.
type Vehicle struct {
	Entry
	Model string `toml:"model"`
	// Reason is why to choose it. One that has an Answer, which is how to beat it, is a kind of enemy.
	Reason string `toml:"reason" limits:"optional" inherit:"no"`
	Answer string `toml:"answer" limits:"optional" inherit:"no"`
	// EnemyOnly keeps players out of it.
	EnemyOnly bool `toml:"enemy_only"`

	Health     Count                 `toml:"health" limits:"1 100000"`
	TopSpeed   fixed.MetresPerSecond `toml:"top_speed_mps" limits:"0 600"`
	MassTonnes fixed.Num             `toml:"mass_t" limits:"0.01 200000"`
	// Meeting anything faster than SafeImpact does CrashDamage for each m/s over.
	SafeImpact  fixed.MetresPerSecond `toml:"safe_impact_mps" limits:"1 100"`
	CrashDamage Count                 `toml:"crash_damage_per_mps" limits:"0 1000"`
	// Ford is the deepest water that it goes into overland, and MaxGrade the steepest rise over run that the
	// computer takes it on by choice.
	Ford     fixed.Metres `toml:"ford_m" limits:"0 20"`
	MaxGrade fixed.Num    `toml:"max_grade" limits:"0 2"`
	// Stance is the height of the origin when the vehicle rests on the ground.
	Stance      fixed.Metres `toml:"stance_m" limits:"0 20"`
	SpawnHeight fixed.Metres `toml:"spawn_height_m" limits:"0 1000"`
	// Stealth is the share that it takes off the distance from which it is seen, except just after it fires.
	Stealth fixed.Num `toml:"stealth_share" limits:"0 0.9"`
	// WreckLife is how long its wreck stays.
	WreckLife Ticks `toml:"wreck_s" limits:"0.02 3600"`
	// Blast is what it blows up with, and what its wreck falls from the sky with.
	Blast Blast `toml:"blast"`

	Armour   Armour  `toml:"armour"`
	HitBoxes []Box   `toml:"hit_boxes"`
	Bumper   Bumper  `toml:"bumper"`
	Sight    Sight   `toml:"sight"`
	Mounts   []Mount `toml:"mount"`

	Helicopter  *Helicopter  `toml:"helicopter"`
	Plane       *Plane       `toml:"plane"`
	Ground      *Ground      `toml:"ground"`
	Ship        *Ship        `toml:"ship"`
	Robot       *Robot       `toml:"robot"`
	Soldier     *Soldier     `toml:"soldier"`
	Emplacement *Emplacement `toml:"emplacement"`

	Deck   *Deck   `toml:"deck"`
	Shield *Shield `toml:"shield"`

	Class Class `toml:"-"`
	// Folded says that it is only the other form of the robot that it Unfolds into. Nobody starts in one.
	Folded  bool      `toml:"-"`
	Unfolds VehicleID `toml:"-"`
	// AntiAir says that it carries a seeker of aircraft.
	AntiAir bool `toml:"-"`
	// Radius is that of the sphere about the origin that holds the hit boxes and the shield.
	Radius fixed.Metres `toml:"-"`
	// Middle is the height over the origin that the computer aims at, and Eye that at which a unit sees and is seen.
	Middle, Eye fixed.Metres `toml:"-"`
	// Matches is indexed by the other's VehicleID, and Reach is the longest of theirs. Siege is against a place.
	Matches []Match      `toml:"-"`
	Siege   Match        `toml:"-"`
	Reach   fixed.Metres `toml:"-"`
}

// Flies reports whether the vehicle is an aircraft.
func (v *Vehicle) Flies() bool { return v.Class == Helicopters || v.Class == Planes }

// ImpactDamage returns the health that meeting something at a speed costs.
func (v *Vehicle) ImpactDamage(speed fixed.MetresPerSecond) int32 {
	return int32((max(speed-v.SafeImpact, 0) * fixed.Num(v.CrashDamage)).Floor())
}

// Bumper is the upright cylinder that structures stop. It rides over whatever is
// no more than Step above its underside.
type Bumper struct {
	Radius fixed.Metres `toml:"radius_m" limits:"0.4 20"`
	Height fixed.Metres `toml:"height_m" limits:"1 30"`
	Step   fixed.Metres `toml:"step_m" limits:"0.5 10"`
}

// Sight places the aiming ray. It passes through the point Height straight
// above the unit's origin; the camera sits on it, Chase behind that point.
type Sight struct {
	Height fixed.Metres `toml:"height_m" limits:"0.1 200"`
	Chase  fixed.Metres `toml:"chase_m" limits:"1 600"`
	// Cockpit is the pilot's eye, from which the ray starts in the cockpit and the gunsight.
	Cockpit fixed.Vec3 `toml:"cockpit"`
	// Range is how far the ray is cast, and where weapons converge if it meets nothing.
	Range fixed.Metres `toml:"range_m" limits:"100 10000"`
}

// Class is a way of moving.
type Class uint8

// The classes.
const (
	Helicopters Class = iota
	Planes
	GroundVehicles
	Ships
	Robots
	Infantry
	Emplacements
)

var classNames = []string{"helicopter", "plane", "ground", "ship", "robot", "soldier", "emplacement"}

func (c Class) String() string { return classNames[c] }

// UnmarshalText reads a name as String gives it.
func (c *Class) UnmarshalText(text []byte) error {
	found := slices.Index(classNames, string(text))
	if *c = Class(max(found, 0)); found < 0 {
		return fmt.Errorf("%q is not a class; choose from %s", text, strings.Join(classNames, ", "))
	}
	return nil
}

// classTables says, for each class, whether the vehicle has its table.
func (v *Vehicle) classTables() []bool {
	return []bool{v.Helicopter != nil, v.Plane != nil, v.Ground != nil, v.Ship != nil, v.Robot != nil, v.Soldier != nil, v.Emplacement != nil}
}

// checkMod holds a player's vehicle to the models of its class, and an override to what the game expects of it.
func (v *Vehicle) checkMod(l *lint) {
	modelled := false
	for i := range l.written {
		if stock := &l.written[i]; !stock.Modded() {
			kin := slices.Equal(stock.classTables(), v.classTables())
			modelled = modelled || kin && stock.Model == v.Model
			demand(l, kin || stock.Key != v.Key, v, "cannot change the class of a built-in vehicle; give it a key of its own")
			demand(l, stock.Key != v.Key || stock.EnemyOnly || !v.EnemyOnly, &v.EnemyOnly, "cannot take a built-in vehicle from players; give it a key of its own")
		}
	}
	demand(l, modelled, &v.Model, "must be the key of a built-in vehicle of the class "+v.Class.String())
}

// check tests the rules between a vehicle's fields, and works out what follows from them.
func (v *Vehicle) check(l *lint) {
	demand(l, exactlyOne(v.classTables()...), v, "needs exactly one of the tables helicopter, plane, ground, ship, robot, soldier and emplacement")
	v.Class = Class(max(slices.Index(v.classTables(), true), 0))
	exact.Line(&l.Lint, &v.Reason, longestRemark)
	exact.Line(&l.Lint, &v.Answer, longestRemark)
	if v.Modded() {
		v.checkMod(l)
	}
	demand(l, len(v.HitBoxes) > 0, &v.HitBoxes, "is missing")
	demand(l, len(v.Mounts) > 0, &v.Mounts, "give from one to six")
	for _, box := range v.HitBoxes {
		v.Radius = max(v.Radius, fixed.Vec3{X: max(-box.Min.X, box.Max.X), Y: max(-box.Min.Y, box.Max.Y), Z: max(-box.Min.Z, box.Max.Z)}.Length())
	}
}
