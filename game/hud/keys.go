package hud

import (
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
)

// binding names what game/input binds to something, on the keyboard and on a pad.
type binding struct{ keys, pad string }

func (b binding) on(pad bool) string {
	if pad {
		return b.pad
	}
	return b.keys
}

var triggerKeys = [...]binding{{"LMB", "RT"}, {"RMB", "LT"}, {"E", "A"}, {"X", "B"}}

// classKeys are the controls that each class has its own use for.
var classKeys = [...]binding{{"Mouse", "Right stick"}, {"W, S", "Left stick"}, {"A, D", "sideways"}, {"Space, C", "RB, LB"}, {"Shift", "Left click"}, {"R", "X"}}

// uses says what classKeys do in each class: assisted, and with the full controls.
var uses = [...][2][len(classKeys)]string{
	catalogue.Helicopters: {
		{"aim and turn", "forward, back", "strafe", "climb, descend", "boost"},
		{"aim and turn", "tilt forward, back", "tilt sideways", "collective"},
	},
	catalogue.Planes: {
		{"aim and steer", "throttle; hold back to land", "sidestep", "climb, fly low", "afterburner"},
		{"aim and rudder", "nose down, up", "roll", "throttle", "afterburner", "gear"},
	},
	catalogue.GroundVehicles: {
		{"aim", "forward, back", "steer", "", "dash"},
		{"aim", "forward, back", "steer", "handbrake", "dash", "recover"},
	},
	catalogue.Ships: {
		{"aim", "ahead, astern", "steer", "", "flank speed"},
		{"aim", "telegraph", "rudder", "", "flank speed"},
	},
	catalogue.Robots: {
		{"aim and turn", "forward, back", "sidestep", "jump", "run", "fold"},
		{"aim", "forward, back", "turn the legs", "jump", "run", "fold"},
	},
	catalogue.Infantry: {
		{"aim and turn", "forward, back", "sidestep", "", "run"},
		{"aim and turn", "forward, back", "sidestep", "", "run"},
	},
}

// commonKeys are the same in every class.
var commonKeys = [...]struct {
	binding
	use string
}{{binding{"V, Z", "Y, right click"}, "view, gunsight"}, {binding{"M", "Back"}, "full controls"}, {binding{"Esc", "Start"}, "pause"}}

// drawKeys lists the controls of the player's machine.
func (h *HUD) drawKeys(x, y, size, opacity float32, pad bool) {
	row := func(keys binding, use string) {
		if use != "" {
			h.text(keys.on(pad)).print(x, y, size, right, faded(amber, opacity))
			h.text(use).print(x+size, y, size, left, faded(ink, opacity))
			y += 1.45 * size
		}
	}
	if u := h.stage.Snapshot.Now.PlayerUnit(h.player); u != nil {
		mode := 0
		if u.Input.Holds(pilot.Manual) {
			mode = 1
		}
		for i, use := range &uses[h.catalogue.Vehicles[u.Vehicle].Class][mode] {
			row(classKeys[i], use)
		}
	}
	for _, common := range &commonKeys {
		row(common.binding, common.use)
	}
}
