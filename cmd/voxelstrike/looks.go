package main

import "voxelstrike/game/stage"

type lookFlags struct {
	skyFlags
	screenFlags
}

func (f lookFlags) looks() stage.Looks {
	looks := stage.UsualLooks()
	f.skyFlags.apply(&looks)
	f.screenFlags.apply(&looks)
	return looks
}
