package foley

import (
	"voxelstrike/audio/engine"
	"voxelstrike/sim/catalogue"
)

var trackedEngines = map[string]engineRecipe{
	"bulwark": {catalogue.GroundVehicles, func(v *catalogue.Vehicle) engineParts {
		return engineParts{engine.Piston{FiringOrder: engine.VeeTwelve, RPM: 1400, PipeHz: 44, Knock: 0.7, TurboHz: 3900, Gears: 4}, runningGear(v, 1250)}
	}},
	"tremor": {catalogue.GroundVehicles, func(v *catalogue.Vehicle) engineParts {
		return engineParts{engine.Piston{FiringOrder: engine.VeeEight, RPM: 1400, PipeHz: 36, Knock: 1, Gears: 3}, runningGear(v, 760)}
	}},
}
