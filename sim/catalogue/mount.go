package catalogue

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/pilot"
)

// MaxMounts is the most weapons that a vehicle has. Primary is the index of the one that its sight is for.
const MaxMounts, Primary = 6, 0

// Trigger names the button that fires a mount.
type Trigger string

var triggers = []Trigger{"primary", "secondary", "special", "defend"}

// Turret swivels a mount. It yaws about Pivot and carries the
// Trunnion, about which the barrel pitches; both are given facing forward.
type Turret struct {
	Pivot    fixed.Vec3   `toml:"pivot"`
	Trunnion fixed.Vec3   `toml:"trunnion"`
	Barrel   fixed.Metres `toml:"barrel_m" limits:"0.1 30"`
	MinPitch Degrees      `toml:"min_pitch_deg" limits:"-90 0"`
	MaxPitch Degrees      `toml:"max_pitch_deg" limits:"0 90"`
	SlewRate Degrees      `toml:"slew_deg_per_s" limits:"1 3600"`
}

// Mount is a weapon on a vehicle. Unless it has a Turret, it fires from its
// Muzzles in turn, towards the aim but within Cone of the nose.
type Mount struct {
	WeaponKey string       `toml:"weapon"`
	Trigger   Trigger      `toml:"trigger"`
	Turret    *Turret      `toml:"turret"`
	Muzzles   []fixed.Vec3 `toml:"muzzles"`
	Cone      Degrees      `toml:"cone_deg" limits:"0 89"`

	Weapon WeaponID      `toml:"-"`
	Button pilot.Buttons `toml:"-"`
}

func (m *Mount) check(l *lint) {
	m.Weapon = WeaponID(resolve(l, &m.WeaponKey, l.catalogue.Weapons, "weapon"))
	m.Button = pilot.FirePrimary << oneOf(l, &m.Trigger, triggers...)
	demand(l, exactlyOne(m.Turret != nil, len(m.Muzzles) > 0), &m.Muzzles, "a mount has either these or a turret")
}
