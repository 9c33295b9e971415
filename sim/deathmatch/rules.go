package deathmatch

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"voxelstrike/sim/catalogue"
)

// The most that rules may ask for.
const (
	MaxComputers = 128
	MaxKills     = 10_000
	MaxMinutes   = 24 * 60
)

// Rules is what a host chooses for a deathmatch. The zero Rules is a fight without end between players in any machine.
type Rules struct {
	// Computers is how many computer units each side keeps in the field.
	Computers int
	// A side wins with so many Kills, or by leading after so many Minutes. Zero is no limit.
	Kills, Minutes int
	Machines       Machines
}

// Usual is a short fight that is lively with one player or with many.
func Usual() Rules { return Rules{Computers: 4, Kills: 50, Minutes: 10, Machines: Mixed} }

// Machines says what a deathmatch is fought in. The zero Machines is Mixed.
type Machines string

// The choices of machines. Mixed is all but ships, which need an arena of their own.
const (
	Mixed       Machines = "mixed"
	Helicopters Machines = "helicopters"
	Planes      Machines = "planes"
	Ground      Machines = "ground"
	Robots      Machines = "robots"
	Infantry    Machines = "infantry"
	Ships       Machines = "ships"
)

// AllMachines lists the choices, the usual one first.
func AllMachines() []Machines {
	return []Machines{Mixed, Helicopters, Planes, Ground, Robots, Infantry, Ships}
}

// Check returns an error, in the player's words, for rules that cannot be played.
func (r Rules) Check() error {
	for _, limit := range [...]struct {
		what        string
		value, most int
	}{{"computer units a side", r.Computers, MaxComputers}, {"kills to win", r.Kills, MaxKills}, {"minutes", r.Minutes, MaxMinutes}} {
		if limit.value < 0 || limit.value > limit.most {
			return fmt.Errorf("a deathmatch cannot have %d %s; give from 0 to %d", limit.value, limit.what, limit.most)
		}
	}
	if !slices.Contains(AllMachines(), cmp.Or(r.Machines, Mixed)) {
		return fmt.Errorf("a deathmatch cannot be fought in %q; choose from %s", r.Machines, strings.Trim(fmt.Sprint(AllMachines()), "[]"))
	}
	return nil
}

// Offered lists the machines that players may choose: the same as in conquest, of the classes that the rules allow.
func (m Machines) Offered(c *catalogue.Catalogue) []catalogue.VehicleID {
	return slices.DeleteFunc(c.Startable(), func(id catalogue.VehicleID) bool {
		return !c.Conquest.Offers(&c.Vehicles[id]) || !m.allow(c.Vehicles[id].Class)
	})
}

func (m Machines) allow(class catalogue.Class) bool {
	only := [...]Machines{
		catalogue.Helicopters: Helicopters, catalogue.Planes: Planes, catalogue.GroundVehicles: Ground,
		catalogue.Ships: Ships, catalogue.Robots: Robots, catalogue.Infantry: Infantry,
	}
	return m == only[class] || cmp.Or(m, Mixed) == Mixed && class != catalogue.Ships
}
