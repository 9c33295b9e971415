package catalogue

import (
	"slices"

	"voxelstrike/fixed"
)

// Conquest is the balance of the war for bases.
type Conquest struct {
	// Neighbours stand from Nearest to Farthest apart, where the land allows.
	Nearest  fixed.Metres `toml:"nearest_m" limits:"600 3000"`
	Farthest fixed.Metres `toml:"farthest_m" limits:"600 3000"`
	// A base's ground is all within Radius and under Ceiling. An enemy within Alarm stops its reinforcements.
	Radius  fixed.Metres `toml:"radius_m" limits:"50 300"`
	Ceiling fixed.Metres `toml:"ceiling_m" limits:"10 1000"`
	Alarm   fixed.Metres `toml:"alarm_m" limits:"50 1000"`
	// Capture is the time that a lead of one unit needs. A lead counts up to MostLead, and a player as PlayerWeight.
	Capture      Ticks `toml:"capture_s" limits:"1 600"`
	MostLead     Count `toml:"most_lead" limits:"1 20"`
	PlayerWeight Count `toml:"player_weight" limits:"1 10"`
	// A headquarters takes Citadel times as long. A new base opens the way to its neighbours after Securing.
	Citadel  Count `toml:"citadel" limits:"1 20"`
	Securing Ticks `toml:"securing_s" limits:"0 3600"`
	// A unit is serviced at a quiet base of its own, under ServiceSpeed.
	ServiceSpeed fixed.MetresPerSecond `toml:"service_speed_mps" limits:"1 600"`

	// Reserves is what an army starts with. In each Drain it loses one for each of the enemy's bases, and for a unit
	// that dies, LossRate times the square root of its health.
	Reserves Count     `toml:"reserves" limits:"1 100000"`
	Drain    Ticks     `toml:"drain_s" limits:"0.1 600"`
	LossRate fixed.Num `toml:"loss_rate" limits:"0 10"`

	// Strength is how many units an army keeps. One with no players has Handicap more for each step of difficulty,
	// and one more for each front that it has lost, up to MostStrength.
	Strength     Count `toml:"strength" limits:"4 64"`
	Handicap     Count `toml:"handicap" limits:"0 3"`
	MostStrength Count `toml:"most_strength" limits:"4 64"`
	// For each Offensive one army has Surge more, and the other half as many fewer. An army has Rally more for each
	// base that it has lost beyond the first.
	Offensive Ticks `toml:"offensive_s" limits:"10 3600"`
	Surge     Count `toml:"surge" limits:"0 32"`
	Rally     Count `toml:"rally" limits:"0 16"`
	// In each Muster an army raises Wave units, or two thirds of what it lacks if that is more.
	Muster Ticks `toml:"muster_s" limits:"1 600"`
	Wave   Count `toml:"wave" limits:"1 32"`
	// Garrison is how many soldiers stand in each base of the front line.
	Garrison Count `toml:"garrison" limits:"0 16"`
	// An army escalates once for each front that has been won, and each time that it has spent this share of its reserves.
	Escalation fixed.Num `toml:"escalation_share" limits:"0.01 1"`
	// A commander gives orders in each Council, and thinks of another target in each Patience.
	Council  Ticks `toml:"council_s" limits:"0.1 60"`
	Patience Ticks `toml:"patience_s" limits:"1 3600"`
	// A unit that has not fired for Idle is recalled, unless a player is within Witness of it.
	Idle    Ticks        `toml:"idle_s" limits:"10 3600"`
	Witness fixed.Metres `toml:"witness_m" limits:"0 5000"`

	// HeaviestOffered is the most health of a vehicle that a player may come back in.
	HeaviestOffered Count `toml:"heaviest_offered" limits:"1 100000"`
	Points          struct {
		Front   Count `toml:"front" limits:"0 10000"`
		Capture Count `toml:"capture" limits:"0 1000"`
		Kill    Count `toml:"kill" limits:"0 1000"`
		Loss    Count `toml:"loss" limits:"-1000 0"`
	} `toml:"points"`

	Rosters  Rosters  `toml:"rosters"`
	Branches []Branch `toml:"branch"`
}

// Rosters is what each kind of base raises.
type Rosters struct {
	Outpost  Roster `toml:"outpost"`
	Village  Roster `toml:"village"`
	City     Roster `toml:"city"`
	Base     Roster `toml:"base"`
	Airfield Roster `toml:"airfield"`
	Harbour  Roster `toml:"harbour"`
	// Headquarters sends its own to the front, Garrison stands in every base there, and Navy comes from any that has
	// deep water.
	Headquarters Roster `toml:"headquarters"`
	Garrison     Roster `toml:"garrison"`
	Navy         Roster `toml:"navy"`
}

// Roster is the vehicles that a base raises in turn, and the emplacements that it builds, one of each. Both are
// written as a list for each step of escalation, which adds to those before it.
type Roster struct {
	RaiseKeys [][]string `toml:"raises"`
	BuildKeys [][]string `toml:"builds"`

	Raises, Builds Ladder `toml:"-"`
}

// Ladder is all that there is to be had at each step of escalation.
type Ladder [Escalations + 1][]VehicleID

// Escalations is how often an army can turn to heavier machines.
const Escalations = 2

// Branch is how one class takes part in a war.
type Branch struct {
	Class Class `toml:"class"`
	// Most is how many of them an army keeps.
	Most Count `toml:"most" limits:"0 64"`
	// Approach is how far from the enemy a player comes back.
	Approach fixed.Metres `toml:"approach_m" limits:"50 5000"`
}

// Branch returns how a class that moves takes part.
func (c *Conquest) Branch(class Class) *Branch { return &c.Branches[class] }

func (c *Conquest) check(l *lint) {
	demand(l, c.Farthest > c.Nearest, &c.Farthest, "must be beyond nearest_m")
	demand(l, c.Alarm >= c.Radius, &c.Alarm, "must be at least radius_m")
	inOrder := slices.EqualFunc(c.Branches, classNames[:Emplacements], func(s Branch, name string) bool { return s.Class.String() == name })
	demand(l, inOrder, &c.Branches, "give one for each of helicopter, plane, ground, ship, robot and soldier, in that order")
}

func (r *Roster) check(l *lint) {
	demand(l, len(r.RaiseKeys) > 0 && len(r.RaiseKeys[0]) > 0, &r.RaiseKeys, "is missing")
	r.Raises, r.Builds = resolveLadder(l, &r.RaiseKeys), resolveLadder(l, &r.BuildKeys)
}

func resolveLadder(l *lint, keys *[][]string) (ladder Ladder) {
	demand(l, len(*keys) <= len(ladder), keys, "give at most three lists")
	var all []VehicleID
	for step := range ladder {
		if step < len(*keys) {
			all = append(all, resolveVehicles(l, (*keys)[step])...)
		}
		ladder[step] = all
	}
	return ladder
}
