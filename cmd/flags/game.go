// Package flags is the flags that say what to play, as both programs take them.
package flags

import (
	"cmp"
	"errors"
	"fmt"

	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/sortie"
)

// GameFlags say what to play.
type GameFlags struct {
	Mode       *string   `group:"Game" placeholder:"M" enum:"instant,roam,conquest,deathmatch,campaign,lesson" help:"One of ${enum} (default: instant)."`
	Mission    string    `group:"Game" placeholder:"KEY" help:"A mission or a lesson that 'list missions' names. It has its own world and sky."`
	Difficulty *string   `group:"Game" placeholder:"D" enum:"easy,normal,hard" help:"One of ${enum}."`
	Vehicle    string    `group:"Game" placeholder:"KEY" help:"What to fly or drive; 'list vehicles' names them."`
	From       sim.Field `group:"Game" enum:"air,runway,carrier" default:"air" help:"Where a plane starts: one of ${enum} (default: ${default})."`
	deathmatchFlags
	WorldFlags
	skyFlags
}

// Sortie is what the flags ask for.
func (f GameFlags) Sortie() (sortie.Sortie, error) {
	chosen, err := f.WorldFlags.Sortie()
	if err == nil && f.Vehicle != "" {
		_, err = catalogue.Current().Choose(f.Vehicle)
	}
	if err != nil {
		return chosen, err
	}
	switch m, err := f.mission(); {
	case err != nil:
		return chosen, err
	case m != nil:
		chosen = sortie.Of(m, sim.Normal)
	default:
		f.apply(&chosen)
		chosen.Mode, chosen.Field = sortie.Mode(Given(f.Mode, string(sortie.Instant))), f.From
	}
	chosen.Vehicle, chosen.Difficulty = f.Vehicle, f.DifficultyOr(sim.Normal)
	return chosen, f.setRules(&chosen)
}

// mission is the one that is named, the first of the campaign or the lessons, or nil for any other mode.
func (f GameFlags) mission() (m *mission.Mission, err error) {
	mode := Given(f.Mode, "")
	listed := mission.OfKind(mission.Kind(mode))
	switch {
	case f.Mission == "" && len(listed) == 0:
		return nil, nil
	case mode != "" && len(listed) == 0:
		return nil, fmt.Errorf("--mode %s has no missions; leave out --mode or --mission", mode)
	case f.WorldFlags != WorldFlags{Seed: 1} || f.skyFlags != skyFlags{} || cmp.Or(f.From, sim.Air) != sim.Air:
		return nil, errors.New("a mission has its own world, sky and start; leave out --world, --seed, --heightmap, --time, --weather and --from")
	case f.Mission == "":
		return listed[0], nil
	}
	return mission.Find(f.Mission)
}

// Difficulties is each one by its word.
var Difficulties = map[string]sim.Difficulty{"easy": sim.Easy, "normal": sim.Normal, "hard": sim.Hard}

// DifficultyOr is the difficulty, if one was given.
func (f GameFlags) DifficultyOr(otherwise sim.Difficulty) sim.Difficulty {
	if f.Difficulty == nil {
		return otherwise
	}
	return Difficulties[*f.Difficulty]
}

// Given is a flag's value, if it was given.
func Given[T any](flag *T, otherwise T) T {
	if flag == nil {
		return otherwise
	}
	return *flag
}
