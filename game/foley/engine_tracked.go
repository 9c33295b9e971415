package foley

import (
	"slices"

	"voxelstrike/audio/engine"
	"voxelstrike/sim/catalogue"
)

var trackedEngines = map[string]engineRecipe{
	"bulwark":  onTracks(1250, engine.Piston{FiringOrder: engine.VeeTwelve, RPM: 1400, PipeHz: 44, Knock: 0.7, TurboHz: 3900, Gears: 4}),
	"tremor":   onTracks(760, engine.Piston{FiringOrder: engine.VeeEight, RPM: 1400, PipeHz: 36, Knock: 1, Gears: 3}),
	"stoat":    onTracks(2900, engine.Piston{FiringOrder: engine.InlineFour, RPM: 4400, PipeHz: 160, Knock: 0.5, Gears: 4}),
	"drummer":  onTracks(1900, engine.Piston{FiringOrder: engine.InlineSix, RPM: 3900, PipeHz: 66, Knock: 0.15, Gears: 6}),
	"mastodon": onTracks(330, engine.Piston{FiringOrder: engine.VeeTwelve, RPM: 640, PipeHz: 23, Knock: 0.6, TurboHz: 1700, Gears: 2}),
	// A diesel to creep on, and a gas turbine beside it.
	"adder": onTracks(980, engine.Piston{FiringOrder: engine.InlineSix, RPM: 2200, PipeHz: 38, Knock: 0.2}, engine.Turbine{WhineHz: 4600, Fan: 0.33, Gain: 0.55}),
	// Its burner roars as it charges.
	"salamander": onTracks(620, engine.Piston{FiringOrder: engine.VeeTen, RPM: 1900, PipeHz: 54, Knock: 0.3, Gears: 3}, engine.Jet{RoarHz: 420, Dry: 0.5, Reheat: 0.5}),
	// Its hydraulic pump whines.
	"mattock": onTracks(520, engine.Piston{FiringOrder: engine.InlineSix, RPM: 1300, PipeHz: 42, Knock: 1, TurboHz: 2600}, engine.Turbine{WhineHz: 900, Fan: 0.5, Gain: 0.3}),
	// A generator for the radar sings over it.
	"thistle":  onTracks(1600, engine.Piston{FiringOrder: engine.VeeTen, RPM: 1750, PipeHz: 48, Knock: 0.4, Gears: 4}, engine.Turbine{WhineHz: 6600, Fan: 0.06, Gain: 0.35}),
	"shepherd": onTracks(1100, engine.Piston{FiringOrder: engine.InlineSix, RPM: 2700, PipeHz: 135, Knock: 0.8, TurboHz: 5200, Gears: 3}),
	// It is electric, with a motor in each pod.
	"lancet":    onTracks(2400, engine.Reactor{HumHz: 55, ThrobHz: 4}, engine.Servos{WhirrHz: 1350}),
	"hailstorm": onTracks(860, engine.Piston{FiringOrder: engine.VeeEight, RPM: 2600, PipeHz: 60, Knock: 0.9, TurboHz: 7000, Gears: 5}),
	"cauldron":  onTracks(430, engine.Piston{FiringOrder: engine.VeeEight, RPM: 1250, PipeHz: 28, Knock: 0.15, Gears: 2}),
	"grandsire": onTracks(2100, engine.Piston{FiringOrder: engine.InlineFour, RPM: 800, PipeHz: 62, Knock: 1}),
}

// onTracks is a power plant over tracks whose links ring at a note.
func onTracks(ringHz float32, plant ...engine.Part) engineRecipe {
	return engineRecipe{catalogue.GroundVehicles, func(v *catalogue.Vehicle) engineParts {
		return slices.Concat(plant, engineParts{runningGear(v, ringHz)})
	}}
}
