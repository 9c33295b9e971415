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
	"minnow": {catalogue.Ships, func(*catalogue.Vehicle) engineParts {
		return engineParts{engine.Piston{FiringOrder: engine.InlineFour, RPM: 7400, PipeHz: 290, Knock: 0.1}, engine.Muffler{Hz: 90}, engine.Wash{ScrewHz: 95, SprayHz: 4600}}
	}},
	"skipjack": {catalogue.Ships, func(*catalogue.Vehicle) engineParts {
		return engineParts{engine.Turbine{WhineHz: 4300, Fan: 0.62, Gain: 1}, engine.Jet{RoarHz: 1500, Dry: 0.6, Reheat: 0.6}, engine.Wash{ScrewHz: 70, SprayHz: 5500}}
	}},
	"mudlark": {catalogue.Ships, func(*catalogue.Vehicle) engineParts {
		return engineParts{
			engine.Piston{FiringOrder: boatTwin, RPM: 420, PipeHz: 58, Knock: 1},
			engine.Tracks{LinksHz: 6, RingHz: 420},
			engine.Wash{ScrewHz: 6.3, SprayHz: 3800},
		}
	}},
	"garfish": {catalogue.Ships, func(*catalogue.Vehicle) engineParts {
		return engineParts{
			engine.Piston{FiringOrder: boatTriple, RPM: 1300, PipeHz: 190, Knock: 0.5},
			engine.Jet{RoarHz: 3400, Dry: 0.35, Reheat: 0.4},
			engine.Wash{ScrewHz: 28, SprayHz: 2200},
		}
	}},
	"sawfish": {catalogue.Ships, func(*catalogue.Vehicle) engineParts {
		return engineParts{
			engine.Piston{FiringOrder: engine.VeeTwelve, RPM: 2100, PipeHz: 128, Knock: 0.1, TurboHz: 2700},
			engine.Jet{RoarHz: 640, Dry: 0.6, Reheat: 0.3},
			engine.Wash{ScrewHz: 120, SprayHz: 1900},
		}
	}},
	"grampus": {catalogue.Ships, func(*catalogue.Vehicle) engineParts {
		return engineParts{engine.Piston{FiringOrder: boatTwin, RPM: 620, PipeHz: 84, Knock: 0.6}, engine.Wash{ScrewHz: 15, SprayHz: 1100}}
	}},
	"narwhal": {catalogue.Ships, func(*catalogue.Vehicle) engineParts {
		return engineParts{engine.Reactor{HumHz: 50, ThrobHz: 0.7}, engine.Wash{ScrewHz: 9, SprayHz: 420}}
	}},
	"buckler": {catalogue.Ships, func(*catalogue.Vehicle) engineParts {
		return engineParts{
			engine.Turbine{WhineHz: 2900, Fan: 0.55, Gain: 0.8},
			engine.Piston{FiringOrder: engine.InlineSix, RPM: 700, PipeHz: 52, Knock: 0.15},
			engine.Wash{ScrewHz: 19, SprayHz: 2000},
		}
	}},
	"obsidian": {catalogue.Ships, func(*catalogue.Vehicle) engineParts {
		return engineParts{engine.Reactor{HumHz: 112, ThrobHz: 1.3}, engine.Turbine{WhineHz: 7600, Fan: 0.13, Gain: 0.6}, engine.Wash{ScrewHz: 60, SprayHz: 900}}
	}},
	"sovereign": {catalogue.Ships, func(*catalogue.Vehicle) engineParts {
		return engineParts{engine.Jet{RoarHz: 75, Dry: 1.1, Reheat: 0.3}, engine.Turbine{WhineHz: 720, Fan: 0.33, Gain: 0.6}, engine.Wash{ScrewHz: 8, SprayHz: 600}}
	}},
	"haven": {catalogue.Ships, func(*catalogue.Vehicle) engineParts {
		return engineParts{
			engine.Piston{FiringOrder: engine.VeeEight, RPM: 760, PipeHz: 41, Knock: 0.2, TurboHz: 1500},
			engine.Propeller{TurnsHz: 30, Blades: 9, Gain: 0.4},
			engine.Wash{ScrewHz: 10, SprayHz: 1200},
		}
	}},
}

// The firing orders of slow marine engines.
const boatTwin, boatTriple = "LR", "LLL"
