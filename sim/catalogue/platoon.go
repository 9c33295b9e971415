package catalogue

import (
	"slices"

	"voxelstrike/fixed"
)

// Platoon is the opposition in a first flight.
type Platoon struct {
	// Pause is the time between the end of one platoon and the next.
	Pause   Ticks    `toml:"pause_s" limits:"0.02 600"`
	Musters []Muster `toml:"muster"`
	// CarrierKey is the ship that a plane may start on.
	CarrierKey string `toml:"carrier"`

	Carrier VehicleID `toml:"-"`
}

// Muster is the platoons that are sent against some classes.
type Muster struct {
	Against []Class `toml:"against"`
	// WaveKeys lists each platoon's vehicles. After the last platoon comes the first again.
	WaveKeys [][]string `toml:"waves"`
	// Its units start between Nearest and Farthest from the player, and are withdrawn from beyond LeftBehind.
	Nearest    fixed.Metres `toml:"nearest_m" limits:"1 5000"`
	Farthest   fixed.Metres `toml:"farthest_m" limits:"1 5000"`
	LeftBehind fixed.Metres `toml:"left_behind_m" limits:"1 50000"`

	Waves [][]VehicleID `toml:"-"`
}

// Against returns the muster for a class.
func (p *Platoon) Against(class Class) *Muster {
	if i := slices.IndexFunc(p.Musters, func(m Muster) bool { return slices.Contains(m.Against, class) }); i >= 0 {
		return &p.Musters[i]
	}
	return nil
}

// Sends reports whether a vehicle is in any platoon.
func (p *Platoon) Sends(vehicle VehicleID) bool {
	return slices.ContainsFunc(p.Musters, func(m Muster) bool { return slices.Contains(slices.Concat(m.Waves...), vehicle) })
}

func (p *Platoon) check(l *lint) {
	p.Carrier = VehicleID(resolve(l, &p.CarrierKey, l.catalogue.Vehicles, "vehicle"))
	for class := range Infantry + 1 {
		demand(l, p.Against(class) != nil, &p.Musters, "none is against the class "+class.String())
	}
}

func (m *Muster) check(l *lint) {
	demand(l, m.Farthest > m.Nearest, &m.Farthest, "must be beyond nearest_m")
	demand(l, m.LeftBehind > m.Farthest, &m.LeftBehind, "must be beyond farthest_m")
	demand(l, len(m.WaveKeys) > 0, &m.WaveKeys, "is missing")
	for _, keys := range m.WaveKeys {
		m.Waves = append(m.Waves, resolveVehicles(l, keys))
	}
}

func resolveVehicles(l *lint, keys []string) (ids []VehicleID) {
	for i := range keys {
		ids = append(ids, VehicleID(resolve(l, &keys[i], l.catalogue.Vehicles, "vehicle")))
	}
	return ids
}
