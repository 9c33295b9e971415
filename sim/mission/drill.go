package mission

import (
	"maps"
	"slices"

	"voxelstrike/fixed"
	"voxelstrike/fixed/exact"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion/plane"
	"voxelstrike/sim/pilot"
)

// Drill is the fields of an objective that teaches.
type Drill struct {
	// Skills are shown all at once. Speed and Height are what the skills "fast" and "high" must reach.
	Skills []string              `toml:"skills"`
	Speed  fixed.MetresPerSecond `toml:"speed_mps" limits:"0 600"`
	Height fixed.Metres          `toml:"height_m" limits:"0 5000"`
	// FoldedPrompt, on an objective of any kind, is shown instead of the prompt to a player whose robot is folded.
	FoldedPrompt string `toml:"folded_prompt" limits:"optional"`

	skills []skill
}

// skill reports whether a player's unit is doing something just now.
type skill func(r run, d *Drill, u *sim.Unit) bool

// firm is the least deflection that counts as working a control.
const firm = pilot.FullAxis / 3

var skills = map[string]skill{
	"forward":  func(_ run, _ *Drill, u *sim.Unit) bool { return u.Input.Forward > firm },
	"back":     func(_ run, _ *Drill, u *sim.Unit) bool { return u.Input.Forward < -firm },
	"sideways": func(_ run, _ *Drill, u *sim.Unit) bool { return u.Input.Right > firm || u.Input.Right < -firm },
	"climb":    func(_ run, _ *Drill, u *sim.Unit) bool { return u.Input.Up > firm },
	"descend":  func(_ run, _ *Drill, u *sim.Unit) bool { return u.Input.Up < -firm },
	"boost":    holding(pilot.Boost), "primary": holding(pilot.FirePrimary), "secondary": holding(pilot.FireSecondary),
	"special": holding(pilot.FireSpecial), "defend": holding(pilot.Defend),

	"fast":   func(_ run, d *Drill, u *sim.Unit) bool { return u.Velocity.Length() >= d.Speed },
	"high":   func(_ run, d *Drill, u *sim.Unit) bool { return u.Height >= d.Height },
	"landed": func(r run, _ *Drill, u *sim.Unit) bool { return r.isDown(u) },
	"flying": func(r run, _ *Drill, u *sim.Unit) bool {
		return r.Vehicle(u).Plane != nil && u.Plane.Phase == plane.Flying
	},
	"locked":   func(_ run, _ *Drill, u *sim.Unit) bool { return u.Lock.Locked() },
	"folded":   func(r run, _ *Drill, u *sim.Unit) bool { return r.Vehicle(u).Folded },
	"unfolded": func(r run, _ *Drill, u *sim.Unit) bool { return !r.Vehicle(u).Folded && u.Robot.Folded == 0 },
	decoyed: func(r run, _ *Drill, u *sim.Unit) bool {
		return slices.ContainsFunc(r.State.Ordnance, func(o sim.Ordnance) bool { return o.Decoy != 0 && o.Decoy.Shooter() == u.ID })
	},
}

const decoyed = "decoyed"

func holding(button pilot.Buttons) skill {
	return func(_ run, _ *Drill, u *sim.Unit) bool { return u.Input.Holds(button) }
}

// drill is won when a player has shown its skills for its time, in any number of goes. It is won too if it has groups
// to practise on and they are all dead, so nothing that a player does can bar it.
type drill struct{}

func (drill) check(l *lint, o *Objective) {
	d, names := &o.Drill, slices.Sorted(maps.Keys(skills))
	demand(l, len(d.Skills) > 0, &d.Skills, "is missing")
	for i := range d.Skills {
		d.skills = append(d.skills, skills[names[exact.OneOf(&l.Lint, &d.Skills[i], names...)]])
	}
	demand(l, slices.Contains(d.Skills, "fast") == (d.Speed > 0), &d.Speed, `goes with the skill "fast"; give both or neither`)
	demand(l, slices.Contains(d.Skills, "high") == (d.Height > 0), &d.Height, `goes with the skill "high"; give both or neither`)
	demand(l, len(o.Groups) > 0 || !slices.Contains(d.Skills, decoyed), &o.Groups, "is missing: something must fire the missiles")
}

func (drill) judge(r run, o *Objective, goal *sim.Goal) sim.Verdict {
	shown := r.anyPlayer(func(u *sim.Unit) bool {
		return !slices.ContainsFunc(o.skills, func(s skill) bool { return !s(r, &o.Drill, u) })
	})
	if shown {
		goal.Held++
	}
	left, _ := r.census(o, goal)
	won := shown && goal.Held >= o.For || len(o.Groups) > 0 && left == 0
	if slices.Contains(o.Skills, decoyed) {
		r.spar(o, won)
	}
	return verdictOf(won, false)
}

func (drill) show(v view, o *Objective, _ *sim.Goal) { v.markSubjects(o, sim.GoTo) }

// promptFor returns the prompt of an objective that suits a player's unit, which may be nil.
func (o *Objective) promptFor(u *sim.Unit) string {
	if o.FoldedPrompt != "" && u != nil && catalogue.Current().Vehicles[u.Vehicle].Folded {
		return o.FoldedPrompt
	}
	return o.Prompt
}

// spar has a drill's groups, which have no orders, fire one missile at a time at the nearest player, who is mended meanwhile,
// until it is over.
func (r run) spar(o *Objective, over bool) {
	const interval = 4 * sim.TicksPerSecond
	for _, group := range o.groups {
		for _, u := range r.members(&r.State, group) {
			pupil := r.playerWithin(u.Position, fixed.Max)
			if u.Input.Buttons = 0; pupil == nil || over {
				u.Aim = sim.Aim{}
				continue
			}
			r.Service(pupil)
			line := pupil.Position.Sub(r.SightPoint(u))
			u.Input, u.Aim = u.Input.AimedAlong(line), sim.Aim{Point: pupil.Position, Range: line.Length(), Hit: true, Unit: pupil.ID}
			if !u.Lock.Locked() || r.State.Threat(pupil) == sim.Incoming || r.State.Tick-u.LastShot < interval {
				continue
			}
			for _, mount := range r.Vehicle(u).Mounts {
				if seeker := r.Catalogue.Weapons[mount.Weapon].Seeker; seeker != nil && seeker.Hunts(r.Vehicle(pupil)) {
					u.Input.Buttons |= mount.Button
				}
			}
		}
	}
}
