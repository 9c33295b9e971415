package shell

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"voxelstrike/game/input"
	"voxelstrike/game/menu"
	"voxelstrike/game/stage"
	"voxelstrike/sim/catalogue"
)

func vehicleOf(id catalogue.VehicleID) *catalogue.Vehicle { return &catalogue.Current().Vehicles[id] }

// idOf is for keys that the settings or a mission have checked.
func idOf(key string) catalogue.VehicleID {
	id, _ := catalogue.Current().FindVehicle(key)
	return id
}

func vehicleCalled(key string) *catalogue.Vehicle { return vehicleOf(idOf(key)) }

// shortName is the first word of a vehicle's name, and role the rest.
func shortName(v *catalogue.Vehicle) string {
	name, _, _ := strings.Cut(v.Name, " ")
	return name
}

func role(v *catalogue.Vehicle) string {
	_, rest, _ := strings.Cut(v.Name, " ")
	return capitalised(rest)
}

// hangar shows every machine, the enemy's too, and sets the player's own.
func (s *Shell) hangar() picker {
	return picker{"Hangar", catalogue.Current().Roster(), idOf(s.prefs.Vehicle), s.chooseVehicle, true}
}

// machineCard gives a vehicle's figures, and its weapons under the player's own keys.
func (s *Shell) machineCard(id catalogue.VehicleID) menu.Card {
	const kmhPerMPS = 3.6
	v := vehicleOf(id)
	mass := stage.Float(v.MassTonnes)
	card := menu.Card{Title: shortName(v), Text: sentences(role(v), v.Reason), Rows: []menu.Row{
		gauge("Top speed", "km/h", v, func(v *catalogue.Vehicle) float64 { return kmhPerMPS * stage.Float(v.TopSpeed) }),
		gauge("Hull", "", v, func(v *catalogue.Vehicle) float64 { return float64(v.Health) }),
		gauge("Front armour", "mm", v, func(v *catalogue.Vehicle) float64 { return float64(v.Armour.Front) }),
		{Label: "Mass", Value: figures(int(math.Round(mass))) + " t"},
	}}
	if mass < 10 {
		card.Rows[3].Value = fmt.Sprintf("%.1f t", mass)
	}
	if v.Shield != nil {
		card.Rows = append(card.Rows, menu.Row{Label: "Force shield", Value: figures(int(v.Shield.Strength))})
	}
	if v.Robot != nil && v.Robot.Fold != nil {
		card.Rows = append(card.Rows, menu.Row{Label: "Folds into", Value: role(v.Robot.Fold.Form)})
	}
	card.Rows = append(append(card.Rows, menu.Row{Label: "WEAPONS", Kind: menu.Heading}), s.weaponRows(v)...)
	if v.Answer != "" {
		card.Rows = append(card.Rows, menu.Row{Label: "TO BEAT IT", Kind: menu.Heading}, menu.Row{Label: sentences(v.Answer)})
	}
	return card
}

// sentences ends each of some lines with a full stop.
func sentences(lines ...string) (text string) {
	for _, line := range lines {
		if line != "" {
			text += " " + capitalised(strings.TrimSuffix(line, ".")) + "."
		}
	}
	return strings.TrimSpace(text)
}

// gauge compares a figure with the greatest of any machine. They range widely, so its bar goes by the square root.
func gauge(label, unit string, v *catalogue.Vehicle, figure func(*catalogue.Vehicle) float64) menu.Row {
	most := 1.0
	for i := range catalogue.Current().Vehicles {
		most = max(most, figure(&catalogue.Current().Vehicles[i]))
	}
	value := strings.TrimSpace(figures(int(math.Round(figure(v)))) + " " + unit)
	return menu.Row{Label: label, Value: value, Kind: menu.Gauge, Level: math.Sqrt(figure(v) / most)}
}

func (s *Shell) weaponRows(v *catalogue.Vehicle) (rows []menu.Row) {
	for i, mount := range v.Mounts {
		alike := func(other catalogue.Mount) bool {
			return other.Weapon == mount.Weapon && other.Trigger == mount.Trigger
		}
		if slices.IndexFunc(v.Mounts, alike) < i {
			continue
		}
		action, _ := input.ActionNamed(string(mount.Trigger))
		row := menu.Row{Label: catalogue.Current().Weapons[mount.Weapon].Name, Value: s.Controls.Label(action)}
		if count := len(v.Mounts) - len(slices.DeleteFunc(slices.Clone(v.Mounts), alike)); count > 1 {
			row.Label = fmt.Sprintf("%d × %s", count, row.Label)
		}
		rows = append(rows, row)
	}
	return rows
}
