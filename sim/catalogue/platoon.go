package catalogue

import (
	"slices"

	"voxelstrike/fixed"
)

// The most units that a platoon has, and the most wingmen.
const (
	MaxPlatoon = 8
	MaxWingmen = 2
)

// Platoon is the rules of instant action, and its opposition.
type Platoon struct {
	Lives Count `toml:"lives" limits:"1 99"`
	// Pause is the time between waves, and Limit the longest that a wave may go without losing a unit.
	Pause Ticks `toml:"pause_s" limits:"0.02 600"`
	Limit Ticks `toml:"limit_s" limits:"10 3600"`
	// The enemy stays on patrol for Opening at the start of a game, and for Grace after a player's return.
	Opening Ticks `toml:"opening_s" limits:"0 600"`
	Grace   Ticks `toml:"grace_s" limits:"0 60"`
	// Patience is how long the enemy may go unharmed before those out of sight are brought back into it.
	Patience Ticks `toml:"patience_s" limits:"1 600"`
	// Salvage is the share of a player's health that each of their kills mends.
	Salvage fixed.Num `toml:"salvage_share" limits:"0 1"`
	Scoring Scoring   `toml:"scoring"`
	Musters []Muster  `toml:"muster"`
	// An enemy that a player's machine would need over Toughest of unbroken hits to destroy gives way to one of the
	// StandIns, as does one that the land does not suit.
	Toughest Ticks      `toml:"toughest_s" limits:"1 3600"`
	StandIns []StandIns `toml:"stand_ins"`
	// CarrierKey is the ship that a plane may start on.
	CarrierKey string `toml:"carrier"`

	Carrier VehicleID `toml:"-"`
}

// Scoring is the points of instant action.
type Scoring struct {
	// Kill is multiplied by the square root of the victim's full health.
	Kill Count `toml:"kill" limits:"0 1000"`
	// Each kill within Streak of the last raises the multiplier by one, up to Multiplier.
	Streak     Ticks `toml:"streak_s" limits:"0.02 600"`
	Multiplier Count `toml:"most_multiplier" limits:"1 100"`
	Wave       Count `toml:"wave" limits:"0 100000"`
	// Second is for each second by which a wave is beaten within Par, and Life for each that is left at the win.
	Second Count `toml:"second" limits:"0 1000"`
	Par    Ticks `toml:"par_s" limits:"0 3600"`
	Life   Count `toml:"life" limits:"0 100000"`
}

// StandIns is what is tried in turn in the place of any vehicle of a league.
type StandIns struct {
	League string   `toml:"league"`
	Keys   []string `toml:"vehicles"`

	Vehicles []VehicleID `toml:"-"`
}

// StandInsFor returns what may take a vehicle's place, the best first.
func (p *Platoon) StandInsFor(v *Vehicle) []VehicleID {
	for i := range p.StandIns {
		if p.StandIns[i].League == v.League() {
			return p.StandIns[i].Vehicles
		}
	}
	return nil
}

func (p *Platoon) check(l *lint) {
	p.Carrier = VehicleID(resolve(l, &p.CarrierKey, l.catalogue.Vehicles, "vehicle"))
	for _, league := range leagueKeys() {
		mustered := slices.ContainsFunc(p.Musters, func(m Muster) bool { return m.takesAll(league) })
		demand(l, mustered || league == enemyLeague, &p.Musters, "none is against the whole of the league "+league)
		demand(l, slices.ContainsFunc(p.StandIns, func(s StandIns) bool { return s.League == league }), &p.StandIns, "none is for the league "+league)
	}
	for i := range p.Musters {
		demand(l, len(p.Musters[i].Waves) == len(p.Musters[0].Waves), &p.Musters[i].Waves, "must be as many as the first muster's")
	}
}

func (s *StandIns) check(l *lint) { s.Vehicles = resolveVehicles(l, s.Keys) }

func resolveVehicles(l *lint, keys []string) (ids []VehicleID) {
	for i := range keys {
		ids = append(ids, VehicleID(resolve(l, &keys[i], l.catalogue.Vehicles, "vehicle")))
	}
	return ids
}
