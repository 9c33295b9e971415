// Package catalogue holds the read-only definitions of vehicles, weapons and
// opponents. All balance lives in the files of the folder builtin.
//
// Points are in metres in body space: +X right, +Y up, -Z forward. A field's
// `limits` tag gives its lowest and highest value, in the file's own units.
package catalogue

import (
	"embed"
	"sync"

	"voxelstrike/fixed"
	"voxelstrike/fixed/exact"
)

//go:embed builtin/*.toml
var builtin embed.FS

// Builtin returns the game's catalogue, which callers must not change.
var Builtin = sync.OnceValue(func() *Catalogue {
	c, err := Load(builtin, "builtin")
	if err != nil {
		panic(err)
	}
	return c
})

var installed *Catalogue

// Install makes a catalogue the Current one. It belongs before any game is begun.
func Install(c *Catalogue) { installed = c }

// Current returns the catalogue that games are played with: the built-in one, with any of the player's mods.
func Current() *Catalogue {
	if installed != nil {
		return installed
	}
	return Builtin()
}

// With returns the built-in catalogue under a player's files.
func With(mods []exact.File) (*Catalogue, error) { return Load(builtin, "builtin", mods...) }

// Arsenal is the part of a catalogue that players may add to. A [VehicleID] or [WeaponID] indexes its slice.
type Arsenal struct {
	Vehicles []Vehicle `toml:"vehicle"`
	Weapons  []Weapon  `toml:"weapon"`
}

// Catalogue is every definition.
type Catalogue struct {
	Arsenal
	Driver   Driver   `toml:"driver"`
	Vision   Vision   `toml:"vision"`
	Platoon  Platoon  `toml:"platoon"`
	Roam     Roam     `toml:"roam"`
	Battle   Battle   `toml:"battle"`
	Conquest Conquest `toml:"conquest"`
	Ruin     Ruin     `toml:"ruin"`

	Difficulties Difficulties `toml:"difficulty"`
}

// Ruin is how the land and its structures break.
type Ruin struct {
	// Shallows is the deepest water through which a crater is dug.
	Shallows fixed.Metres `toml:"shallows_m" limits:"0 50"`
	// CrushShare of a structure's strength is the damage to a unit that it falls
	// on or from under.
	CrushShare fixed.Num `toml:"crush_share" limits:"0 10"`
	// Fuel is the blast of a fuel tank.
	Fuel Blast `toml:"fuel"`
}

// Battle is the line-up of a computer-against-computer battle.
type Battle struct {
	// RosterKeys repeats to fill each team.
	RosterKeys []string     `toml:"roster"`
	Spacing    fixed.Metres `toml:"spacing_m" limits:"10 500"`
	Gap        fixed.Metres `toml:"gap_m" limits:"10 5000"`

	Roster []VehicleID `toml:"-"`
}

func (c *Catalogue) check(l *lint) {
	unique(l, c.Vehicles, func(v *Vehicle) *string { return &v.Key })
	unique(l, c.Weapons, func(w *Weapon) *string { return &w.Key })
	for i := range c.Weapons {
		c.Weapons[i].ID = WeaponID(i)
	}
	battle := &c.Battle
	demand(l, len(battle.RosterKeys) > 0, &battle.RosterKeys, "is missing")
	battle.Roster = resolveVehicles(l, battle.RosterKeys)
}
