package netplay_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/netplay"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/sim/skirmish"
	"voxelstrike/sim/tactics"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/terrain"
	"voxelstrike/world/worldtest"
)

const (
	fightTicks = 30 * sim.TicksPerSecond
	// rollbackDepth is how many ticks the sync test takes back, after every tick.
	rollbackDepth = 7
)

// played is one tick of a fight: what went in and what came out.
type played struct {
	control sim.Control
	hash    uint64
	events  []sim.Event
}

// newFight is a battle with a player's helicopter in the middle of it.
func newFight() *sim.Game {
	source := terrain.NewEndless(7)
	game := skirmish.NewBattle(source, 7, 12)
	x, z := source.Start()
	game.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle("kestrel"), X: x, Z: z - fixed.Int(150)})
	// One hit will do, so that the fight includes a death and a respawn.
	game.State.PlayerUnit(netplay.LocalPlayer).Health = 1
	return game
}

// newSiege is a player's helicopter before a wood with buildings in it, and tanks among them.
func newSiege() *sim.Game {
	at, build := worldtest.At, worldtest.Build
	game := sim.New(worldtest.Plot{Shape: worldtest.Wood(100, 300), Built: []structure.Structure{
		build(structure.Block, at(0, 0, 160), 60, 50, 30), build(structure.FuelTank, at(25, 0, 190), 16, 12, 16),
		build(structure.Hangar, at(0, 0, 230), 38, 15, 38),
	}}, 7)
	game.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle("kestrel")})
	for _, north := range []int{230, 280} {
		game.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("bulwark"), Team: sim.Red, Z: fixed.Int(-north), Orders: sim.Patrol})
	}
	return game
}

// attack drifts sideways and fires everything at the first living enemy.
func attack(game *sim.Game) pilot.Input {
	in := pilot.Input{Right: 10, Buttons: pilot.FirePrimary | pilot.FireSecondary}
	enemy := slices.IndexFunc(game.State.Units, func(u sim.Unit) bool { return u.Team == sim.Red && u.Alive() })
	if me := game.State.PlayerUnit(netplay.LocalPlayer); me != nil && enemy >= 0 {
		return in.AimedAlong(game.State.Units[enemy].Position.Sub(game.SightPoint(me)))
	}
	return in
}

// record plays the fight straight through, as single player does.
func record(start func() *sim.Game) (ticks []played, end *sim.Game) {
	match := netplay.NewLocalMatch(start())
	for range fightTicks {
		control := sim.Control{Input: attack(match.Game())}
		if match.Game().State.PlayerUnit(netplay.LocalPlayer) == nil {
			control.Command = sim.Command{Kind: sim.Respawn, Vehicle: simtest.Vehicle("kestrel")}
		}
		news, _ := match.Advance(control)
		ticks = append(ticks, played{control, match.Game().State.Hash(), slices.Clone(news.Events)})
	}
	return ticks, match.Game()
}

// rules is how the sync test steps and restores a game, so that it can be broken.
type rules struct {
	step    func(*sim.Game, []sim.Control) []sim.Event
	restore func(*sim.Game, *sim.State)
}

var soundRules = rules{(*sim.Game).Step, (*sim.Game).Restore}

// syncTest plays a recorded fight again. After every tick it rolls back and
// replays, and each replay must match the first time that it played that tick.
// It returns those first times.
func syncTest(start func() *sim.Game, recording []played, r rules) (first []played, err error) {
	game := start()
	var snapshots [rollbackDepth]sim.State
	play := func(tick int) played {
		snapshots[tick%rollbackDepth].CopyFrom(&game.State)
		control := recording[tick].control
		events := slices.Clone(r.step(game, []sim.Control{control}))
		return played{control, game.State.Hash(), events}
	}
	for newest := range recording {
		first = append(first, play(newest))
		oldest := max(newest+1-rollbackDepth, 0)
		r.restore(game, &snapshots[oldest%rollbackDepth])
		for tick := oldest; tick <= newest; tick++ {
			if again := play(tick); again.hash != first[tick].hash {
				return nil, fmt.Errorf("tick %d replayed to another state", tick+1)
			} else if !slices.Equal(again.events, first[tick].events) {
				return nil, fmt.Errorf("tick %d replayed with other events", tick+1)
			}
		}
	}
	return first, nil
}

func TestRollingBackEveryTickChangesNothing(t *testing.T) {
	recording, end := record(newFight)
	require.Greater(t, end.State.Land.Count, uint32(30), "the fight digs craters")
	require.Positive(t, end.State.Players[0].Kills, "the player kills")
	require.Greater(t, end.State.Players[0].Spawns, uint32(1), "the player dies and respawns")
	requireInSync(t, newFight, recording)
}

