package foley

import (
	"voxelstrike/audio/engine"
	"voxelstrike/sim/catalogue"
)

var wheeledEngines = map[string]engineRecipe{
	"jackal": {catalogue.GroundVehicles, func(v *catalogue.Vehicle) engineParts {
		return engineParts{engine.Piston{FiringOrder: engine.VeeEight, RPM: 3700, PipeHz: 105, Knock: 0.6, TurboHz: 6200, Gears: 5}, runningGear(v, 560)}
	}},
	// An air-cooled four with no silencer.
	"flea": {catalogue.GroundVehicles, func(v *catalogue.Vehicle) engineParts {
		return engineParts{engine.Piston{FiringOrder: "LLRR", RPM: 6400, PipeHz: 230, Knock: 0.9, Gears: 4}, runningGear(v, 900)}
	}},
	// A small diesel with a holed exhaust.
	"coyote": {catalogue.GroundVehicles, func(v *catalogue.Vehicle) engineParts {
		return engineParts{engine.Piston{FiringOrder: engine.InlineFour, RPM: 3300, PipeHz: 125, Knock: 1.1, Gears: 5}, runningGear(v, 420)}
	}},
	// A screaming ten, and its supercharger.
	"whippet": {catalogue.GroundVehicles, func(v *catalogue.Vehicle) engineParts {
		return engineParts{
			engine.Piston{FiringOrder: engine.VeeTen, RPM: 9600, PipeHz: 280, Knock: 0.15, Gears: 6},
			engine.Turbine{WhineHz: 4300, Fan: 0.5, Gain: 0.4}, runningGear(v, 1500),
		}
	}},
	// A smooth six, under the whine of four differentials.
	"pronghorn": {catalogue.GroundVehicles, func(v *catalogue.Vehicle) engineParts {
		return engineParts{
			engine.Piston{FiringOrder: engine.InlineSix, RPM: 2900, PipeHz: 52, Knock: 0.2, TurboHz: 7400, Gears: 6},
			engine.Servos{WhirrHz: 1500}, runningGear(v, 300),
		}
	}},
	// An old petrol six, whose gears howl.
	"chorus": {catalogue.GroundVehicles, func(v *catalogue.Vehicle) engineParts {
		return engineParts{
			engine.Piston{FiringOrder: engine.InlineSix, RPM: 1800, PipeHz: 88, Knock: 0.15, Gears: 3},
			engine.Servos{WhirrHz: 290},
			engine.Muffler{Hz: 900}, runningGear(v, 240),
		}
	}},
	// A big twelve, and the turbine that powers its radar.
	"steeple": {catalogue.GroundVehicles, func(v *catalogue.Vehicle) engineParts {
		return engineParts{
			engine.Piston{FiringOrder: engine.VeeTwelve, RPM: 1900, PipeHz: 64, Knock: 0.3, Gears: 4},
			engine.Turbine{WhineHz: 8200, Fan: 0.14, Gain: 0.8}, runningGear(v, 210),
		}
	}},
	// Three cylinders, and the ratchet of its reel.
	"packrat": {catalogue.GroundVehicles, func(v *catalogue.Vehicle) engineParts {
		return engineParts{
			engine.Piston{FiringOrder: "LLL", RPM: 2400, PipeHz: 62, Knock: 0.5, Gears: 3},
			engine.Tracks{LinksHz: 9, RingHz: 2900}, runningGear(v, 350),
		}
	}},
	// An offbeat five, and the drone of its dish.
	"brock": {catalogue.GroundVehicles, func(v *catalogue.Vehicle) engineParts {
		return engineParts{
			engine.Piston{FiringOrder: "LRLLR", RPM: 2700, PipeHz: 40, Knock: 0.4, TurboHz: 2300, Gears: 5},
			engine.Propeller{TurnsHz: 55, Blades: 6, Gain: 0.3}, runningGear(v, 650),
		}
	}},
	// A lorry's engine, and a tank's rattle.
	"mongrel": {catalogue.GroundVehicles, func(v *catalogue.Vehicle) engineParts {
		return engineParts{
			engine.Piston{FiringOrder: engine.InlineSix, RPM: 3300, PipeHz: 160, Knock: 0.3, Gears: 4},
			engine.Tracks{LinksHz: 70, RingHz: 1900}, runningGear(v, 330),
		}
	}},
	// A lazy eight, with a loud turbocharger.
	"onager": {catalogue.GroundVehicles, func(v *catalogue.Vehicle) engineParts {
		return engineParts{engine.Piston{FiringOrder: engine.VeeEight, RPM: 2300, PipeHz: 78, Knock: 1.2, TurboHz: 2900, Gears: 8}, runningGear(v, 1100)}
	}},
	// No pistons: the hum of its coils, and a motor in each wheel.
	"dynamo": {catalogue.GroundVehicles, func(v *catalogue.Vehicle) engineParts {
		return engineParts{
			engine.Reactor{HumHz: 120, ThrobHz: 11},
			engine.Servos{WhirrHz: 2300}, runningGear(v, 480),
		}
	}},
	// Sixteen slow cylinders, and the fan that cools them.
	"behemoth": {catalogue.GroundVehicles, func(v *catalogue.Vehicle) engineParts {
		return engineParts{
			engine.Piston{FiringOrder: engine.VeeEight + engine.VeeEight, RPM: 640, PipeHz: 27, Knock: 0.9, TurboHz: 1700},
			engine.Propeller{TurnsHz: 16, Blades: 8, Gain: 0.25}, runningGear(v, 110),
		}
	}},
	// A quiet four, under the buzz of its drones' propellers.
	"rookery": {catalogue.GroundVehicles, func(v *catalogue.Vehicle) engineParts {
		return engineParts{
			engine.Piston{FiringOrder: engine.InlineFour, RPM: 2300, PipeHz: 100, Knock: 0.1, Gears: 2},
			engine.Propeller{TurnsHz: 190, Blades: 2, Gain: 0.35}, runningGear(v, 780),
		}
	}},
}
