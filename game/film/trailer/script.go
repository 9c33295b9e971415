package trailer

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/game/film/rig"
	"voxelstrike/game/stage"
	"voxelstrike/sim/catalogue"
)

func right(kind rig.Kind, beats int) shot { return shot{beats, rig.Plan{Kind: kind}} }

func left(kind rig.Kind, beats int) shot { return shot{beats, rig.Plan{Kind: kind, Left: true}} }

// script follows the sections of the theme. Each scene is whole bars long.
func script() []scene {
	return slices.Concat(introduction(), chorus(), verse(), build(), reprise(), fanfare())
}

// introduction has 16 beats.
func introduction() []scene {
	return []scene{{
		world: "redgash", hour: 12.2, weather: "clear", at: mgl64.Vec2{4560, -950}, headingDeg: -12, heightM: 30, hero: "corsac", canyon: true,
		shots: []shot{right(rig.FlyBy, 4), left(rig.Wingtip, 4), right(rig.Lead, 2), right(rig.Chase, 6)}, peakBeat: 8,
	}}
}

// chorus has 32 beats.
func chorus() []scene {
	machines, weapons := catalogue.Current().Census()
	return []scene{{
		world: "edelmark", hour: 14.5, weather: "clear", at: mgl64.Vec2{-200, 5900}, gapM: 420, heightM: 22,
		hero: "gorgon", friends: "dervish hoverfly", enemies: "jackal chorus coyote tremor stoat jackal",
		shots: []shot{right(rig.Lead, 3), left(rig.Target, 5)}, peakBeat: 4, slowSec: 0.5, caption: fmt.Sprintf("%d machines", machines),
	}, {
		world: "mirage", hour: 17.6, weather: "clear", at: mgl64.Vec2{-700, 2900}, gapM: 260,
		hero: "mastodon", friends: "hailstorm lancet salamander", enemies: "coyote drummer flea pronghorn mongrel stoat",
		shots: []shot{left(rig.Lead, 4), right(rig.Chase, 4)}, peakBeat: 5, caption: fmt.Sprintf("%d weapons", weapons),
	}, {
		world: "halo", hour: 9, weather: "fair", at: mgl64.Vec2{0, 3300}, headingDeg: 70, gapM: 700,
		hero: "sovereign", friends: "skipjack sandpiper", enemies: "garfish sawfish buckler grampus mudlark",
		shots: []shot{right(rig.Orbit, 4), right(rig.Target, 4)}, peakBeat: 5, caption: "By land, sea and air",
	}, {
		world: "gemini", hour: 18.2, weather: "fair", at: mgl64.Vec2{0, 2200}, gapM: 300,
		hero: "colossus", friends: "seraph", enemies: "bulwark jackal gnat jackal bulwark kestrel",
		shots: []shot{right(rig.Lead, 4), left(rig.Chase, 4)}, peakBeat: 5, slowSec: 0.4, caption: "Nothing stays standing",
	}}
}

// verse has 32 beats.
func verse() []scene {
	return []scene{{
		world: "skarvik", hour: 8.5, weather: "fair", at: mgl64.Vec2{0, 3500}, gapM: 1500,
		hero: "tercel", friends: "pipit", enemies: "cormorant pelican cormorant avocet",
		shots: []shot{right(rig.Wingtip, 4), right(rig.Cockpit, 4), left(rig.Target, 4)}, peakBeat: 9, slowSec: 0.4, caption: "Land without end",
	}, {
		world: "rime", hour: 17.3, weather: "fair", at: mgl64.Vec2{-700, 2900}, gapM: 300,
		hero: "pronghorn", enemies: "coyote flea packrat chorus",
		shots: []shot{right(rig.FlyBy, 4), left(rig.Chase, 4)}, peakBeat: 5, caption: "From the dunes to the ice",
	}, {
		world: "tenbridges", hour: 18.8, weather: "clear", at: mgl64.Vec2{-200, 4300}, gapM: 400, cue: stage.Flares,
		hero: "janus", friends: "locust salamander hailstorm", enemies: "mongrel steeple gnat packrat chorus flea coyote",
		shots: []shot{left(rig.Orbit, 4), right(rig.Chase, 4), right(rig.Target, 4)}, peakBeat: 9, slowSec: 0.4, caption: "At any hour",
	}}
}

// build has 16 beats, and cuts faster and faster.
func build() []scene {
	return []scene{{
		world: "russet", hour: 16, weather: "fair", at: mgl64.Vec2{1200, 4400}, gapM: 1200,
		hero: "tusker", enemies: "jackal tremor coyote chorus", shots: []shot{right(rig.Lead, 2), right(rig.Target, 2)}, peakBeat: 2,
	}, {
		world: "tamarind", hour: 13, weather: "clear", at: mgl64.Vec2{-600, 1800}, headingDeg: 90, gapM: 400,
		hero: "skipjack", enemies: "minnow garfish minnow", shots: []shot{right(rig.FlyBy, 2), left(rig.Chase, 2)}, peakBeat: 2,
	}, {
		world: "cinder", hour: 6.5, weather: "fair", at: mgl64.Vec2{400, 7000}, gapM: 130,
		hero: "furnace", enemies: "stoat coyote flea", shots: []shot{left(rig.Lead, 2), right(rig.Chase, 2)}, peakBeat: 2,
	}, {
		world: "redgash", hour: 13, weather: "clear", at: mgl64.Vec2{-700, 1500}, gapM: 350,
		hero: "dervish", friends: "wisp", enemies: "gnat hoverfly midge",
		shots: []shot{right(rig.Lead, 1), left(rig.Wingtip, 1), right(rig.Chase, 1), right(rig.Target, 1)}, peakBeat: 3,
	}}
}

// reprise is the chorus again.
func reprise() []scene {
	return []scene{{
		world: "skarvik", hour: 15, weather: "storm", at: mgl64.Vec2{2500, 4000}, headingDeg: 100, gapM: 500,
		hero: "buckler", friends: "obsidian", enemies: "gorgon sandpiper garfish kestrel",
		shots: []shot{left(rig.Orbit, 4), right(rig.Target, 4)}, peakBeat: 5, caption: "In any weather",
	}, {
		world: "edelmark", hour: 10, weather: "fair", at: mgl64.Vec2{-100, 4600}, headingDeg: 180, gapM: 450, heightM: 22,
		hero: "kestrel", friends: "mastodon hailstorm colossus sirocco behemoth grandsire tusker drover",
		enemies: "bulwark chorus mongrel drummer colossus gnat gorgon tremor jackal harrow",
		shots:   []shot{right(rig.Chase, 4), left(rig.Wingtip, 4), left(rig.Target, 4)}, peakBeat: 9, slowSec: 0.4, caption: "Alone, or with friends",
	}, {
		world: "mirage", hour: 18.1, weather: "fair", at: mgl64.Vec2{-700, 4200}, gapM: 1500,
		hero: "shrike", enemies: "tremor jackal bulwark jackal tremor jackal",
		shots: []shot{left(rig.Chase, 4), right(rig.Target, 8)}, peakBeat: 5, slowSec: 0.9,
	}}
}

// fanfare lies under the title card.
func fanfare() []scene {
	return []scene{{
		world: "halo", hour: 18.15, weather: "fair", at: mgl64.Vec2{2500, 2500}, headingDeg: 25, gapM: 600,
		hero: "sovereign", friends: "haven kestrel condor", enemies: "garfish sawfish grampus",
		shots: []shot{{12, rig.Plan{Kind: rig.Orbit, TurnRadPerSec: 0.25}}}, slowSec: 2, caption: "Pick a machine. Change the map.",
	}}
}