func TestRollingBackACollapseChangesNothing(t *testing.T) {
	recording, _ := record(newSiege)
	counts := map[sim.EventKind]int{}
	for _, tick := range recording {
		for _, event := range tick.events {
			counts[event.Kind]++
		}
	}
	require.GreaterOrEqual(t, counts[sim.Collapsed], 2)
	require.Positive(t, counts[sim.Felled])
	requireInSync(t, newSiege, recording)
}

// newArsenal is two helicopters that fight with some weapons, over a channel with a boat in it.
func newArsenal(weapons ...string) func() *sim.Game {
	return func() *sim.Game {
		game := tactics.NewGame(worldtest.Plot{Shape: worldtest.Channel(-50, 230, world.Metre, 8*world.Metre)}, sim.Setup{Seed: 7})
		simtest.Refit(game, "kestrel", weapons...)
		game.AddPlayer(sim.Placement{Vehicle: simtest.Vehicle("kestrel")})
		for i, key := range []string{"marlin", "kestrel", "bulwark"} {
			game.AddUnit(sim.Placement{Vehicle: simtest.Vehicle(key), Team: sim.Red, Z: fixed.Int(-170 - 60*i), Orders: sim.Patrol})
		}
		return game
	}
}

func TestRollingBackEveryKindOfWeaponChangesNothing(t *testing.T) {
	const ticks = 12 * sim.TicksPerSecond
	unfired := map[catalogue.Look]bool{}
	for _, weapon := range catalogue.Builtin().Weapons {
		if !weapon.Submunition {
			unfired[weapon.Look] = true
		}
	}
	kinds := map[sim.EventKind]bool{}
	for _, start := range []func() *sim.Game{
		newArsenal("gravity-well", "cannon", "seeker", "flares", "rockets", "mine"),
		newArsenal("seeker", "torpedo", "flares", "bomb"),
		newArsenal("beam", "missile", "howitzer", "smoke"),
		newArsenal("flamethrower", "incendiary-rockets", "swarm-missiles", "cluster-shell"),
	} {
		game := start()
		var recording []played
		for range ticks {
			control := sim.Control{Input: simtest.Pressing(attack(game), pilot.FireSpecial|pilot.Defend)}
			events := slices.Clone(game.Step([]sim.Control{control}))
			for _, event := range events {
				if kinds[event.Kind] = true; event.Kind == sim.Fired {
					delete(unfired, event.Weapon.Look)
				}
			}
			recording = append(recording, played{control, game.State.Hash(), events})
		}
		requireInSync(t, start, recording)
	}
	assert.Empty(t, unfired)
	assert.True(t, kinds[sim.Opened] && kinds[sim.Detonated] && kinds[sim.Splashed])
}

func requireInSync(t *testing.T, start func() *sim.Game, recording []played) {
	t.Helper()
	replayed, err := syncTest(start, recording, soundRules)
	require.NoError(t, err)
	for tick, want := range recording {
		require.Equal(t, want.hash, replayed[tick].hash, "tick %d", tick+1)
		require.True(t, slices.Equal(want.events, replayed[tick].events), "tick %d", tick+1)
	}
}

func TestSyncTestCatchesPlantedLeaks(t *testing.T) {
	recording, _ := record(newFight)

	heat, overheating := 0, soundRules
	overheating.step = func(game *sim.Game, controls []sim.Control) []sim.Event {
		if heat++; heat > 100 {
			controls[0].Input.Buttons = 0
		}
		return game.Step(controls)
	}
	_, err := syncTest(newFight, recording, overheating)
	assert.ErrorContains(t, err, "another state", "gun heat kept outside State")

	keepingCraters := soundRules
	keepingCraters.restore = func(game *sim.Game, earlier *sim.State) { game.State.CopyFrom(earlier) }
	_, err = syncTest(newFight, recording, keepingCraters)
	assert.ErrorContains(t, err, "another state", "craters that outlive a rollback")

	ordinal, numbering := uint32(0), soundRules
	numbering.step = func(game *sim.Game, controls []sim.Control) []sim.Event {
		events := game.Step(controls)
		for i := range events {
			ordinal++
			events[i].Ordinal = ordinal
		}
		return events
	}
	_, err = syncTest(newFight, recording, numbering)
	assert.ErrorContains(t, err, "other events", "events numbered outside State")
}
