package foley

import (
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
var engineRecipes = map[string]engineRecipe{
	"kestrel": {catalogue.Helicopters, func(v *catalogue.Vehicle) engineParts {
		return engineParts{mainRotor(v, 0.0035, 0.8, 620), engine.Propeller{TurnsHz: 23.4, Blades: 4, Gain: 0.22}, engine.Turbine{WhineHz: 5200, Fan: 0.37, Gain: 0.4}}
	}},
	"gnat": {catalogue.Helicopters, func(v *catalogue.Vehicle) engineParts {
		return engineParts{mainRotor(v, 0.0017, 0.35, 1300), engine.Propeller{TurnsHz: 79, Blades: 7, Gain: 0.16}, engine.Turbine{WhineHz: 6700, Fan: 0.46, Gain: 0.5}}
	}},
	"condor": {catalogue.Helicopters, func(v *catalogue.Vehicle) engineParts {
		rotors := mainRotor(v, 0.005, 1, 400)
		rotors.Tandem = true
		return engineParts{rotors, engine.Turbine{WhineHz: 3100, Fan: 0.45, Gain: 0.35}}
	}},
	"shrike": {catalogue.Planes, func(*catalogue.Vehicle) engineParts {
		return engineParts{engine.Jet{RoarHz: 480, Dry: 1, Reheat: 1}, engine.Turbine{WhineHz: 3300, Fan: 0.41, Gain: 0.7}}
	}},
	"petrel": {catalogue.Planes, func(*catalogue.Vehicle) engineParts {
		return engineParts{engine.Jet{RoarHz: 950, Dry: 0.9, Reheat: 1}, engine.Turbine{WhineHz: 5600, Fan: 0.44, Gain: 0.9}}
	}},
	"harrow": {catalogue.Planes, func(v *catalogue.Vehicle) engineParts {
		return engineParts{engine.Propeller{TurnsHz: 21, Blades: bladesOf(v), Gain: 0.8}, engine.Piston{FiringOrder: engine.VeeTwelve, RPM: 2650, PipeHz: 150, Knock: 0.3}}
	}},
	"bulwark": {catalogue.GroundVehicles, func(v *catalogue.Vehicle) engineParts {
		return engineParts{engine.Piston{FiringOrder: engine.VeeTwelve, RPM: 1400, PipeHz: 44, Knock: 0.7, TurboHz: 3900, Gears: 4}, runningGear(v, 1250)}
	}},
	"tremor": {catalogue.GroundVehicles, func(v *catalogue.Vehicle) engineParts {
		return engineParts{engine.Piston{FiringOrder: engine.VeeEight, RPM: 1400, PipeHz: 36, Knock: 1, Gears: 3}, runningGear(v, 760)}
	}},
	"jackal": {catalogue.GroundVehicles, func(v *catalogue.Vehicle) engineParts {
		return engineParts{engine.Piston{FiringOrder: engine.VeeEight, RPM: 3700, PipeHz: 105, Knock: 0.6, TurboHz: 6200, Gears: 5}, runningGear(v, 560)}
	}},
	"marlin": {catalogue.Ships, func(*catalogue.Vehicle) engineParts {
		return engineParts{engine.Piston{FiringOrder: engine.VeeTen, RPM: 2300, PipeHz: 72, Knock: 0.25, TurboHz: 4800}, engine.Wash{ScrewHz: 46, SprayHz: 3000}}
	}},
	"halberd": {catalogue.Ships, func(*catalogue.Vehicle) engineParts {
		return engineParts{engine.Jet{RoarHz: 210, Dry: 0.8, Reheat: 0.3}, engine.Turbine{WhineHz: 1900, Fan: 0.24, Gain: 0.7}, engine.Wash{ScrewHz: 13, SprayHz: 1500}}
	}},
	"citadel": {catalogue.Ships, func(*catalogue.Vehicle) engineParts {
		return engineParts{engine.Piston{FiringOrder: engine.VeeTwelve, RPM: 430, PipeHz: 29, Knock: 0.4}, engine.Wash{ScrewHz: 6, SprayHz: 800}}
	}},
	"colossus": {catalogue.Robots, func(*catalogue.Vehicle) engineParts {
		return engineParts{colossusReactor, engine.Servos{WhirrHz: 340}, engine.Jet{RoarHz: 330, Reheat: 1.2}}
	}},
	"colossus-folded": {catalogue.GroundVehicles, func(v *catalogue.Vehicle) engineParts {
		return engineParts{colossusReactor, engine.Turbine{WhineHz: 2500, Fan: 0.3, Gain: 0.6}, runningGear(v, 480)}
	}},
	"seraph": {catalogue.Robots, func(*catalogue.Vehicle) engineParts {
		return engineParts{seraphReactor, engine.Servos{WhirrHz: 880}, engine.Jet{RoarHz: 800, Reheat: 1.1}}
	}},
	"seraph-folded": {catalogue.Planes, func(*catalogue.Vehicle) engineParts {
		return engineParts{seraphReactor, engine.Jet{RoarHz: 1300, Dry: 0.7, Reheat: 0.9}}
	}},
}

// A robot keeps its reactor when it folds.
var (
	colossusReactor = engine.Reactor{HumHz: 31, ThrobHz: 2.2}
	seraphReactor   = engine.Reactor{HumHz: 74, ThrobHz: 6}
)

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
