package catalogue

import "voxelstrike/fixed"

// Roam is the life that free roam puts round a player.
type Roam struct {
	// A town has a beacon within Signposted, gets its garrison within Peopled, and loses it beyond Deserted.
	Signposted fixed.Metres `toml:"signposted_m" limits:"100 20000"`
	Peopled    fixed.Metres `toml:"peopled_m" limits:"100 20000"`
	Deserted   fixed.Metres `toml:"deserted_m" limits:"100 50000"`
	// Grudge is how long a garrison fights after it was last harmed.
	Grudge Ticks `toml:"grudge_s" limits:"1 3600"`
	// WildKeys and WaterKeys are met on land and at sea, far from any town.
	WildKeys  []string `toml:"wilds"`
	WaterKeys []string `toml:"waters"`
	TownKeys  struct {
		Village  []string `toml:"village"`
		City     []string `toml:"city"`
		Airfield []string `toml:"airfield"`
		Harbour  []string `toml:"harbour"`
		Base     []string `toml:"base"`
	} `toml:"towns"`

	Wilds, Waters []VehicleID `toml:"-"`
	// Towns is in the order of the kinds of town.
	Towns [][]VehicleID `toml:"-"`
}

func (r *Roam) check(l *lint) {
	demand(l, r.Deserted > r.Peopled, &r.Deserted, "must be beyond peopled_m")
	r.Wilds, r.Waters = resolveVehicles(l, r.WildKeys), resolveVehicles(l, r.WaterKeys)
	for _, keys := range [][]string{r.TownKeys.Village, r.TownKeys.City, r.TownKeys.Airfield, r.TownKeys.Harbour, r.TownKeys.Base} {
		r.Towns = append(r.Towns, resolveVehicles(l, keys))
	}
}
