package hud

import (
	"voxelstrike/game/canvas"
	"voxelstrike/game/input"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
)

// Hint says what one key, or a pair, is for. The second is empty if there is only one.
type Hint struct {
	Keys [2]string
	Use  string
}

// classKeys are the controls that each class has its own use for, named as in a prompt.
var classKeys = [...][2]string{{"aim"}, {"forward", "back"}, {"left", "right"}, {"climb", "descend"}, {"boost"}, {"act"}}

// uses says what classKeys do in each class: assisted, and with the full controls.
var uses = [...][2][len(classKeys)]string{
	catalogue.Helicopters: {
		{"aim and turn", "forward, back", "strafe", "climb, descend", "boost"},
		{"aim and turn", "tilt forward, back", "tilt sideways", "collective"},
	},
	catalogue.Planes: {
		{"aim and steer", "throttle, land", "sidestep", "climb, fly low", "afterburner"},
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
	catalogue.Emplacements: {{"aim"}, {"aim"}},
}

// commonKeys are the same in every class.
var commonKeys = [...]Hint{
	{[2]string{"zoom", "view"}, "zoom, view"}, {[2]string{"target"}, "next target"}, {[2]string{"map", "thermal"}, "map, thermal"},
}

const mostHints = len(classKeys) + len(commonKeys) + 1 // and that of a match

// Hints adds the short list of a machine's controls, with the labels of the player's own bindings on the device in use.
func Hints(to []Hint, controls *input.Controls, vehicle *catalogue.Vehicle, manual bool) []Hint {
	class, rigid := vehicle.Class, vehicle.Robot != nil && vehicle.Robot.Fold == nil
	add := func(names [2]string, use string) {
		hint := Hint{Use: use}
		for i, name := range names {
			hint.Keys[i], _ = controls.LabelNamed(name)
		}
		if names[0] == "climb" && (class == catalogue.Robots || class == catalogue.GroundVehicles) {
			hint.Keys[1] = ""
		}
		if use != "" && (names[0] != "act" || !rigid) {
			to = append(to, hint)
		}
	}
	classUses := &uses[class][0]
	if manual {
		classUses = &uses[class][1]
	}
	for i, use := range classUses {
		if classKeys[i][0] == "left" && !manual && vehicle.Plane != nil && vehicle.Plane.Circling > 0 {
			add([2]string{"left"}, use)
			add([2]string{"right", "primary"}, "hold to circle the aim")
		} else {
			add(classKeys[i], use)
		}
	}
	for _, common := range &commonKeys {
		add(common.Keys, common.Use)
	}
	return to
}

// help is the list of controls, and when it goes.
type help struct {
	hints  []Hint
	listed [len(uses)][2]bool
	until  sim.Tick
}

// drawHelp lists the controls at the foot of a column, the first time that the player has each class and kind of controls.
// It gives the foot of what it leaves of the column.
func (h *HUD) drawHelp(column canvas.Rect) float32 {
	const helpTicks, rowHeight = 14 * sim.TicksPerSecond, 22
	class, manual := h.vehicle(h.own).Class, h.own.Input.Holds(pilot.Manual)
	listed := &h.help.listed[class][0]
	if manual {
		listed = &h.help.listed[class][1]
	}
	if !*listed {
		*listed, h.help.until = true, h.state.Tick+helpTicks
	}
	h.help.hints = h.help.hints[:0]
	if h.state.Tick < h.help.until && !h.covered() {
		h.help.hints = Hints(h.help.hints, h.controls, h.vehicle(h.own), manual)
		if label := h.controls.Label; h.match != nil {
			h.help.hints = append(h.help.hints, Hint{[2]string{label(input.ChatAll), label(input.Scoreboard)}, "chat, scoreboard"})
		}
	}
	rows := min(len(h.help.hints), int((column.Height()-2*padding)/rowHeight))
	if rows <= 0 {
		return column.Bottom
	}
	column.Bottom -= padding / 2
	column.Top = column.Bottom - rowHeight*float32(rows) - padding
	h.Opacity = h.left(h.help.until, sim.TicksPerSecond)
	h.plate(column)
	for i, hint := range h.help.hints[:rows] {
		h.drawHint(hint, column.Inset(padding), column.Top+padding/2+rowHeight*(float32(i)+0.5))
	}
	h.Opacity = 1
	return column.Top
}

func (h *HUD) drawHint(hint Hint, column canvas.Rect, y float32) {
	const size, keysWidth, gap = 13, 73, 3
	x := column.Left
	for _, key := range hint.Keys {
		if key != "" {
			x += h.Cap(x, y, key, size, canvas.Left) + gap
		}
	}
	x = max(x+gap, column.Left+keysWidth)
	h.Fit(x, y, column.Right-x, hint.Use, body.Sized(size))
}
