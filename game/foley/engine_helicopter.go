package foley

import (
	"voxelstrike/audio/engine"
	"voxelstrike/sim/catalogue"
)

var helicopterEngines = map[string]engineRecipe{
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
}
