package catalogue

import (
	"voxelstrike/fixed"
	"voxelstrike/fixed/exact"
	"voxelstrike/sim/ballistics"
)

// WeaponID is an index into [Catalogue.Weapons].
type WeaponID uint8

// Look is what a weapon sends, which decides how that moves and is drawn.
type Look string

// The looks. The first four are bullets, which fly by package ballistics alone.
const (
	Tracer  Look = "tracer"
	Rocket  Look = "rocket"
	Bomb    Look = "bomb"
	Flame   Look = "flame"
	Missile Look = "missile"
	Torpedo Look = "torpedo"
	Flare   Look = "flare"
	Mine    Look = "mine"
	Beam    Look = "beam"
	Well    Look = "well"
	Smoke   Look = "smoke"
	Fire    Look = "fire"
)

// Quarry is what a weapon is meant for.
type Quarry string

// The quarries. Soft is whatever has little or no armour, Sight is for what blinds, and Room for what drives away.
const (
	ForSoft       Quarry = "soft"
	ForArmour     Quarry = "armour"
	ForAircraft   Quarry = "aircraft"
	ForShips      Quarry = "ships"
	ForStructures Quarry = "structures"
	ForShields    Quarry = "shields"
	ForSight      Quarry = "sight"
	ForMissiles   Quarry = "missiles"
	ForFriends    Quarry = "friends"
	ForRadars     Quarry = "radars"
	ForRoom       Quarry = "room"
)

var quarries = []Quarry{"", ForSoft, ForArmour, ForAircraft, ForShips, ForStructures, ForShields, ForSight, ForMissiles, ForFriends, ForRadars, ForRoom}

// Weapon is a gun or a launcher and what it fires.
type Weapon struct {
	Entry
	// Use says how it is used.
	Use  string `toml:"use" limits:"optional" inherit:"no"`
	Look Look   `toml:"look"`

	// MeantFor is what it is best against.
	MeantFor Quarry `toml:"meant_for" limits:"optional"`
	// A Submunition is what another weapon splits into. No vehicle mounts it, and no list shows it.
	Submunition bool `toml:"submunition"`
	// ID is its own index.
	ID WeaponID `toml:"-"`

	// Interval is the time between pulls, each of which fires a Volley or else one shot. A Magazine of zero never
	// runs out; any other refills Reload after its latest shot.
	Interval Ticks `toml:"interval_s" limits:"0.02 60"`
	Volley   Count `toml:"volley" limits:"0 32"`
	Magazine Count `toml:"magazine" limits:"0 10000"`
	Reload   Ticks `toml:"reload_s" limits:"0 600"`
	Action

	MuzzleSpeed fixed.MetresPerSecond `toml:"muzzle_speed_mps" limits:"0 2000"`
	Drag        fixed.PerSecond       `toml:"drag_per_s" limits:"0 2"`
	Spread      Degrees               `toml:"spread_deg" limits:"0 45"`
	Lifetime    Ticks                 `toml:"lifetime_s" limits:"0 600"`
	// Recoil is the impulse that a shot gives its vehicle, in tonnes times m/s.
	Recoil fixed.Num `toml:"recoil_t_mps" limits:"0 10000"`
	// Lobbed makes it artillery, which fires over what is in the way with a smaller charge.
	Lobbed bool `toml:"lobbed"`
	// Engage is the farthest that the computer fires it. See [Weapon.Engagement].
	Engage fixed.Metres `toml:"engage_m" limits:"0 4000"`

	// Damage goes to the unit or structure that is hit, less what [Armour] takes. Penetration is the thickest plate
	// that it goes through, square on.
	Damage      Count `toml:"damage" limits:"0 100000"`
	Calibre     Count `toml:"calibre_mm" limits:"1 2000"`
	Penetration Count `toml:"penetration_mm" limits:"0 5000"`
	Blast
	Effects
	Course
	// DigsOneIn, if given, lets only every so many of a unit's shots dig a crater.
	DigsOneIn Count `toml:"digs_one_in" limits:"0 100"`

	// A missile and a torpedo have a Seeker, and each of the other looks that is no bullet has its own table.
	Seeker *Seeker  `toml:"seeker"`
	Decoy  *Decoy   `toml:"decoy"`
	Fuse   *Fuse    `toml:"fuse"`
	Ray    *Ray     `toml:"ray"`
	Field  *Gravity `toml:"field"`
	Screen *Screen  `toml:"screen"`

	// flight has one entry for each tick of a bullet's life.
	flight []ballistics.Moment
}

