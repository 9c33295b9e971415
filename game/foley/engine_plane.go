package foley

import (
	"voxelstrike/audio/engine"
	"voxelstrike/sim/catalogue"
)

var planeEngines = map[string]engineRecipe{
	"shrike": {catalogue.Planes, func(*catalogue.Vehicle) engineParts {
		return engineParts{engine.Jet{RoarHz: 480, Dry: 1, Reheat: 1}, engine.Turbine{WhineHz: 3300, Fan: 0.41, Gain: 0.7}}
	}},
	"petrel": {catalogue.Planes, func(*catalogue.Vehicle) engineParts {
		return engineParts{engine.Jet{RoarHz: 950, Dry: 0.9, Reheat: 1}, engine.Turbine{WhineHz: 5600, Fan: 0.44, Gain: 0.9}}
	}},
	"harrow": {catalogue.Planes, func(v *catalogue.Vehicle) engineParts {
		return engineParts{engine.Propeller{TurnsHz: 21, Blades: bladesOf(v), Gain: 0.8}, engine.Piston{FiringOrder: engine.VeeTwelve, RPM: 2650, PipeHz: 150, Knock: 0.3}}
	}},
}
