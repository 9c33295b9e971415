package bench

import (
	"voxelstrike/game"
	"voxelstrike/sim"
	"voxelstrike/sim/skirmish"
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
		return measure(g, scene, options)
	}
}
