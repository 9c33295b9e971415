package mission

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
)

// triggerNames are as in a prompt, from [pilot.FirePrimary] on.
var triggerNames = [...]string{"{primary}", "{secondary}", "{special}", "{defend}"}

// promptIn is a prompt as it is written, and a machine that it was not written for.
type promptIn struct {
	written string
	vehicle catalogue.VehicleID
}

// refit is a prompt that is true of a machine. It is foreign if it had to do without something that it named.
type refit struct {
	prompt  string
	foreign bool
}

// refitPrompts rewrites each prompt, which is about the mission's first machine, for each of the others.
func (m *Mission) refitPrompts(c *catalogue.Catalogue, choices []catalogue.VehicleID) map[promptIn]refit {
	refits := map[promptIn]refit{}
	add := func(prompt string) {
		for _, id := range choices[1:] {
			refits[promptIn{prompt, id}] = refitPrompt(c, prompt, &c.Vehicles[choices[0]], &c.Vehicles[id])
		}
	}
	for _, line := range m.lines {
		add(line.Prompt)
	}
	for _, o := range m.objectives {
		add(o.Prompt)
	}
	return refits
}

// fitted is a prompt for the player's machine. A stage that issues its own has its prompts written for that.
func (v view) fitted(prompt string) (fitted string, foreign bool) {
	if v.own != nil && v.Stages[v.state.Mission.Stage].vehicles == nil {
		if r, found := v.refits[promptIn{prompt, v.catalogue.Unfolded(v.own.Vehicle)}]; found {
			return r.prompt, r.foreign
		}
	}
	return prompt, false
}

func refitPrompt(c *catalogue.Catalogue, prompt string, written, v *catalogue.Vehicle) (r refit) {
	var kept []string
	for clause := range strings.SplitSeq(prompt, ", ") {
		clause, foreign := refitClause(c, clause, written, v)
		if r.foreign = r.foreign || foreign; clause != "" {
			kept = append(kept, clause)
		}
	}
	r.prompt = strings.Join(kept, ", ")
	return r
}

// refitClause follows a weapon to another trigger, or else names what the trigger has instead. It gives nothing for a key
// that does nothing.
func refitClause(c *catalogue.Catalogue, clause string, written, v *catalogue.Vehicle) (fitted string, foreign bool) {
	folds := func(v *catalogue.Vehicle) bool { return v.Robot != nil && v.Robot.Fold != nil }
	if strings.Contains(clause, "{act}") && folds(written) && !folds(v) {
		return "", true
	}
	for trigger, name := range triggerNames {
		before, _, named := strings.Cut(clause, name)
		meant := weaponOn(c, written, trigger)
		if !named || meant == nil || meant == weaponOn(c, v, trigger) {
			continue
		}
		for other, otherName := range triggerNames {
			if weaponOn(c, v, other) == meant {
				return strings.Replace(clause, name, otherName, 1), false
			}
		}
		if instead := weaponOn(c, v, trigger); instead != nil {
			first, size := utf8.DecodeRuneInString(instead.Name)
			return before + name + " for the " + string(unicode.ToLower(first)) + instead.Name[size:], true
		}
		return "", true
	}
	return clause, false
}

// weaponOn is the first of a machine's weapons on a trigger, as the HUD lists it, or nil.
func weaponOn(c *catalogue.Catalogue, v *catalogue.Vehicle, trigger int) *catalogue.Weapon {
	slot := slices.IndexFunc(v.Mounts, func(m catalogue.Mount) bool { return m.Button == pilot.FirePrimary<<trigger })
	if slot < 0 {
		return nil
	}
	return &c.Weapons[v.Mounts[slot].Weapon]
}
