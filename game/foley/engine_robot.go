package foley

import (
	"slices"

	"voxelstrike/audio/engine"
	"voxelstrike/sim/catalogue"
)

var robotEngines = map[string]engineRecipe{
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
	"stilt":  onLegs(1500, 1400, engine.Turbine{WhineHz: 5600, Fan: 0.2, Gain: 0.7}, engine.Jet{RoarHz: 1900, Dry: 0.5}),
	"ogre":   onLegs(210, 260, engine.Piston{FiringOrder: engine.VeeEight, RPM: 900, PipeHz: 30, Knock: 0.9, TurboHz: 2100}),
	"ronin":  onLegs(1150, 1000, engine.Reactor{HumHz: 140, ThrobHz: 1.2}),
	"belfry": onLegs(150, 200, engine.Reactor{HumHz: 21, ThrobHz: 0.8}, engine.Turbine{WhineHz: 1300, Fan: 0.5, Gain: 0.4}),
	"augur":  onLegs(560, 620, engine.Reactor{HumHz: 210, ThrobHz: 9}, engine.Turbine{WhineHz: 3100, Fan: 0.67, Gain: 0.25}),
	// It chuffs, over the roar of its fire.
	"furnace": onLegs(420, 480, engine.Piston{FiringOrder: engine.InlineFour, RPM: 330, PipeHz: 95, Knock: 0.8}, engine.Jet{RoarHz: 240, Dry: 0.6}),
}

// onLegs is a power plant with servos that whirr at one note, and jump jets that roar at another.
func onLegs(whirrHz, roarHz float32, plant ...engine.Part) engineRecipe {
	return engineRecipe{catalogue.Robots, func(*catalogue.Vehicle) engineParts {
		return slices.Concat(plant, engineParts{engine.Servos{WhirrHz: whirrHz}, engine.Jet{RoarHz: roarHz, Reheat: 1.1}})
	}}
}

// A robot keeps its reactor when it folds.
var (
	colossusReactor = engine.Reactor{HumHz: 31, ThrobHz: 2.2}
	seraphReactor   = engine.Reactor{HumHz: 74, ThrobHz: 6}
)
