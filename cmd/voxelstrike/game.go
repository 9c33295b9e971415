package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"voxelstrike/game/store"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/sortie"
)

// gameFlags say what to play.
type gameFlags struct {
	Mode       *string   `group:"Game" placeholder:"M" enum:"instant,roam,conquest,campaign,lesson" help:"One of ${enum} (default: instant)."`
	Mission    string    `group:"Game" placeholder:"KEY" help:"A mission or a lesson that 'list missions' names. It has its own world and sky."`
	Difficulty *string   `group:"Game" placeholder:"D" enum:"easy,normal,hard" help:"One of ${enum}."`
	Vehicle    string    `group:"Game" placeholder:"KEY" help:"What to fly or drive; 'list vehicles' names them."`
	From       sim.Field `group:"Game" enum:"air,runway,carrier" default:"air" help:"Where a plane starts: one of ${enum} (default: ${default})."`
	worldFlags
	skyFlags
}

func (f gameFlags) sortie() (sortie.Sortie, error) {
	chosen, err := f.worldFlags.sortie()
	if err == nil && f.Vehicle != "" {
		_, err = catalogue.Builtin().FindVehicle(f.Vehicle)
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
		chosen.Mode, chosen.Field = sortie.Mode(given(f.Mode, string(sortie.Instant))), f.From
	}
	chosen.Vehicle, chosen.Difficulty = f.Vehicle, f.difficulty(sim.Normal)
	return chosen, nil
}

// mission is the one that is named, the first of the campaign or the lessons, or nil for any other mode.
func (f gameFlags) mission() (m *mission.Mission, err error) {
	mode := given(f.Mode, "")
	listed := mission.OfKind(mission.Kind(mode))
	switch {
	case f.Mission == "" && len(listed) == 0:
		return nil, nil
	case mode != "" && len(listed) == 0:
		return nil, fmt.Errorf("--mode %s has no missions; leave out --mode or --mission", mode)
	case f.worldFlags != worldFlags{Seed: 1} || f.skyFlags != skyFlags{} || cmp.Or(f.From, sim.Air) != sim.Air:
		return nil, errors.New("a mission has its own world, sky and start; leave out --world, --seed, --heightmap, --time, --weather and --from")
	case f.Mission == "":
		return listed[0], nil
	}
	return mission.Find(f.Mission)
}

func (f gameFlags) difficulty(otherwise sim.Difficulty) sim.Difficulty {
	if f.Difficulty == nil {
		return otherwise
	}
	return sim.Easy + sim.Difficulty(slices.Index(store.DifficultyNames[:], *f.Difficulty))
}

// given is a flag's value, if it was given.
func given[T any](flag *T, otherwise T) T {
	if flag == nil {
		return otherwise
	}
	return *flag
}
