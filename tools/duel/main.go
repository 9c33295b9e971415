// Command duel prints the duel table of some leagues, or the story of one duel.
//
//	go run ./tools/duel tracked wheeled
//	go run ./tools/duel -pair bulwark tremor
package main

import (
	"flag"
	"fmt"
	"log"
	"slices"

	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/duel"
)

func main() {
	log.SetFlags(0)
	pair := flag.Bool("pair", false, "tell the bouts between two vehicles")
	flag.Parse()
	c := catalogue.Builtin()
	if *pair {
		tell(c, vehicle(c, flag.Arg(0)), vehicle(c, flag.Arg(1)))
		return
	}
	for _, league := range c.Leagues(c.Startable()) {
		if flag.NArg() == 0 || slices.Contains(flag.Args(), league.Key) {
			tabulate(c, league)
		}
	}
}

func vehicle(c *catalogue.Catalogue, key string) catalogue.VehicleID {
	id, err := c.FindVehicle(key)
	if err != nil {
		log.Fatal(err)
	}
	return id
}

func tabulate(c *catalogue.Catalogue, league catalogue.League) {
	table := duel.Fight(c, league.Vehicles)
	fmt.Printf("%-12s", league.Key)
	for _, id := range league.Vehicles {
		fmt.Printf(" %4.4s", c.Vehicles[id].Key)
	}
	fmt.Println("  won drawn lost")
	for row, id := range league.Vehicles {
		fmt.Printf("%-12s", c.Vehicles[id].Key)
		for _, margin := range table.Margin[row] {
			fmt.Printf(" %4d", margin)
		}
		r := table.Record(row)
		fmt.Printf(" %4d %5d %4d\n", r.Won, r.Drawn, r.Lost)
	}
}

func tell(c *catalogue.Catalogue, a, b catalogue.VehicleID) {
	if err := duel.Check(c, a, b); err != nil {
		log.Fatal(err)
	}
	for n := range duel.Bouts {
		var end *sim.Game
		shots, damage := make([]int, len(c.Weapons)), make([]int32, len(c.Weapons))
		result := duel.Bout(c, a, b, n, func(g *sim.Game, events []sim.Event) {
			end = g
			for _, e := range events {
				if e.Weapon == nil {
					continue
				}
				weapon := slices.IndexFunc(c.Weapons, func(w catalogue.Weapon) bool { return w.Key == e.Weapon.Key })
				if damage[weapon] += e.Damage; e.Kind == sim.Fired {
					shots[weapon]++
				}
			}
		})
		fmt.Printf("bout %d: %+d after %d s\n", n+1, result, end.State.Tick/sim.TicksPerSecond)
		for i := range end.State.Units {
			u := &end.State.Units[i]
			fmt.Printf("  %s has %d of %d\n", end.Vehicle(u).Key, u.Health, end.Vehicle(u).Health)
		}
		for i, w := range c.Weapons {
			if shots[i] > 0 || damage[i] > 0 {
				fmt.Printf("  %s: %d shots, %d damage\n", w.Key, shots[i], damage[i])
			}
		}
	}
}
