// Package duel has the computer fight machines against each other, one on one, on open ground or water.
package duel

import (
	"cmp"
	"fmt"
	"sync"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/tactics"
	"voxelstrike/world"
	"voxelstrike/world/worldtest"
)

// Bouts is how many a duel has: one from each of the openings.
const Bouts = len(openings)

// openings are the metres between two tanks or helicopters at the start. Planes and ships start twice as far apart.
var openings = [...]int{160, 420, 900}

// A bout that runs for longest goes to whoever has kept clearly more of their health.
const (
	longest = 75 * sim.TicksPerSecond
	clearly = fixed.One / 20
)

var sea = worldtest.Plot{Shape: func(s *world.Sample, _, _ int) { s.Water, s.Ground = s.Ground, s.Ground-30*world.Metre }}

// Table holds, for each two of some vehicles, the bouts that the first won less those that it lost.
type Table struct {
	Vehicles []catalogue.VehicleID
	Margin   [][]int
}

// Record is how many duels a vehicle won, drew and lost.
type Record struct{ Won, Drawn, Lost int }

// Record returns that of the vehicle in a row.
func (t *Table) Record(row int) (r Record) {
	for column, margin := range t.Margin[row] {
		switch {
		case margin > 0:
			r.Won++
		case margin < 0:
			r.Lost++
		case column != row:
			r.Drawn++
		}
	}
	return r
}

// Check refuses two vehicles that have no arena in common. Ships meet ships, and the rest meet on land.
func Check(c *catalogue.Catalogue, a, b catalogue.VehicleID) error {
	if first, second := &c.Vehicles[a], &c.Vehicles[b]; (first.Class == catalogue.Ships) != (second.Class == catalogue.Ships) {
		return fmt.Errorf("%s and %s cannot meet, since only one is a ship; choose two ships or none", first.Key, second.Key)
	}
	return nil
}

// Fight has each vehicle duel with each other, on all cores. The result depends on nothing but the catalogue.
func Fight(c *catalogue.Catalogue, vehicles []catalogue.VehicleID) Table {
	t := Table{Vehicles: vehicles}
	for range vehicles {
		t.Margin = append(t.Margin, make([]int, len(vehicles)))
	}
	var rows sync.WaitGroup
	for row, a := range vehicles {
		rows.Go(func() {
			for column, b := range vehicles[:row] {
				margin := 0
				for n := range Bouts {
					margin += Bout(c, a, b, n, nil)
				}
				t.Margin[row][column], t.Margin[column][row] = margin, -margin
			}
		})
	}
	rows.Wait()
	return t
}

// Bout fights one of a duel's, and returns 1 if the first vehicle wins it, -1 if the second does, and otherwise 0.
// They must pass [Check]. A watcher is shown each tick.
func Bout(c *catalogue.Catalogue, a, b catalogue.VehicleID, n int, watch func(*sim.Game, []sim.Event)) int {
	if a > b {
		return -Bout(c, b, a, n, watch)
	}
	g, ids := arena(c, a, b, n)
	left := [2]fixed.Num{fixed.One, fixed.One}
	for g.State.Tick < longest && left[0] > 0 && left[1] > 0 {
		if events := g.Step(nil); watch != nil {
			watch(g, events)
		}
		for i, id := range ids {
			if u := g.State.Unit(id); u == nil {
				left[i] = 0
			} else {
				left[i] = fixed.Int(int(u.Health)) / fixed.Num(g.Vehicle(u).Health)
			}
		}
	}
	if min(left[0], left[1]) > 0 && (left[0]-left[1]).Abs() < clearly {
		return 0
	}
	return cmp.Compare(left[0], left[1])
}

// arena sets two machines at each other. They change ends and teams from bout to bout.
func arena(c *catalogue.Catalogue, a, b catalogue.VehicleID, n int) (g *sim.Game, ids [2]sim.UnitID) {
	land, gap, class := worldtest.Plot{}, fixed.Int(openings[n]), c.Vehicles[a].Class
	if class == catalogue.Ships {
		land = sea
	}
	if class == catalogue.Ships || class == catalogue.Planes {
		gap *= 2
	}
	g = tactics.NewGame(land, sim.Setup{Seed: uint64(n + 1)})
	g.Catalogue = c
	for i, vehicle := range [...]catalogue.VehicleID{a, b} {
		p := sim.Placement{Vehicle: vehicle, Team: sim.Blue, X: gap / 8, Z: gap/2 + c.Vehicles[vehicle].Radius, Orders: sim.Advance}
		if (i+n)%2 == 1 {
			p.Team, p.X, p.Z, p.Yaw = sim.Red, -p.X, -p.Z, fixed.Pi
		}
		ids[i] = g.AddUnit(p)
	}
	for i, id := range ids {
		g.State.Unit(id).Give(sim.Order{Orders: sim.Attack, Subject: ids[1-i]})
	}
	return g, ids
}
