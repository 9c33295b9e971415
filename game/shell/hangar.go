package shell

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"voxelstrike/game/input"
	"voxelstrike/game/menu"
	"voxelstrike/game/stage"
	"voxelstrike/sim/catalogue"
)

// machines lists, by class, those that a game can be started in.
var machines = sync.OnceValue(func() (ids []catalogue.VehicleID) {
	for i, v := range catalogue.Current().Vehicles {
		if !v.Folded {
			ids = append(ids, catalogue.VehicleID(i))
		}
	}
	slices.SortStableFunc(ids, func(a, b catalogue.VehicleID) int { return int(vehicleOf(a).Class) - int(vehicleOf(b).Class) })
	return ids
})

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

func (s *Shell) hangarPage() menu.Page {
	page := menu.Page{Kicker: "CHOOSE YOUR MACHINE", Title: "Hangar", Width: menu.Narrow, Opened: s.showHangar}
	for i, id := range machines() {
		v := vehicleOf(id)
		if v.Key == s.prefs.Vehicle {
			page.First = i
		}
		page.Items = append(page.Items, menu.Item{
			Label: shortName(v), Value: capitalised(v.Class.String()), Card: s.machineCard(id), Done: v.Key == s.prefs.Vehicle,
			Shown: func() { s.turntable.vehicle = id },
			Press: func() { s.chooseVehicle(id); s.Menu.Pop() },
		})
	}
	return page
}

// machineCard gives a vehicle's figures, and its weapons under the player's own keys.
func (s *Shell) machineCard(id catalogue.VehicleID) menu.Card {
	const kmhPerMPS = 3.6
	v := vehicleOf(id)
	mass := stage.Float(v.MassTonnes)
	card := menu.Card{Title: shortName(v), Text: role(v), Rows: []menu.Row{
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
	return card
}

// gauge compares a figure with the greatest of any machine. They range widely, so its bar goes by the square root.
func gauge(label, unit string, v *catalogue.Vehicle, figure func(*catalogue.Vehicle) float64) menu.Row {
	most := 1.0
	for _, id := range machines() {
		most = max(most, figure(vehicleOf(id)))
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
