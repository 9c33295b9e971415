package foley

import (
	"voxelstrike/audio/engine"
	"voxelstrike/sim/catalogue"
)

var shipEngines = map[string]engineRecipe{
	"marlin": {catalogue.Ships, func(*catalogue.Vehicle) engineParts {
		return engineParts{engine.Piston{FiringOrder: engine.VeeTen, RPM: 2300, PipeHz: 72, Knock: 0.25, TurboHz: 4800}, engine.Wash{ScrewHz: 46, SprayHz: 3000}}
	}},
	"halberd": {catalogue.Ships, func(*catalogue.Vehicle) engineParts {
		return engineParts{engine.Jet{RoarHz: 210, Dry: 0.8, Reheat: 0.3}, engine.Turbine{WhineHz: 1900, Fan: 0.24, Gain: 0.7}, engine.Wash{ScrewHz: 13, SprayHz: 1500}}
	}},
	"citadel": {catalogue.Ships, func(*catalogue.Vehicle) engineParts {
		return engineParts{engine.Piston{FiringOrder: engine.VeeTwelve, RPM: 430, PipeHz: 29, Knock: 0.4}, engine.Wash{ScrewHz: 6, SprayHz: 800}}
	}},
}
