package main

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"text/template"

	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/duel"
)

//go:embed page.md.tmpl
var layout string

// roster is what the page tells. Soldiers are not among the vehicles to use.
type roster struct {
	Leagues        []league
	Vehicles, Arms int
	Weapons        []weapon
	Enemies        []machine
}

type league struct {
	Name     string
	Machines []machine
}

type machine struct {
	*catalogue.Vehicle
	Kmh  int
	Arms []string
	duel.Record
	Margins []int
}

type weapon struct {
	*catalogue.Weapon
	Harm     string
	Carriers []string
}

func gather(c *catalogue.Catalogue) (r roster) {
	r.Vehicles, r.Arms = c.Census()
	for _, l := range c.Leagues(c.Startable()) {
		if c.Vehicles[l.Vehicles[0]].Class == catalogue.Infantry {
			continue
		}
		table, listed := duel.Fight(c, l.Vehicles), league{Name: l.Name}
		for row, id := range l.Vehicles {
			m := machineOf(&c.Vehicles[id])
			m.Record, m.Margins = table.Record(row), table.Margin[row]
			listed.Machines = append(listed.Machines, m)
		}
		r.Leagues = append(r.Leagues, listed)
	}
	carriers := map[string][]string{}
	for _, l := range c.Leagues(c.Roster()) {
		for _, id := range l.Vehicles {
			m := machineOf(&c.Vehicles[id])
			for _, key := range m.Arms {
				carriers[key] = append(carriers[key], m.Key)
			}
			if m.Answer != "" {
				r.Enemies = append(r.Enemies, m)
			}
		}
	}
	for i := range c.Weapons {
		if w := &c.Weapons[i]; !w.Submunition {
			r.Weapons = append(r.Weapons, weapon{w, harmOf(w), carriers[w.Key]})
		}
	}
	slices.SortStableFunc(r.Weapons, func(a, b weapon) int { return strings.Compare(string(a.MeantFor), string(b.MeantFor)) })
	return r
}

func machineOf(v *catalogue.Vehicle) machine {
	m := machine{Vehicle: v, Kmh: v.TopSpeed.Mul(fixed.Ratio(36, 10)).Round()}
	for _, mount := range v.Mounts {
		if !slices.Contains(m.Arms, mount.WeaponKey) {
			m.Arms = append(m.Arms, mount.WeaponKey)
		}
	}
	return m
}

func harmOf(w *catalogue.Weapon) string {
	var parts []string
	if w.Damage > 0 {
		parts = append(parts, fmt.Sprintf("%d through %d mm", w.Damage, w.Penetration))
	}
	if w.BlastDamage > 0 {
		parts = append(parts, fmt.Sprintf("%d to %d m", w.BlastDamage, w.BlastRadius.Round()))
	}
	return strings.Join(parts, ", ")
}

func (r roster) page() (string, error) {
	var text strings.Builder
	helpers := template.FuncMap{"join": strings.Join, "next": func(i int) int { return i + 1 }}
	err := template.Must(template.New("").Funcs(helpers).Parse(layout)).Execute(&text, r)
	return text.String(), err
}
