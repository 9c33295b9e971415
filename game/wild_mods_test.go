package game_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strconv"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"voxelstrike/audio"
	"voxelstrike/fixed"
	"voxelstrike/game/foley"
	"voxelstrike/game/hud"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/netplay"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/mods"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/sim/sortie"
	"voxelstrike/sim/tactics"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/worldtest"
)

var (
	wildMods  = flag.Uint64("mods", 8, "how many wild mods of each kind to try")
	firstSeed = flag.Uint64("mods-from", 0, "the seed of the first")
	library   = sync.OnceValue(model.NewLibrary)
)

// eachWildMod has a subtest for each seed, which shows the mod if it fails or panics.
func eachWildMod(t *testing.T, file string, write func(modder) (text, key string), play func(t *testing.T, m modder, key string)) {
	const tries = 6
	played := 0
	for seed := *firstSeed; seed < *firstSeed+*wildMods; seed++ {
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			m := modder{rand.New(rand.NewPCG(seed, 0))}
			text, key := write(m)
			defer func() {
				if fault := recover(); fault != nil {
					t.Errorf("panic: %v\n%s", fault, debug.Stack())
				}
				if mods.Remove(); t.Failed() {
					t.Log("\n" + text)
				}
			}()
			for range tries {
				err := mods.Install(fstest.MapFS{file: {Data: []byte(text)}})
				if err == nil {
					played++
					play(t, m, key)
					return
				}
				require.ErrorContains(t, err, ".toml: line ")
				text = m.relent(text, err)
			}
			t.Skip("it was refused")
		})
	}
	require.Positive(t, played)
}

func TestAnyVehicleAndWeaponThatLoadCanBePlayedSeenAndHeard(t *testing.T) {
	eachWildMod(t, "vehicles/wild.toml", modder.arsenal, func(t *testing.T, m modder, key string) {
		c := catalogue.Current()
		wild := c.Unfolded(catalogue.VehicleID(slices.IndexFunc(c.Vehicles, func(v catalogue.Vehicle) bool { return v.Key == key })))
		g := m.game(wild)
		for i, vehicle := range []catalogue.VehicleID{wild, wild, simtest.Vehicle("kestrel"), pick(m, c.Roster()...)} {
			g.AddUnit(sim.Placement{Vehicle: vehicle, Team: sim.Team(min(i, 1)), X: fixed.Int(40*i - 70), Z: fixed.Int(-pick(m, 0, 60, 300)), Yaw: fixed.Pi, Orders: sim.Advance})
		}
		watch(t, m, g, 8*sim.TicksPerSecond, wild)
		stock := stockBank()
		for _, effect := range foley.NewBank(c).Effects {
			if stock.Find(effect.Key) == nil {
				for _, take := range effect.Takes() {
					require.False(t, slices.ContainsFunc(take, unreal), effect.Key)
				}
			}
		}
	})
}

var stockBank = sync.OnceValue(func() *foley.Bank { return foley.NewBank(catalogue.Builtin()) })

func unreal(n float32) bool { return !(math.Abs(float64(n)) < math.MaxFloat32) }

// game seats a player in a vehicle: now and then in one of the modes, if that will have it, and else with no rules.
func (m modder) game(vehicle catalogue.VehicleID) *sim.Game {
	v, choice := &catalogue.Current().Vehicles[vehicle], sortie.Usual()
	if choice.Vehicle, choice.Mode = v.Key, pick(m, sortie.Instant, sortie.Roam, sortie.Deathmatch); m.oneIn(4) {
		if g, err := choice.StartOn(m.land(v)); err == nil {
			return g
		}
	}
	g := tactics.NewGame(m.land(v), sim.Setup{Seed: m.Uint64(), Difficulty: sim.Hard, Sea: world.SeaUnder(fixed.Vec3{X: fixed.Int(15)})})
	g.AddPlayer(sim.Placement{Vehicle: vehicle, Parked: m.oneIn(4)})
	return g
}

func (m modder) land(v *catalogue.Vehicle) world.Source {
	if v.Class == catalogue.Ships {
		return pick[world.Source](m, simtest.Ocean{}, worldtest.Plot{Shape: worldtest.Channel(-300, 150, 2*world.Metre, 20*world.Metre)})
	}
	town := simtest.Town(worldtest.Build(structure.Block, worldtest.At(0, 0, 45), 30, 30, 30), worldtest.Build(structure.FuelTank, worldtest.At(40, 0, 20), 16, 12, 16))
	return pick[world.Source](m, town, simtest.Crossing(0), simtest.Wall(40, 80, 200))
}

// hands returns the controls of a player who holds them hard over, and mostly fires ahead.
func (m modder) hands() pilot.Input {
	axis := func() pilot.Axis { return pick(m, -pilot.FullAxis, 0, pilot.FullAxis, pilot.FullAxis) }
	in := pilot.Input{Forward: axis(), Right: axis(), Up: axis(), Buttons: pilot.Buttons(m.Uint32()) | pilot.FirePrimary, Yaw: int16(m.Uint32()), Pitch: int16(m.Uint32())}
	if !m.oneIn(4) {
		in.Yaw, in.Pitch, in.Buttons = in.Yaw/16, in.Pitch/16, in.Buttons&^pilot.Manual
	}
	return in
}

// watch plays a game at random, and makes its frames, its HUD and its sound.
func watch(t *testing.T, m modder, g *sim.Game, ticks int, vehicle catalogue.VehicleID) {
	const ticksPerFrame, ticksPerWhim = 6, 40
	set, err := stage.New(g, 0, library())
	require.NoError(t, err)
	windows, mixer := world.NewWindows(g.Land.Source(), world.Layout{Levels: 1, Cell: fixed.One}, 0), audio.NewMixer()
	defer windows.Close()
	display, sound, frame := hud.New(set, g.Catalogue, 0, new(input.Controls)), foley.New(mixer, 1), scene.NewFrame()
	sound.Show(set)
	sound.Close() // the clips of built-in weapons are not worth making each time
	control, gaze, heard := sim.Control{Command: sim.Command{Kind: sim.Respawn, Vehicle: vehicle}}, input.Gaze{}, make([]audio.Stereo, 128)
	for tick := range ticks {
		if tick == 0 || m.oneIn(ticksPerWhim) {
			control.Input, gaze.View = m.hands(), pick(m, input.Chase, input.Cockpit, input.Gunsight)
		}
		if set.Snapshot.Record(g, netplay.News{Events: g.Step([]sim.Control{control})}); tick%ticksPerFrame > 0 {
			continue
		}
		set.Begin(&frame, m.Float64())
		frame.Camera = set.Camera(gaze)
		require.False(t, math.IsNaN(frame.Camera.Position.Len()), "the camera is nowhere")
		set.Populate(windows)
		display.Draw(&frame, 1280, 720, hud.Status{})
		sound.Hear(&frame, foley.Fight)
		mixer.Render(heard)
		require.False(t, slices.ContainsFunc(heard, func(s audio.Stereo) bool { return unreal(s[0]) }), "the sound is not a number")
		set.Snapshot.Events = set.Snapshot.Events[:0]
		if tick%sim.TicksPerSecond == 0 {
			require.NoError(t, g.State.Check(g.Catalogue), "a snapshot of it would be refused")
		}
	}
}
