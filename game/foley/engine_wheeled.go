package foley

import (
	"voxelstrike/audio/engine"
	"voxelstrike/sim/catalogue"
)

var wheeledEngines = map[string]engineRecipe{
	"jackal": {catalogue.GroundVehicles, func(v *catalogue.Vehicle) engineParts {
		return engineParts{engine.Piston{FiringOrder: engine.VeeEight, RPM: 3700, PipeHz: 105, Knock: 0.6, TurboHz: 6200, Gears: 5}, runningGear(v, 560)}
	}},
}
