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
	"pipit": {catalogue.Planes, func(v *catalogue.Vehicle) engineParts {
		return engineParts{airscrew(v, 24, 0.35), engine.Piston{FiringOrder: radialSeven, RPM: 1250, PipeHz: 230, Knock: 1.1}}
	}},
	"tercel": {catalogue.Planes, func(v *catalogue.Vehicle) engineParts {
		return engineParts{airscrew(v, 27, 0.45), engine.Piston{FiringOrder: engine.VeeTwelve, RPM: 3300, PipeHz: 112, Knock: 0.1, TurboHz: 2900}}
	}},
	"cormorant": {catalogue.Planes, func(v *catalogue.Vehicle) engineParts {
		return engineParts{
			airscrew(v, 17, 0.6), engine.Piston{FiringOrder: engine.VeeTen, RPM: 2100, PipeHz: 66, Knock: 0.3},
			engine.Servos{WhirrHz: 760}, // its siren
		}
	}},
	"pelican": {catalogue.Planes, func(v *catalogue.Vehicle) engineParts {
		return engineParts{airscrew(v, 14.5, 0.7), airscrew(v, 14.9, 0.7), engine.Piston{FiringOrder: radialNine, RPM: 1750, PipeHz: 48, Knock: 0.15}}
	}},
	"magpie": {catalogue.Planes, func(v *catalogue.Vehicle) engineParts {
		return engineParts{airscrew(v, 32, 0.75), airscrew(v, 32.9, 0.75), engine.Turbine{WhineHz: 7400, Fan: 0.55, Gain: 0.4}}
	}},
	"roc": {catalogue.Planes, func(v *catalogue.Vehicle) engineParts {
		return engineParts{
			airscrew(v, 11, 0.6), airscrew(v, 11.3, 0.6), engine.Piston{FiringOrder: engine.VeeTwelve, RPM: 1000, PipeHz: 33, Knock: 0.1},
			engine.Muffler{Hz: 2600},
		}
	}},
	"buzzard": {catalogue.Planes, func(v *catalogue.Vehicle) engineParts {
		return engineParts{airscrew(v, 11.5, 0.8), airscrew(v, 11.7, 0.8), engine.Turbine{WhineHz: 2100, Fan: 0.62, Gain: 0.9}}
	}},
	"avocet": {catalogue.Planes, func(v *catalogue.Vehicle) engineParts {
		return engineParts{airscrew(v, 57, 0.55), engine.Piston{FiringOrder: engine.InlineFour, RPM: 5200, PipeHz: 370, Knock: 0.1}}
	}},
	"tusker": {catalogue.Planes, func(*catalogue.Vehicle) engineParts {
		return engineParts{engine.Jet{RoarHz: 260, Dry: 0.35, Reheat: 0.4}, engine.Turbine{WhineHz: 1500, Fan: 0.5, Gain: 1.9}}
	}},
	"needle": {catalogue.Planes, func(*catalogue.Vehicle) engineParts {
		return engineParts{engine.Jet{RoarHz: 2300, Dry: 0.9, Reheat: 1.1}, engine.Rocket{RoarHz: 1500}, engine.Muffler{Hz: 500}}
	}},
	"manta": {catalogue.Planes, func(*catalogue.Vehicle) engineParts {
		return engineParts{engine.Jet{RoarHz: 90, Dry: 1, Reheat: 0.5}, engine.Turbine{WhineHz: 620, Fan: 0.3, Gain: 0.8}, engine.Muffler{Hz: 3000}}
	}},
	"firebrat": {catalogue.Planes, func(*catalogue.Vehicle) engineParts {
		return engineParts{
			engine.Jet{RoarHz: 700, Dry: 0.55, Reheat: 0.6}, engine.Turbine{WhineHz: 8200, Fan: 0.7, Gain: 1},
			engine.Propeller{TurnsHz: 45, Blades: 1, Gain: 0.7}, // its combustors chug
		}
	}},
	"vandal": {catalogue.Planes, func(*catalogue.Vehicle) engineParts {
		return engineParts{engine.Jet{RoarHz: 300, Dry: 1, Reheat: 1.1}, engine.Rocket{RoarHz: 3400}, engine.Muffler{Hz: 900}}
	}},
	"corsac": {catalogue.Planes, func(*catalogue.Vehicle) engineParts {
		return engineParts{engine.Jet{RoarHz: 3200, Dry: 0.6, Reheat: 0.9}, engine.Reactor{HumHz: 290, ThrobHz: 11}}
	}},
	"kite": {catalogue.Planes, func(*catalogue.Vehicle) engineParts {
		return engineParts{
			engine.Jet{RoarHz: 1500, Dry: 0.75, Reheat: 1}, engine.Servos{WhirrHz: 430},
			engine.Turbine{WhineHz: 2600, Fan: 0.93, Gain: 0.8},
		}
	}},
}

// The firing orders of radial engines, whose one ring of cylinders fires evenly.
const radialSeven, radialNine = "LLLLLLL", "LLLLLLLLL"

// airscrew is the propeller that is drawn. Two that turn at slightly different rates throb.
func airscrew(v *catalogue.Vehicle, turnsHz, gain float32) engine.Propeller {
	return engine.Propeller{TurnsHz: turnsHz, Blades: bladesOf(v), Gain: gain}
}
