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
	// StandInKeys lists, after a vehicle, those that are tried in turn where the land does not suit it.
	StandInKeys [][]string `toml:"stand_ins"`
	// CarrierKey is the ship that a plane may start on.
	CarrierKey string `toml:"carrier"`

	Carrier  VehicleID `toml:"-"`
	standIns [][]VehicleID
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

// Muster is the waves that are sent against some classes, or against some vehicles whatever their class.
type Muster struct {
	Against     []Class  `toml:"against"`
	VehicleKeys []string `toml:"vehicles"`
	WingmanKeys []string `toml:"wingmen"`
	Waves       []Wave   `toml:"waves"`
	// Its units start between Nearest and Farthest from the player, and are brought back from beyond LeftBehind.
	Nearest    fixed.Metres `toml:"nearest_m" limits:"1 5000"`
	Farthest   fixed.Metres `toml:"farthest_m" limits:"1 5000"`
	LeftBehind fixed.Metres `toml:"left_behind_m" limits:"1 50000"`

	Wingmen  []VehicleID `toml:"-"`
	vehicles []VehicleID
}

// Wave is platoons that come one after another.
type Wave struct {
	Name string `toml:"name"`
	// Call announces it over the radio.
	Call        string     `toml:"call"`
	PlatoonKeys [][]string `toml:"platoons"`
	// Boss, unless it is zero, makes one of the first unit of its last platoon, with that share of its health.
	Boss fixed.Num `toml:"boss_share" limits:"0 1"`

	Platoons [][]VehicleID `toml:"-"`
}

// Against returns the index of the muster for a vehicle.
func (p *Platoon) Against(vehicle VehicleID, class Class) int {
	if i := slices.IndexFunc(p.Musters, func(m Muster) bool { return slices.Contains(m.vehicles, vehicle) }); i >= 0 {
		return i
	}
	return p.againstClass(class)
}

func (p *Platoon) againstClass(class Class) int {
	return slices.IndexFunc(p.Musters, func(m Muster) bool { return slices.Contains(m.Against, class) })
}

// StandIns returns what may take a vehicle's place, the best first.
func (p *Platoon) StandIns(vehicle VehicleID) []VehicleID {
	for _, list := range p.standIns {
		if list[0] == vehicle {
			return list[1:]
		}
	}
	return nil
}

// Sends reports whether a vehicle is in any platoon.
func (p *Platoon) Sends(vehicle VehicleID) bool {
	has := func(w Wave) bool { return slices.Contains(slices.Concat(w.Platoons...), vehicle) }
	return slices.ContainsFunc(p.Musters, func(m Muster) bool { return slices.ContainsFunc(m.Waves, has) })
}

func (p *Platoon) check(l *lint) {
	p.Carrier = VehicleID(resolve(l, &p.CarrierKey, l.catalogue.Vehicles, "vehicle"))
	for class := range Infantry + 1 {
		demand(l, p.againstClass(class) >= 0, &p.Musters, "none is against the class "+class.String())
	}
	for i := range p.Musters {
		demand(l, len(p.Musters[i].Waves) == len(p.Musters[0].Waves), &p.Musters[i].Waves, "must be as many as the first muster's")
	}
	for i, keys := range p.StandInKeys {
		demand(l, len(keys) > 1, &p.StandInKeys[i], "give a vehicle and its stand-ins")
		p.standIns = append(p.standIns, resolveVehicles(l, keys))
	}
}

func (m *Muster) check(l *lint) {
	demand(l, m.Farthest > m.Nearest, &m.Farthest, "must be beyond nearest_m")
	demand(l, m.LeftBehind > m.Farthest, &m.LeftBehind, "must be beyond farthest_m")
	demand(l, len(m.Waves) > 1, &m.Waves, "give at least two")
	demand(l, len(m.WingmanKeys) <= MaxWingmen, &m.WingmanKeys, "give at most two")
	m.Wingmen, m.vehicles = resolveVehicles(l, m.WingmanKeys), resolveVehicles(l, m.VehicleKeys)
}

func (w *Wave) check(l *lint) {
	demand(l, len(w.PlatoonKeys) > 0, &w.PlatoonKeys, "is missing")
	for i, keys := range w.PlatoonKeys {
		demand(l, len(keys) > 0 && len(keys) <= MaxPlatoon, &w.PlatoonKeys[i], "give from one to eight vehicles")
		w.Platoons = append(w.Platoons, resolveVehicles(l, keys))
	}
}

func resolveVehicles(l *lint, keys []string) (ids []VehicleID) {
	for i := range keys {
		ids = append(ids, VehicleID(resolve(l, &keys[i], l.catalogue.Vehicles, "vehicle")))
	}
	return ids
}
