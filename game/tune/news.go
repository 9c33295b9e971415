package tune

import (
	"fmt"

	"voxelstrike/game/settings"
	"voxelstrike/hw"
)

// Line tells the player what has changed, once the preset is known. It is empty if nothing has, or nothing that matters
// under their settings.
func (p *Picture) Line(c hw.Conditions, s *settings.Settings) string {
	preset, byHand := p.InForce(s)
	if p.Timing() && !byHand {
		return ""
	}
	cause := p.News()
	if chosen, wasByHand := s.ChosenPreset(); wasByHand {
		preset, byHand = chosen, true
	}
	if cause == hw.NoCause || byHand && cause != hw.NewPower && cause != hw.Asked {
		return ""
	}
	line := fmt.Sprintf("%s: %s quality", headline(cause, c), Key(preset))
	if byHand {
		line += " as you set it"
	}
	if Cap(c.Power, s) != 0 {
		line += fmt.Sprintf(", %d frames a second", c.Hz)
	}
	return line + "."
}

func headline(cause hw.Cause, c hw.Conditions) string {
	switch {
	case cause == hw.NewDisplay:
		return "Tuned for this display"
	case cause == hw.NewPower && c.Power == hw.Battery:
		return "On battery"
	case cause == hw.NewPower:
		return "On mains"
	case cause == hw.NewDriver:
		return "Tuned for a new driver"
	case cause == hw.NewMachine:
		return "Tuned for a new machine"
	case c.Power == hw.Battery:
		return "Tuned for the " + c.GPU + " on battery"
	}
	return "Tuned for the " + c.GPU
}

// Cap is the frame cap that a source of power imposes, or 0. A player who has set their own keeps it.
func Cap(power hw.Power, s *settings.Settings) int {
	if power == hw.Battery && s.FrameCap == 0 {
		return hw.BatteryHz
	}
	return 0
}
