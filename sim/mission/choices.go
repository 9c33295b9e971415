package mission

import (
	"slices"

	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

// Choices lists the machines that a mission may be begun in: those that it names and then, in the campaign, every
// other that is fit to stand in for one of them. A lesson's prompts are about its own machines.
func (m *Mission) Choices(c *catalogue.Catalogue) []catalogue.VehicleID {
	choices := slices.Clone(m.named)
	if m.Kind != Campaign {
		return choices
	}
	for _, id := range c.Startable() {
		if !slices.Contains(m.named, id) && slices.ContainsFunc(m.named, func(own catalogue.VehicleID) bool { return m.standsIn(c, id, own) }) {
			choices = append(choices, id)
		}
	}
	return choices
}

// standsIn reports whether a machine is of another's league and trade, and comes near enough to it in speed and in
// what it does to each enemy that has to be destroyed.
func (m *Mission) standsIn(c *catalogue.Catalogue, id, own catalogue.VehicleID) bool {
	v, other := &c.Vehicles[id], &c.Vehicles[own]
	lobs := func(v *catalogue.Vehicle) bool { return c.Weapons[v.Mounts[catalogue.Primary].Weapon].Lobbed }
	if v.League() != other.League() || lobs(v) != lobs(other) || 4*v.TopSpeed < 3*other.TopSpeed {
		return false
	}
	for _, o := range m.objectives {
		if o.Kind != destroyKind || o.Optional || m.Stages[o.stage].vehicles != nil {
			continue
		}
		for _, group := range o.groups {
			for _, enemy := range m.groups[group].vehicles {
				if 2*c.Firepower(id, enemy) < c.Firepower(own, enemy) {
					return false
				}
			}
		}
	}
	return true
}

// vehiclesIn lists the machines that players may have in a stage.
func (d *director) vehiclesIn(stage *Stage) []catalogue.VehicleID {
	if stage.vehicles != nil {
		return stage.vehicles
	}
	return d.choices
}

// offerVehicles lists those of the present stage. One that the player has, or has just lost, comes first.
func (v view) offerVehicles(player sim.PlayerID) {
	v.into.Vehicles = append(v.into.Vehicles, v.vehiclesIn(&v.Stages[v.state.Mission.Stage])...)
	offered := v.into.Vehicles
	if u := v.state.Unit(v.state.Player(player).Unit); u != nil {
		own := max(slices.Index(offered, v.catalogue.Unfolded(u.Vehicle)), 0)
		offered[0], offered[own] = offered[own], offered[0]
	}
}
