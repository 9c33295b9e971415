package hud

import (
	"slices"

	"voxelstrike/game/stage"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
)

// drawHull shows the vehicle's name and health, and a shield's charge.
func (h *HUD) drawHull(u *sim.Unit) {
	const barWidth = 190
	vehicle := &h.catalogue.Vehicles[u.Vehicle]
	x, y := margin-h.right, h.bottom-margin
	share, colour := float32(u.Health)/float32(vehicle.Health), ink
	if share <= 0.5 || h.flash(h.hurtUntil) > 0 {
		colour = hostile
	}
	h.text(vehicle.Name).print(x, y-20, 13, left, dim)
	h.bar(x, y-6, barWidth, 7, share, colour)
	if shield := vehicle.Shield; shield != nil {
		h.bar(x, y+4, barWidth, 4, float32(u.Shield.Charge(shield, h.stage.Snapshot.Now.Tick))/float32(shield.Strength), friendly)
	}
}

// drawStores lists the weapons, once for each trigger, with what is left in them.
func (h *HUD) drawStores(u *sim.Unit, pad bool) {
	const spacing, keyWidth = 22, 44
	vehicle, now, y := &h.catalogue.Vehicles[u.Vehicle], h.stage.Snapshot.Now.Tick, h.bottom-margin
	for trigger := len(triggerKeys) - 1; trigger >= 0; trigger-- {
		slot := slices.IndexFunc(vehicle.Mounts, func(m catalogue.Mount) bool { return m.Button == pilot.FirePrimary<<trigger })
		if slot < 0 {
			continue
		}
		mount, weapon, colour := &u.Mounts[slot], &h.catalogue.Weapons[vehicle.Mounts[slot].Weapon], ink
		h.text(weapon.Name)
		waiting := float32(stage.Float(mount.HeatShare()))
		switch {
		case !u.Armed(vehicle, slot):
			colour = faded(hostile, 0.7)
		case mount.Overheated:
			h.text("  cooling")
			colour = amber
		case weapon.Magazine > 0 && mount.Rounds == 0:
			h.text("  reloading")
			colour, waiting = amber, float32(mount.Reloaded-now)/float32(weapon.Reload)
		case weapon.Magazine > 0:
			h.text("  ").number(float64(mount.Rounds))
		case weapon.Interval > sim.TicksPerSecond/2:
			waiting = float32(mount.Ready-now) / float32(weapon.Interval)
		}
		h.print(h.right-margin-keyWidth, y, 15, right, colour)
		h.text(triggerKeys[trigger].on(pad)).print(h.right-margin, y, 12, right, amber)
		if waiting > 0 {
			h.bar(h.right-margin-keyWidth-90, y+8, 90, 3, waiting, amber)
		}
		y -= spacing
	}
}
