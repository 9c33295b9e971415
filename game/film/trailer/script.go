package trailer

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/game/film/rig"
	"voxelstrike/game/stage"
	"voxelstrike/sim/catalogue"
)

func right(kind rig.Kind, beats int) shot { return shot{beats, rig.Plan{Kind: kind}} }

func left(kind rig.Kind, beats int) shot { return shot{beats, rig.Plan{Kind: kind, Left: true}} }

// script follows the theme: 16 beats of introduction, a chorus and a verse of 32 each, a build of 16, the chorus again, and the
// fanfare. Each scene is whole bars long.
func script() []scene {
	machines, weapons := roster()
	return []scene{
		// The introduction.
		{
			world: "redgash", hour: 11, weather: "fair", at: mgl64.Vec2{4560, -950}, headingDeg: -12, hero: "shrike", canyon: true,
			shots: []shot{right(rig.FlyBy, 4), left(rig.Wingtip, 4), right(rig.Lead, 2), right(rig.Chase, 6)}, peak: 8,
		},
		// The chorus.
		{
			world: "edelmark", hour: 16.5, weather: "fair", at: mgl64.Vec2{-200, 5900}, gapM: 420,
			hero: "kestrel", friends: "gnat condor", enemies: "jackal bulwark jackal tremor jackal jackal",
			shots: []shot{right(rig.Chase, 3), left(rig.Target, 5)}, peak: 4, slowSec: 0.5, caption: fmt.Sprintf("%d machines", machines),
		},
		{
			world: "mirage", hour: 17.6, weather: "clear", at: mgl64.Vec2{-700, 2900}, gapM: 260,
			hero: "bulwark", friends: "bulwark jackal bulwark", enemies: "jackal bulwark jackal jackal tremor bulwark",
			shots: []shot{left(rig.Lead, 4), right(rig.Chase, 4)}, peak: 5, caption: fmt.Sprintf("%d weapons", weapons),
		},
		{
			world: "halo", hour: 9, weather: "fair", at: mgl64.Vec2{0, 3300}, headingDeg: 70, gapM: 600,
			hero: "halberd", friends: "marlin marlin", enemies: "marlin marlin halberd marlin marlin",
			shots: []shot{right(rig.Orbit, 4), right(rig.Target, 4)}, peak: 5, caption: "By land, sea and air",
		},
		{
			world: "gemini", hour: 18.3, weather: "fair", at: mgl64.Vec2{0, 2200}, gapM: 300,
			hero: "colossus", friends: "seraph", enemies: "bulwark jackal gnat jackal bulwark kestrel",
			shots: []shot{right(rig.Lead, 4), left(rig.Chase, 4)}, peak: 5, slowSec: 0.4, caption: "Nothing stays standing",
		},
		// The verse.
		{
			world: "skarvik", hour: 7.5, weather: "fair", at: mgl64.Vec2{0, 3500}, gapM: 1800,
			hero: "petrel", friends: "petrel", enemies: "harrow harrow condor harrow",
			shots: []shot{right(rig.Wingtip, 4), right(rig.Cockpit, 4), left(rig.Target, 4)}, peak: 9, slowSec: 0.4, caption: "Land without end",
		},
		{
			world: "rime", hour: 14, weather: "snow", at: mgl64.Vec2{-700, 2900}, gapM: 300,
			hero: "jackal", friends: "jackal bulwark", enemies: "jackal jackal tremor jackal",
			shots: []shot{right(rig.FlyBy, 4), left(rig.Chase, 4)}, peak: 5, caption: "In any weather",
		},
		{
			world: "tenbridges", hour: 22.5, weather: "clear", at: mgl64.Vec2{-200, 4300}, gapM: 400, cue: stage.Flares,
			hero: "condor", friends: "kestrel bulwark bulwark", enemies: "jackal bulwark gnat jackal jackal tremor kestrel",
			shots: []shot{left(rig.Orbit, 4), right(rig.Chase, 4), right(rig.Target, 4)}, peak: 9, slowSec: 0.4, caption: "At any hour",
		},
		// The build.
		{
			world: "russet", hour: 16, weather: "fair", at: mgl64.Vec2{1200, 3900}, gapM: 900,
			hero: "harrow", enemies: "jackal tremor jackal jackal", shots: []shot{right(rig.Wingtip, 2), right(rig.Target, 2)}, peak: 2,
		},
		{
			world: "tamarind", hour: 13, weather: "clear", at: mgl64.Vec2{-600, 1800}, headingDeg: 90, gapM: 400,
			hero: "marlin", friends: "marlin", enemies: "marlin marlin marlin", shots: []shot{right(rig.FlyBy, 2), left(rig.Chase, 2)}, peak: 2,
		},
		{
			world: "cinder", hour: 6.5, weather: "fair", at: mgl64.Vec2{400, 7000}, gapM: 300,
			hero: "seraph", enemies: "jackal gnat jackal bulwark", shots: []shot{left(rig.Lead, 2), right(rig.Chase, 2)}, peak: 2,
		},
		{
			world: "redgash", hour: 15, weather: "clear", at: mgl64.Vec2{-700, 1500}, gapM: 350,
			hero: "gnat", friends: "kestrel", enemies: "gnat kestrel gnat",
			shots: []shot{right(rig.Lead, 1), left(rig.Wingtip, 1), right(rig.Chase, 1), right(rig.Target, 1)}, peak: 3,
		},
		// The chorus again.
		{
			world: "skarvik", hour: 15, weather: "storm", at: mgl64.Vec2{2500, 4000}, headingDeg: 100, gapM: 700,
			hero: "halberd", friends: "marlin kestrel", enemies: "halberd marlin marlin harrow",
			shots: []shot{left(rig.Lead, 4), right(rig.Chase, 4)}, peak: 5, caption: "A campaign, and wars to conquer",
		},
		{
			world: "tenbridges", hour: 17, weather: "fair", at: mgl64.Vec2{-200, 4300}, headingDeg: 90, gapM: 450,
			hero: "kestrel", friends: "bulwark bulwark colossus gnat jackal bulwark harrow condor", enemies: "bulwark jackal jackal bulwark colossus gnat kestrel tremor jackal harrow",
			shots: []shot{right(rig.Chase, 4), left(rig.Wingtip, 4), right(rig.Orbit, 4)}, peak: 8, slowSec: 0.4, caption: "Alone, or with friends",
		},
		{
			world: "mirage", hour: 18.1, weather: "fair", at: mgl64.Vec2{-700, 4200}, gapM: 1500,
			hero: "shrike", enemies: "tremor jackal bulwark jackal tremor jackal",
			shots: []shot{left(rig.Chase, 4), right(rig.Target, 8)}, peak: 5, slowSec: 0.9,
		},
		// The fanfare, under the title card.
		{
			world: "halo", hour: 18.1, weather: "fair", at: mgl64.Vec2{1500, 3000}, headingDeg: 90, gapM: 600,
			hero: "kestrel", friends: "halberd marlin condor", enemies: "marlin marlin halberd",
			shots: []shot{{12, rig.Plan{Kind: rig.Orbit, TurnRadPerSec: 0.3}}}, peak: 0, slowSec: 2, caption: "Pick a machine. Change the map.",
		},
	}
}

// roster counts the machines that a player can use, and the weapons.
func roster() (machines, weapons int) {
	c := catalogue.Current()
	for i := range c.Vehicles {
		if c.Vehicles[i].Startable() {
			machines++
		}
	}
	return machines, len(c.Weapons)
}
