package foley

import (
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
}

// A robot keeps its reactor when it folds.
var (
	colossusReactor = engine.Reactor{HumHz: 31, ThrobHz: 2.2}
	seraphReactor   = engine.Reactor{HumHz: 74, ThrobHz: 6}
)
