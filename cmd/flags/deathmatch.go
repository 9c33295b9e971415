package flags

import (
	"errors"

	"voxelstrike/sim/deathmatch"
	"voxelstrike/sim/sortie"
)

type deathmatchFlags struct {
	Computers *int                 `group:"Deathmatch" placeholder:"N" help:"Computer units on each side, from 0 to 128 (default: 4)."`
	Kills     *int                 `group:"Deathmatch" placeholder:"N" help:"The kills that win, or 0 for no limit (default: 50)."`
	Minutes   *int                 `group:"Deathmatch" placeholder:"N" help:"The side that leads after so long wins; 0 is no limit (default: 10)."`
	Machines  *deathmatch.Machines `group:"Deathmatch" placeholder:"M" enum:"mixed,helicopters,planes,ground,robots,infantry,ships" help:"One of ${enum} (default: mixed)."`
}

func (f deathmatchFlags) setRules(to *sortie.Sortie) error {
	if f == (deathmatchFlags{}) {
		return nil
	}
	if to.Mode != sortie.Deathmatch {
		return errors.New("--computers, --kills, --minutes and --machines are the rules of a deathmatch; add --mode deathmatch")
	}
	r := &to.Rules
	r.Computers, r.Kills, r.Minutes, r.Machines = Given(f.Computers, r.Computers), Given(f.Kills, r.Kills), Given(f.Minutes, r.Minutes), Given(f.Machines, r.Machines)
	return r.Check()
}
