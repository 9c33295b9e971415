package shell

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"sync"

	"voxelstrike/fixed"
	"voxelstrike/game/menu"
	"voxelstrike/game/settings"
	"voxelstrike/game/stage"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/sortie"
	"voxelstrike/sim/weather"
	"voxelstrike/world/heightmap"
	"voxelstrike/world/terrain"
)

// next is the entry of a list so many places from one, round its ends. From one that is not in it, that is the first.
func next[T comparable](list []T, from T, by int) T {
	index := slices.Index(list, from)
	if index < 0 {
		return list[0]
	}
	return list[((index+by)%len(list)+len(list))%len(list)]
}

// setupPage chooses all of a game that has no script. The battle behind it shows the land and the sky as they are chosen.
func (s *Shell) setupPage(mode sortie.Mode) menu.Screen {
	start := func() { s.playChoice(mode) }
	return func() menu.Page {
		items := []menu.Item{{Label: "Start", Hint: modeSummaries[mode], Press: start}, s.machineItem("Machine", s.hangar())}
		switch {
		case mode == sortie.Conquest:
			items[0].Press = func() { s.beginWar(start) }
		case mode == sortie.Deathmatch:
			items[1] = s.allowedVehicleItem("Machine", s.chosen(mode), s.chooseVehicle)
		case vehicleCalled(s.prefs.Vehicle).Class == catalogue.Planes:
			items = append(items, s.fieldItem())
		}
		items = append(items, s.settingItems(mode)...)
		return menu.Page{Kicker: "NEW GAME", Title: sortie.Sortie{Mode: mode}.Title(), Items: items, Opened: s.showBattle}
	}
}

// settingItems choose where and when a mode is played, and by what rules.
func (s *Shell) settingItems(mode sortie.Mode) []menu.Item {
	items := []menu.Item{s.worldItem(), s.seedItem(), s.hourItem(), s.weatherItem(), s.difficultyItem()}
	if mode == sortie.Deathmatch {
		items = slices.Insert(items, 2, s.rulesItems()...)
	}
	return items
}

// vehicleIn is the player's own machine if a game allows it, or else the first that it does.
func (s *Shell) vehicleIn(game sortie.Sortie) catalogue.VehicleID {
	own := idOf(s.prefs.Vehicle)
	if allowed := game.Vehicles(); len(allowed) > 0 {
		return next(allowed, own, 0)
	}
	return own
}

// allowedVehicleItem goes through only the machines that a game allows.
func (s *Shell) allowedVehicleItem(label string, game sortie.Sortie, choose func(catalogue.VehicleID)) menu.Item {
	return s.machineItem(label, picker{title: "Machine", offered: game.Vehicles(), own: s.vehicleIn(game), choose: choose})
}

func (s *Shell) chooseVehicle(id catalogue.VehicleID) {
	s.change(func(to *settings.Settings) { to.Vehicle = vehicleOf(id).Key })
}

func (s *Shell) fieldItem() menu.Item {
	fields := []sim.Field{sim.Air, sim.Runway, sim.Carrier}
	field := next(fields, s.choice.Field, 0)
	return menu.Item{
		Label: "Start from", Value: capitalised(string(field)), Hint: "A runway needs an airfield, and a carrier needs the sea.",
		Turn: func(by int) { s.choice.Field = next(fields, field, by) },
	}
}

var worlds = sync.OnceValue(terrain.Worlds)

// place is a world, or a height map.
type place struct {
	world   string
	heights heightmap.Files
}

func placeOf(chosen sortie.Sortie) place { return place{chosen.World, chosen.Map} }

// worldItem offers the built-in worlds, and whatever file the command line named.
func (s *Shell) worldItem() menu.Item {
	now, places := placeOf(s.choice), []place{}
	item := menu.Item{Label: "World", Value: filepath.Base(cmp.Or(now.heights.Heights, now.world)), Hint: "Your own, from a file."}
	for _, w := range worlds() {
		if places = append(places, place{world: w.Key}); now == (place{world: w.Key}) {
			item.Value, item.Hint = capitalised(w.Key), w.Summary+"."
		}
	}
	if given := placeOf(s.options.Sortie); !slices.Contains(places, given) {
		places = append(places, given)
	}
	item.Turn = func(by int) {
		to := next(places, now, by)
		s.choice.World, s.choice.Map = to.world, to.heights
		s.showBattle()
	}
	return item
}

func (s *Shell) seedItem() menu.Item {
	const limit = 1_000_000_000
	set := func(seed uint64) {
		s.choice.Seed = seed % limit
		s.showBattle()
	}
	seed := s.choice.Seed
	return menu.Item{
		Label: "Seed", Value: strconv.FormatUint(seed, 10),
		Hint:  "Picks the enemy, and the land of an endless world. Type one, or choose it for a surprise.",
		Turn:  func(by int) { set(uint64(int(seed%limit) + limit + by)) },
		Type:  func(digit int) { set(seed%limit*10 + uint64(digit)) },
		Erase: func() { set(seed / 10) },
		Press: func() {
			dice := fixed.NewStream(seed, uint64(s.now.UnixNano()))
			set(dice.Uint64() % 100_000)
		},
	}
}

func (s *Shell) hourItem() menu.Item {
	const stepsInDay = 48
	step := (s.choice.Hour * stepsInDay / 24).Round()
	return menu.Item{
		Label: "Time", Value: clock(s.choice.Hour), Level: stage.Float(s.choice.Hour) / 24, Hint: "The dark hides you from the enemy, and them from you.",
		Turn:  func(by int) { s.choice.Hour = fixed.Int((step+by+stepsInDay)%stepsInDay) * 24 / stepsInDay },
		Slide: func(level float64) { s.choice.Hour = stage.Fixed(math.Round(level*(stepsInDay-1))) * 24 / stepsInDay },
	}
}

func clock(hour fixed.Num) string {
	minutes := (60 * hour).Round()
	return fmt.Sprintf("%02d:%02d", minutes/60%24, minutes%60)
}

func (s *Shell) weatherItem() menu.Item {
	return menu.Item{
		Label: "Weather", Value: capitalised(s.choice.Weather), Hint: "Mist, rain and snow shorten sight. Wind raises the sea.",
		Turn: func(by int) { s.choice.Weather = next(weather.Keys(), s.choice.Weather, by) },
	}
}

func (s *Shell) difficultyItem() menu.Item {
	options := settings.Options()
	return s.optionItem(options[slices.IndexFunc(options, func(o settings.Option) bool { return o.Key == "difficulty" })])
}
