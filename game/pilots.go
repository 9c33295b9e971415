package game

import (
	"math"
	"slices"

	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/netplay"
	"voxelstrike/sim"
)

func hold(controls *input.Controls, key input.Key, down bool) {
	if down {
		controls.Press(key)
	} else {
		controls.Release(key)
	}
}

// attack flies low at the nearest enemy, fires once it is close, and watches it burn for a moment.
func attack(game *sim.Game, controls *input.Controls) {
	const lowM, standOffM, fireWithinM, handSpeed, watchTicks = 14, 100, 150, 0.15, 30
	own := game.State.PlayerUnit(netplay.LocalPlayer)
	if own == nil {
		return
	}
	sight, nearestM := stage.Vector(game.SightPoint(own)), math.Inf(1)
	yaw, pitch := controls.Aim()
	wantYaw, wantPitch := yaw, pitch
	for i := range game.State.Units {
		u := &game.State.Units[i]
		watched := u.Alive() || game.State.Tick < u.Died+watchTicks
		if to := stage.Vector(u.Position).Sub(sight); watched && u.Team != own.Team && to.Len() < nearestM {
			nearestM, wantYaw, wantPitch = to.Len(), math.Atan2(to.X(), -to.Z()), math.Asin((to.Y()+1)/to.Len())
		}
	}
	turn := math.Remainder(wantYaw-yaw, 2*math.Pi)
	controls.Look(handSpeed*turn/input.RadiansPerCount, handSpeed*(pitch-wantPitch)/input.RadiansPerCount)
	hold(controls, input.KeyC, stage.Float(own.Helicopter.Held) > lowM)
	hold(controls, input.KeyD, nearestM < fireWithinM)
	hold(controls, input.KeyW, nearestM > standOffM)
	hold(controls, input.MouseLeft, nearestM < fireWithinM)
	hold(controls, input.MouseRight, nearestM < fireWithinM && math.Abs(turn) < 0.1)
}

// firstKill is when the fireball of the player's first victim is at its best.
func firstKill(state *sim.State) bool {
	const bloomTicks = 18
	return state.Players[netplay.LocalPlayer].Kills > 0 &&
		slices.ContainsFunc(state.Units, func(u sim.Unit) bool { return !u.Alive() && state.Tick == u.Died+bloomTicks })
}

// bombRun holds the throttle and the bomb button, on a slant, so that both edges of each window move.
func bombRun(_ *sim.Game, controls *input.Controls) {
	controls.SetAim(math.Pi/4, -0.12)
	controls.Press(input.KeyW)
	controls.Press(input.MouseRight)
}
