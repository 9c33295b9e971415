package main

import (
	"fmt"
	"os"
	"time"

	"voxelstrike/game/settings"
	"voxelstrike/game/shell"
	"voxelstrike/game/store"
	"voxelstrike/game/tune"
	"voxelstrike/gpu"
	"voxelstrike/hw"
	"voxelstrike/sim/sortie"
	"voxelstrike/world"
)

type probeCommand struct {
	JSON   bool `help:"Print JSON."`
	Retune bool `help:"Forget what was measured, time the renderer off-screen, and save the result. Without it nothing is written."`
}

func (p *probeCommand) Run(to *console) error {
	folder, err := store.Home()
	if err != nil && p.Retune {
		return err
	}
	_, s, faults := settings.Open(folder)
	for _, fault := range faults {
		fmt.Fprintln(os.Stderr, "voxelstrike:", fault)
	}
	system := steadySystem()
	if p.Retune {
		options := shell.Options{Folder: folder, Sortie: sortie.Usual(), Layout: world.Stack(), GPU: rendererFlag{}.output(to, size{}), System: system}
		err := shell.Retune(options, to.progress)
		if to.clearProgress(); err != nil {
			return err
		}
	}
	survey, tunings := tune.Look(gpu.Options{Device: tune.Device(&s), Validate: to.validate}), tune.Load(folder)
	if survey.Notice != "" {
		fmt.Fprintln(os.Stderr, "voxelstrike:", survey.Notice)
	}
	chosen, why := survey.Choose(system.Machine, &s, tunings)
	// With no display the size is not known, so the newest tuning of this GPU counts.
	report := survey.Describe(system.Machine, &s, tunings, chosen, why, system.Machine.Conditions(chosen, system.Power(), 0, 0))
	if p.JSON {
		return printJSON(report)
	}
	return report.WriteTable(os.Stdout)
}

// steadySystem is this machine as it is now.
func steadySystem() *shell.System {
	power := hw.ReadPower()
	return &shell.System{Machine: hw.ReadMachine(), Power: func() hw.Power { return power }}
}

// liveSystem is this machine, whose plug is watched for as long as the program runs.
func liveSystem() *shell.System {
	return &shell.System{Machine: hw.ReadMachine(), Power: hw.WatchPlug(hw.ReadPower, time.Tick(time.Second)).Power}
}
