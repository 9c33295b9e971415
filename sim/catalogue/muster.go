package catalogue

import (
	"slices"
	"strings"

	"voxelstrike/fixed"
)

// Muster is the waves that are sent against the machines of some leagues, or against those of them that are frail, slow
// or armed in some way.
type Muster struct {
	Against []string `toml:"against"`
	// Each of these that is given narrows it: to the machines with no more health, no more speed, or that Kit.
	MostHealth Count                 `toml:"most_health" limits:"0 100000"`
	MostSpeed  fixed.MetresPerSecond `toml:"most_speed_mps" limits:"0 600"`
	With       Kit                   `toml:"with" limits:"optional"`

	WingmanKeys []string `toml:"wingmen"`
	Waves       []Wave   `toml:"waves"`
	// Its units start between Nearest and Farthest from the player, and are brought back from beyond LeftBehind.
	Nearest    fixed.Metres `toml:"nearest_m" limits:"1 5000"`
	Farthest   fixed.Metres `toml:"farthest_m" limits:"1 5000"`
	LeftBehind fixed.Metres `toml:"left_behind_m" limits:"1 50000"`

	Wingmen []VehicleID `toml:"-"`
}

// Wave is platoons that come one after another.
type Wave struct {
	Name string `toml:"name"`
	// Call announces it over the radio. A player whose machine has the Kit that it Needs hears Advice instead.
	Call        string     `toml:"call"`
	Advice      string     `toml:"advice" limits:"optional"`
	Needs       Kit        `toml:"needs" limits:"optional"`
	PlatoonKeys [][]string `toml:"platoons"`
	// Boss, unless it is zero, makes one of the first unit of its last platoon, with that share of its health.
	Boss fixed.Num `toml:"boss_share" limits:"0 1"`

	Platoons [][]VehicleID `toml:"-"`
	// trigger is the one that the Advice names, if it names any.
	trigger Trigger
}

// MusterFor returns the index of the first muster that is meant for a vehicle. Each that a player can have has one.
func (c *Catalogue) MusterFor(id VehicleID) int {
	v := &c.Vehicles[id]
	for i := range c.Platoon.Musters {
		m := &c.Platoon.Musters[i]
		if slices.Contains(m.Against, v.League()) && (m.MostHealth == 0 || v.Health <= m.MostHealth) &&
			(m.MostSpeed == 0 || v.TopSpeed <= m.MostSpeed) && (m.With == "" || c.has(v, m.With, "")) {
			return i
		}
	}
	return 0
}

// CallFor returns how a wave is announced to a player in a vehicle.
func (c *Catalogue) CallFor(w *Wave, id VehicleID) string {
	if w.Advice != "" && c.has(&c.Vehicles[id], w.Needs, w.trigger) {
		return w.Advice
	}
	return w.Call
}

// takesAll reports whether the muster is for every machine of a league.
func (m *Muster) takesAll(league string) bool {
	return slices.Contains(m.Against, league) && m.MostHealth == 0 && m.MostSpeed == 0 && m.With == ""
}

func (m *Muster) check(l *lint) {
	demand(l, len(m.Against) > 0, &m.Against, "is missing")
	for i := range m.Against {
		oneOf(l, &m.Against[i], leagueKeys()...)
	}
	oneOf(l, &m.With, kits...)
	demand(l, m.Farthest > m.Nearest, &m.Farthest, "must be beyond nearest_m")
	demand(l, m.LeftBehind > m.Farthest, &m.LeftBehind, "must be beyond farthest_m")
	demand(l, len(m.Waves) > 1, &m.Waves, "give at least two")
	demand(l, len(m.WingmanKeys) <= MaxWingmen, &m.WingmanKeys, "give at most two")
	m.Wingmen = resolveVehicles(l, m.WingmanKeys)
}

func (w *Wave) check(l *lint) {
	oneOf(l, &w.Needs, kits...)
	demand(l, (w.Advice == "") == (w.Needs == ""), &w.Needs, "goes with advice")
	for slot, trigger := range triggers {
		named := "{" + string(trigger) + "}"
		demand(l, slot == Primary || !strings.Contains(w.Call, named), &w.Call, "names a trigger that some machines lack; make it the advice")
		if strings.Contains(w.Advice, named) {
			w.trigger = trigger
		}
	}
	demand(l, len(w.PlatoonKeys) > 0, &w.PlatoonKeys, "is missing")
	for i, keys := range w.PlatoonKeys {
		demand(l, len(keys) > 0 && len(keys) <= MaxPlatoon, &w.PlatoonKeys[i], "give from one to eight vehicles")
		w.Platoons = append(w.Platoons, resolveVehicles(l, keys))
	}
}
