package hud

import (
	"math/bits"
	"slices"

	"voxelstrike/game/canvas"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
)

const triggers = int(input.Defend-input.Primary) + 1

// triggerOf counts from 0 for the primary.
func triggerOf(m *catalogue.Mount) int {
	return bits.TrailingZeros8(uint8(m.Button / pilot.FirePrimary))
}

// drawStores lists the weapons in the bottom right corner, once for each trigger.
func (h *HUD) drawStores() {
	const spacing, capSize = 25, 13
	var room [triggers]int
	mounts, slots, capWidth := h.vehicle(h.own).Mounts, room[:0], float32(0)
	key := func(slot int) string { return h.controls.Label(input.Primary + input.Action(triggerOf(&mounts[slot]))) }
	for trigger := range triggers {
		if slot := slices.IndexFunc(mounts, func(m catalogue.Mount) bool { return triggerOf(&m) == trigger }); slot >= 0 {
			slots, capWidth = append(slots, slot), max(capWidth, canvas.CapWidth(key(slot), capSize))
		}
	}
	height := spacing*float32(len(slots)) + padding
	panel := canvas.Box(h.Safe.Right-panelWidth, h.Safe.Bottom-height, panelWidth, height)
	h.plate(panel)
	for i, slot := range slots {
		y := panel.Top + padding/2 + spacing*(float32(i)+0.5)
		h.Cap(panel.Left+padding+capWidth/2, y, key(slot), capSize, canvas.Centred)
		h.drawStore(slot, panel.Left+padding+capWidth+8, panel.Right-padding, y)
	}
	if h.own.Input.Holds(pilot.Manual) {
		const words = "FULL CONTROLS"
		h.Add(words)
		h.label(point{panel.Right - tag.Width(words)/2 - padding, panel.Top - 12}, tag.In(canvas.Amber))
	}
}

// drawStore shows a weapon's name and rounds, over a bar that fills as it reloads or heats.
func (h *HUD) drawStore(slot int, left, right, y float32) {
	u, vehicle, now := h.own, h.vehicle(h.own), h.state.Tick
	mount, weapon := &u.Mounts[slot], &h.catalogue.Weapons[vehicle.Mounts[slot].Weapon]
	filled, colour := float32(stage.Float(mount.HeatShare())), canvas.Ink
	switch {
	case !u.Armed(vehicle, slot):
		h.Add("lost")
		colour = canvas.Hostile
	case now < u.Stunned:
		h.Add("stunned")
		colour = canvas.Hostile
	case mount.Overheated:
		h.Add("hot")
		colour = canvas.Amber
	case weapon.Magazine > 0 && mount.Rounds == 0:
		h.Number(float64((mount.Reloaded-now)/sim.TicksPerSecond + 1)).Add(" s")
		colour, filled = canvas.Amber, 1-share(mount.Reloaded-now, weapon.Reload)
	case weapon.Magazine > 0:
		h.Number(float64(mount.Rounds))
		fallthrough
	default:
		if weapon.Interval > sim.TicksPerSecond/2 && mount.Ready > now {
			filled = 1 - share(mount.Ready-now, weapon.Interval)
		}
	}
	width := h.Print(right, y, figure.Sized(15).In(colour).Aligned(canvas.Right))
	h.Fit(left, y, right-left-width-6, weapon.Name, body.Sized(14).In(colour))
	if filled > 0 {
		h.Bar(canvas.Box(left, y+9, right-left, 2), filled, canvas.Amber)
	}
}