// Blast is an explosion.
type Blast struct {
	// BlastDamage goes to every unit and structure near it, falling linearly to
	// nothing at BlastRadius from their surface.
	BlastDamage  Count        `toml:"blast_damage" limits:"0 100000"`
	BlastRadius  fixed.Metres `toml:"blast_radius_m" limits:"0 200"`
	CraterRadius fixed.Metres `toml:"crater_radius_m" limits:"0 24"`
	CraterDepth  fixed.Metres `toml:"crater_depth_m" limits:"0 10"`
}

// LongestFlight is the longest lifetime of a bullet.
const LongestFlight = 60 * TicksPerSecond

// Ballistic reports whether the weapon fires bullets.
func (w *Weapon) Ballistic() bool {
	return w.Look == Tracer || w.Look == Rocket || w.Look == Bomb || w.Look == Flame
}

// Flight returns the state of a bullet at an age, held within its lifetime.
func (w *Weapon) Flight(age Ticks) ballistics.Moment { return w.flight[min(max(age, 0), w.Lifetime)] }

func (w *Weapon) check(l *lint) {
	const leastDrag = fixed.One / 64 // any less loses the digits of the ballistic formula
	exact.Line(&l.Lint, &w.Use, longestRemark)
	oneOf(l, &w.Look, Tracer, Rocket, Bomb, Flame, Fire, Missile, Torpedo, Flare, Mine, Beam, Well, Smoke)
	demand(l, w.Magazine == 0 || w.Reload > w.Interval, &w.Reload, "must be longer than interval_s")
	demand(l, w.BlastDamage == 0 || w.BlastRadius > 0, &w.BlastRadius, "is needed for blast_damage")
	demand(l, w.CraterRadius == 0 || w.CraterRadius >= fixed.Half, &w.CraterRadius, "must be 0, or at least 0.5")
	demand(l, !w.Lobbed || w.Ballistic(), &w.Lobbed, "is for tracers, rockets and bombs")
	demand(l, (w.Seeker != nil) == (w.Look == Missile || w.Look == Torpedo), &w.Seeker, "goes with the looks missile and torpedo")
	demand(l, (w.Decoy != nil) == (w.Look == Flare), &w.Decoy, "goes with the look flare")
	demand(l, (w.Fuse != nil) == (w.Look == Mine), &w.Fuse, "goes with the look mine")
	demand(l, (w.Ray != nil) == (w.Look == Beam), &w.Ray, "goes with the look beam")
	demand(l, (w.Field != nil) == (w.Look == Well), &w.Field, "goes with the look well")
	demand(l, (w.Screen != nil) == (w.Look == Smoke), &w.Screen, "goes with the look smoke")
	oneOf(l, &w.MeantFor, quarries...)
	w.checkAction(l)
	w.checkCourse(l)
	if w.Look == Beam {
		return
	}
	demand(l, w.MuzzleSpeed >= fixed.One, &w.MuzzleSpeed, "must be at least 1")
	demand(l, w.Drag >= leastDrag, &w.Drag, "must be at least 0.016")
	demand(l, w.Lifetime > 0, &w.Lifetime, "is missing")
	demand(l, w.Lifetime <= LongestFlight || !w.Ballistic(), &w.Lifetime, "must be at most 60 for a tracer, rocket, bomb or flame")
	for age := Ticks(0); age <= min(w.Lifetime, LongestFlight) && w.Ballistic(); age++ {
		w.flight = append(w.flight, ballistics.At(max(w.Drag, leastDrag), age.Seconds()))
	}
}
