package shell_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"voxelstrike/game/input"
	"voxelstrike/game/settings"
	"voxelstrike/game/shell"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/deathmatch"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/sortie"
)

// drive has a monkey play a game in a machine, and then be let loose on its pause menu.
func drive(t *testing.T, game sortie.Sortie, v *catalogue.Vehicle) {
	options := monkeysOptions(usual(t))
	game.Vehicle = v.Key
	options.Sortie, options.Straight, options.Override = game, true, func(s *settings.Settings) { s.Vehicle = v.Key }
	m := loose(sit(t, options, keyboard), options)
	require.Equal(t, v.Key, m.vehicle())
	m.keen = true
	m.flail(lengthOf(second, 4*second))
	m.tap(input.KeyEscape)
	m.keen = false
	m.flail(3)
	m.leave()
}

// gameFor is a mode on land that suits a machine, under rules that allow it if any do.
func gameFor(mode sortie.Mode, id catalogue.VehicleID) (game sortie.Sortie, offered bool) {
	game = sortie.Usual()
	if game.Mode, game.World = mode, "hills"; catalogue.Builtin().Vehicles[id].Class == catalogue.Ships {
		game.World = "tamarind"
	}
	for _, game.Rules.Machines = range deathmatch.AllMachines() {
		if slices.Contains(game.Vehicles(), id) {
			return game, true
		}
	}
	return game, false
}

// refuse checks that a machine which a mode does not offer is an error, or gives way to one that it does.
func refuse(t *testing.T, game sortie.Sortie, v *catalogue.Vehicle) {
	options := monkeysOptions(usual(t))
	options.Sortie, options.Straight, options.Override = game, true, func(s *settings.Settings) { s.Vehicle = v.Key }
	if o, err := shell.NewOffscreen(options); err == nil {
		m := loose(&player{Offscreen: o, t: t}, options)
		m.flail(second)
		m.leave()
	}
}

func TestAMonkeyInAnyMachineBreaksNothing(t *testing.T) {
	const stride = 83
	roster, count := catalogue.Builtin(), 0
	for _, mode := range []sortie.Mode{sortie.Roam, sortie.Instant, sortie.Conquest, sortie.Deathmatch} {
		for _, id := range roster.Startable() {
			game, offered := gameFor(mode, id)
			try := map[bool]func(*testing.T, sortie.Sortie, *catalogue.Vehicle){true: drive, false: refuse}[offered]
			sample(t, &count, stride, string(mode)+" "+roster.Vehicles[id].Key, func(t *testing.T) { try(t, game, &roster.Vehicles[id]) })
		}
	}
	for _, m := range mission.Builtin() {
		game := sortie.Of(m, sim.Normal)
		for _, id := range game.Vehicles() {
			sample(t, &count, stride, m.Key+" "+roster.Vehicles[id].Key, func(t *testing.T) { drive(t, game, &roster.Vehicles[id]) })
		}
	}
}
