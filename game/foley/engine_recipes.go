package foley

import (
	"maps"
	"math"

	"voxelstrike/audio/engine"
	"voxelstrike/scene/model"
	"voxelstrike/sim/catalogue"
)

type engineParts = []engine.Part

// engineRecipe holds for a vehicle of its class, and takes from the catalogue whatever that says.
type engineRecipe struct {
	class catalogue.Class
	parts func(v *catalogue.Vehicle) engineParts
}

// engineRecipes is by vehicle key. A vehicle that has none gets a [fittingEngine].
var engineRecipes = func() map[string]engineRecipe {
	all := map[string]engineRecipe{}
	for _, class := range []map[string]engineRecipe{helicopterEngines, planeEngines, trackedEngines, wheeledEngines, shipEngines, robotEngines} {
		maps.Copy(all, class)
	}
	return all
}()

// bladesOf counts those of the rotor or the propeller that is drawn.
func bladesOf(v *catalogue.Vehicle) int {
	const usual = 4
	if m, known := model.NewLibrary().Model(v.Model); known && m.Blades > 0 {
		return m.Blades
	}
	return usual
}

// mainRotor turns so that its tips make the speed that real ones of every size do, two thirds of that of sound.
func mainRotor(v *catalogue.Vehicle, thumpSec, slap, swishHz float32) engine.Rotor {
	const tipMPS = 215
	turnsHz := tipMPS / (2 * math.Pi * narrowed(v.Helicopter.Rotor.Radius))
	return engine.Rotor{TurnsHz: turnsHz, Blades: bladesOf(v), ThumpSec: thumpSec, Slap: slap, SwishHz: swishHz}
}

// runningGear is tracks whose links ring at a note, or tyres that sing at it when flat out.
func runningGear(v *catalogue.Vehicle, hz float32) engine.Part {
	if !v.Ground.Tracked {
		return engine.Tyres{TreadHz: hz}
	}
	linkM := 0.15 * scaledBy(narrowed(v.MassTonnes), 1.0/3)
	return engine.Tracks{LinksHz: narrowed(fastestSpeed(v)) / linkM, RingHz: hz}
}
