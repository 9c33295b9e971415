package flags

import (
	"cmp"
	"fmt"
	"os"

	"voxelstrike/sim/mods"
)

// ModFlags say whose vehicles, weapons, missions and worlds join the game's.
type ModFlags struct {
	Mods   string `placeholder:"DIR" type:"existingdir" xor:"mods" help:"Play with the mods in this folder."`
	NoMods bool   `xor:"mods" help:"Play with no mods."`
}

// InstallMods installs those that were asked for, or else those of a usual folder, if there is one.
func (f ModFlags) InstallMods(usual string) error {
	folder := cmp.Or(f.Mods, usual)
	if f.NoMods || folder == "" {
		return nil
	}
	if err := mods.Install(os.DirFS(folder)); err != nil {
		return fmt.Errorf("the mods in %s cannot be played; mend them, or start with --no-mods:\n%w", folder, err)
	}
	return nil
}
