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
	"midge": {catalogue.Helicopters, func(v *catalogue.Vehicle) engineParts {
		return engineParts{
			engine.Piston{FiringOrder: engine.InlineFour, RPM: 6200, PipeHz: 210, Knock: 0.5}, engine.Muffler{Hz: 230},
			engine.Propeller{TurnsHz: 63.4, Blades: 3, Gain: 0.15}, mainRotor(v, 0.003, 0.7, 2100),
		}
	}},
	"hoverfly": {catalogue.Helicopters, func(v *catalogue.Vehicle) engineParts {
		return engineParts{
			engine.Piston{FiringOrder: engine.InlineSix, RPM: 2500, PipeHz: 80, Knock: 0.3}, engine.Muffler{Hz: 150},
			mainRotor(v, 0.0045, 1, 950), engine.Muffler{Hz: 5000},
		}
	}},
	"drover": {catalogue.Helicopters, func(v *catalogue.Vehicle) engineParts {
		return engineParts{
			mainRotor(v, 0.008, 1, 260), engine.Propeller{TurnsHz: 27, Blades: 2, Gain: 0.12},
			engine.Turbine{WhineHz: 1500, Fan: 0.55, Gain: 0.25}, engine.Muffler{Hz: 4000},
		}
	}},
	"gorgon": {catalogue.Helicopters, func(v *catalogue.Vehicle) engineParts {
		return engineParts{
			mainRotor(v, 0.0045, 1, 330), engine.Jet{RoarHz: 420, Dry: 0.5, Reheat: 0.2}, engine.Muffler{Hz: 1700},
			engine.Turbine{WhineHz: 620, Fan: 0.5, Gain: 1}, engine.Turbine{WhineHz: 7400, Fan: 0.8, Gain: 0.3},
		}
	}},
	"dervish": {catalogue.Helicopters, func(v *catalogue.Vehicle) engineParts {
		rotors := mainRotor(v, 0.0022, 0.9, 1700)
		rotors.Tandem = true
		return engineParts{rotors, engine.Turbine{WhineHz: 4300, Fan: 0.62, Gain: 0.8}, engine.Muffler{Hz: 250}}
	}},
	"wisp": {catalogue.Helicopters, func(v *catalogue.Vehicle) engineParts {
		return engineParts{mainRotor(v, 0.006, 0, 3400), engine.Jet{RoarHz: 3000, Dry: 0.25}, engine.Muffler{Hz: 700}}
	}},
	"sandpiper": {catalogue.Helicopters, func(v *catalogue.Vehicle) engineParts {
		return engineParts{mainRotor(v, 0.003, 0.3, 800), engine.Propeller{TurnsHz: 31, Blades: 5, Gain: 0.3}, engine.Turbine{WhineHz: 1150, Fan: 0.7, Gain: 0.9}}
	}},
	"stork": {catalogue.Helicopters, func(v *catalogue.Vehicle) engineParts {
		return engineParts{
			mainRotor(v, 0.009, 0.5, 180), engine.Propeller{TurnsHz: 14, Blades: 4, Gain: 0.15},
			engine.Turbine{WhineHz: 6200, Fan: 0.58, Gain: 0.9}, engine.Muffler{Hz: 900},
		}
	}},
	"sirocco": {catalogue.Helicopters, func(v *catalogue.Vehicle) engineParts {
		return engineParts{
			mainRotor(v, 0.002, 0.8, 1100), engine.Propeller{TurnsHz: 50.2, Blades: 6, Gain: 0.35},
			engine.Jet{RoarHz: 1200, Dry: 0.35, Reheat: 0.4},
		}
	}},
	"janus": {catalogue.Helicopters, func(v *catalogue.Vehicle) engineParts {
		rotors := mainRotor(v, 0.004, 0.4, 240)
		rotors.Tandem = true
		return engineParts{
			rotors, engine.Propeller{TurnsHz: 24, Blades: 4, Gain: 0.15},
			engine.Turbine{WhineHz: 2500, Fan: 0.2, Gain: 1}, engine.Muffler{Hz: 6000},
		}
	}},
	"locust": {catalogue.Helicopters, func(v *catalogue.Vehicle) engineParts {
		return engineParts{
			mainRotor(v, 0.0007, 0.6, 2800), engine.Propeller{TurnsHz: 85.5, Blades: 5, Gain: 0.25}, engine.Servos{WhirrHz: 1900},
		}
	}},
}
