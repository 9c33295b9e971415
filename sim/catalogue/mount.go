package catalogue

import (
	"cmp"
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/sim/pilot"
)

const (
	// MaxMounts is the most weapons that a vehicle has.
	MaxMounts = 6
	// Primary is the index of the one that its sight is for.
	Primary = 0
)

// Trigger names the button that fires a mount.
type Trigger string

var triggers = []Trigger{"primary", "secondary", "special", "defend"}

// Turret swivels a mount, and is stabilised: the hull may pitch and turn under it. It yaws about Pivot and carries
// the Trunnion, about which the barrel pitches. Both are given as if it faced forward, whatever its Rest.
type Turret struct {
	Pivot    fixed.Vec3 `toml:"pivot"`
	Trunnion fixed.Vec3 `toml:"trunnion"`
	// Barrel places the one muzzle of a mount that lists none, ahead of the trunnion.
	Barrel   fixed.Metres `toml:"barrel_m" limits:"0 30"`
	MinPitch Degrees      `toml:"min_pitch_deg" limits:"-90 0"`
	MaxPitch Degrees      `toml:"max_pitch_deg" limits:"0 90"`
	SlewRate Degrees      `toml:"slew_deg_per_s" limits:"1 3600"`
	// Rest is its bearing when idle, to the right of the nose. It turns Arc to either side of that, and holds its
	// fire until it bears. With no Arc it turns all round.
	Rest Degrees `toml:"rest_deg" limits:"-180 180"`
	Arc  Degrees `toml:"arc_deg" limits:"0 179"`
}

// Mount is a weapon on a vehicle. It has a Turret, or is coaxial with another mount's, or is fixed to the body.
type Mount struct {
	WeaponKey string  `toml:"weapon"`
	Trigger   Trigger `toml:"trigger"`
	Turret    *Turret `toml:"turret"`
	// Coaxial is the weapon of an earlier mount, on whose turret this one rides.
	Coaxial string `toml:"coaxial_with" limits:"optional"`
	// Muzzles are points of the body, with any turret facing forward and level. They fire in turn, or all at once
	// in a Salvo.
	Muzzles []fixed.Vec3 `toml:"muzzles"`
	Salvo   bool         `toml:"salvo"`
	// Yaw and Pitch point a fixed mount: right of the nose, and up. A vertical launcher has a Pitch of 90.
	Yaw   Degrees `toml:"yaw_deg" limits:"-180 180"`
	Pitch Degrees `toml:"pitch_deg" limits:"-90 90"`
	// Cone is how far a fixed or coaxial mount's shots may turn from the way that it points, towards the aim.
	Cone Degrees `toml:"cone_deg" limits:"0 89"`
	// LimbKey is the arm of a robot that holds it. A robot's muzzles are points of that forearm, or else of the chest.
	LimbKey string `toml:"limb" limits:"optional"`

	Limb   Limb          `toml:"-"`
	Weapon WeaponID      `toml:"-"`
	Button pilot.Buttons `toml:"-"`
	// Carrier is the index of the mount whose turret turns this one: its own if it has one, and NoCarrier if it is fixed.
	Carrier int `toml:"-"`
	// Axis is the way that a fixed mount points, in the body.
	Axis fixed.Vec3 `toml:"-"`
}

// NoCarrier is the Carrier of a mount that is fixed to the body.
const NoCarrier = -1

// coaxialCone lets a coaxial gun make up for a drop and a lead that differ from the main gun's.
const coaxialCone = Degrees(fixed.Pi / 45)

func (m *Mount) check(l *lint) {
	m.Weapon = WeaponID(resolve(l, &m.WeaponKey, l.catalogue.Weapons, "weapon"))
	weapon := &l.catalogue.Weapons[m.Weapon]
	demand(l, weapon.Key != m.WeaponKey || !weapon.Submunition, &m.WeaponKey, "is a submunition; mount the weapon that splits into it")
	m.Button = pilot.FirePrimary << oneOf(l, &m.Trigger, triggers...)
	m.Axis, m.Carrier = fixed.Direction(m.Yaw.Radians(), m.Pitch.Radians()), NoCarrier
	m.Limb = Limb(oneOf(l, &m.LimbKey, "", "left-arm", "right-arm"))
	slot := 0
	for &l.vehicle.Mounts[slot] != m {
		slot++
	}
	switch turret := m.Turret; {
	case turret != nil:
		demand(l, m.Coaxial == "", &m.Coaxial, "is for a mount with no turret of its own")
		m.Carrier = slot
		if len(m.Muzzles) == 0 && turret.Barrel > 0 {
			m.Muzzles = []fixed.Vec3{turret.Trunnion.Sub(fixed.Vec3{Z: turret.Barrel})}
		}
	case m.Coaxial != "":
		m.Carrier = slices.IndexFunc(l.vehicle.Mounts[:slot], func(other Mount) bool { return other.WeaponKey == m.Coaxial && other.Turret != nil })
		m.Cone = cmp.Or(m.Cone, coaxialCone)
		demand(l, m.Carrier != NoCarrier, &m.Coaxial, "must be the weapon of an earlier mount that has a turret")
	}
	demand(l, len(m.Muzzles) > 0, &m.Muzzles, "give from 1 to 64, or a turret with a barrel_m")
}
