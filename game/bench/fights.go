package bench

import (
	"voxelstrike/game"
	"voxelstrike/game/stage"
	"voxelstrike/sim"
	"voxelstrike/sim/ace"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/skirmish"
	"voxelstrike/sim/sortie"
	"voxelstrike/world/terrain"
)

// Fight is a game, and the scene that plays it. What is measured comes after the scene's picture.
type Fight struct {
	Game  *sim.Game
	Scene game.Scene
	// Sky has the hour and the weather, if the fight has its own.
	Sky *sortie.Sortie
}

// Fights makes each of the benchmarks that are played, from a seed.
var Fights = map[string]func(seed uint64) (Fight, error){
	"storm":  played("storm", "storm"),
	"jet":    played("jet", "fair"),
	"brawl":  brawl(36, 0),
	"war":    brawl(1000, 20_000),
	"battle": battle,
}

// Looks puts some under the fight's sky.
func (f Fight) Looks(looks stage.Looks) stage.Looks {
	if f.Sky == nil {
		return looks
	}
	return looks.Under(f.Sky.Hour, f.Sky.Weather)
}

// played is one of the game's scenes in a weather.
func played(key, weather string) func(uint64) (Fight, error) {
	return func(seed uint64) (Fight, error) {
		scene, err := game.FindScene(key)
		if err != nil {
			return Fight{}, err
		}
		flight := sortie.Usual()
		flight.Seed, flight.Vehicle, flight.Weather = seed, scene.Vehicle, weather
		g, err := flight.Start()
		return Fight{g, scene, &flight}, err
	}
}

// brawl is a battle of so many units and bullets, with the player's helicopter in the thick of it.
func brawl(units, bullets int) func(uint64) (Fight, error) {
	const warmTicks = 4 * sim.TicksPerSecond // until all are fighting
	return func(seed uint64) (Fight, error) {
		scene, err := game.FindScene("attack")
		if err != nil {
			return Fight{}, err
		}
		scene.Ticks, scene.Moment = warmTicks, nil
		g := skirmish.NewBrawl(terrain.NewEndless(seed), seed, units-1, bullets)
		x, z := g.Land.Source().Start()
		return Fight{Game: g, Scene: scene}, g.Begin(sim.Setup{Start: &sim.Place{X: x, Z: z + g.Catalogue.Battle.Gap/2}})
	}
}

// battle is a mission of the campaign, as the scripted pilot plays it.
func battle(seed uint64) (Fight, error) {
	const key, openingTicks = "rude-awakening", 8 * sim.TicksPerSecond
	script, err := mission.Find(key)
	if err != nil {
		return Fight{}, err
	}
	flight := sortie.Of(script, sim.Normal)
	flight.Seed = seed
	g, err := flight.Start()
	return Fight{g, game.Scene{Ticks: openingTicks, Ace: new(ace.Pilot)}, &flight}, err
}
