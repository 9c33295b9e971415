package bench

import (
	"voxelstrike/game"
	"voxelstrike/sim"
	"voxelstrike/sim/ace"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/skirmish"
	"voxelstrike/sim/sortie"
	"voxelstrike/world/terrain"
)

// brawl is the loop's figures for a battle of so many units and bullets, with the player's helicopter in the thick of it.
func brawl(units, bullets int) func(Options) (Result, error) {
	const warmTicks = 4 * sim.TicksPerSecond // until all are fighting
	return func(options Options) (Result, error) {
		scene, err := game.FindScene("attack")
		if err != nil {
			return Result{}, err
		}
		scene.Ticks, scene.Moment = warmTicks, nil
		g := skirmish.NewBrawl(terrain.NewEndless(options.Seed), options.Seed, units-1, bullets)
		x, z := g.Land.Source().Start()
		if err := g.Begin(sim.Setup{Start: &sim.Place{X: x, Z: z + g.Catalogue.Battle.Gap/2}}); err != nil {
			return Result{}, err
		}
		return timeLoop(g, scene, options)
	}
}

// battle is the loop's figures for a mission of the campaign, as the scripted pilot plays it.
func battle(options Options) (Result, error) {
	const key, openingTicks = "rude-awakening", 8 * sim.TicksPerSecond
	script, err := mission.Find(key)
	if err != nil {
		return Result{}, err
	}
	flight := sortie.Of(script, sim.Normal)
	flight.Seed, options.Looks = options.Seed, options.Looks.Under(flight.Hour, flight.Weather)
	g, err := flight.Start()
	if err != nil {
		return Result{}, err
	}
	return timeLoop(g, game.Scene{Ticks: openingTicks, Ace: new(ace.Pilot)}, options)
}
