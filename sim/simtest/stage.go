// Package simtest plays games for tests: a player's inputs go in, and the state and the events come out.
package simtest

import (
	"testing"

	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/skirmish"
	"voxelstrike/sim/tactics"
	"voxelstrike/world"
)

// Second is a second in ticks.
const Second = sim.TicksPerSecond

// The usual inputs. All aim north.
var (
	HandsOff   = pilot.Input{}
	Forward    = pilot.Input{Forward: pilot.FullAxis}
	Backward   = pilot.Input{Forward: -pilot.FullAxis}
	Boosted    = pilot.Input{Forward: pilot.FullAxis, Buttons: pilot.Boost}
	Strafing   = pilot.Input{Right: pilot.FullAxis}
	Descending = pilot.Input{Up: -pilot.FullAxis}
	Skimming   = pilot.Input{Forward: pilot.FullAxis, Up: -pilot.FullAxis}
)

// Pressing returns an input with more buttons held.
func Pressing(in pilot.Input, buttons pilot.Buttons) pilot.Input {
	in.Buttons |= buttons
	return in
}

// Vehicle returns the id of a built-in vehicle.
func Vehicle(key string) catalogue.VehicleID {
	id, err := catalogue.Builtin().FindVehicle(key)
	if err != nil {
		panic(err)
	}
	return id
}

// Stage is a game with one player, and the events of every tick so far.
type Stage struct {
	*sim.Game
	Events []sim.Event
}

// New puts the player at the origin, facing north.
func New(source world.Source, key string) *Stage {
	return Placed(source, sim.Placement{Vehicle: Vehicle(key)})
}

// Placed puts the player anywhere.
func Placed(source world.Source, p sim.Placement) *Stage {
	s := &Stage{Game: tactics.NewGame(source, sim.Setup{Seed: 1})}
	s.AddPlayer(p)
	return s
}

// FlyingAt puts the player's helicopter at the origin, at a height in metres.
func FlyingAt(source world.Source, height int) *Stage {
	return Placed(source, sim.Placement{Vehicle: Vehicle("kestrel"), Height: fixed.Int(height)})
}

// FirstFlight starts a game as a player does.
func FirstFlight(t testing.TB, source world.Source, flight sim.Setup) *Stage {
	t.Helper()
	game, err := skirmish.Instant(source, flight)
	require.NoError(t, err)
	return &Stage{Game: game}
}

// Enemy adds a unit so many metres east and north of the origin.
func (s *Stage) Enemy(key string, east, north int, orders sim.Orders) sim.UnitID {
	return s.AddUnit(sim.Placement{Vehicle: Vehicle(key), Team: sim.Red, X: fixed.Int(east), Z: fixed.Int(-north), Orders: orders})
}

// Play plays one tick.
func (s *Stage) Play(control sim.Control) {
	s.Events = append(s.Events, s.Step([]sim.Control{control})...)
}

// Hold plays some ticks with the same input.
func (s *Stage) Hold(ticks int, in pilot.Input) {
	for range ticks {
		s.Play(sim.Control{Input: in})
	}
}

// Track plays some ticks with the reticle kept on a point, as a player would: from where the unit is about to be.
func (s *Stage) Track(ticks int, in pilot.Input, point fixed.Vec3) {
	for range ticks {
		eye := s.SightPoint(s.Me()).Add(motion.Travel(s.Me().Velocity))
		s.Hold(1, in.AimedAlong(point.Sub(eye)))
	}
}

// Shoot lays the weapons on a point, pulls a trigger for some ticks, and waits for the last hit.
func (s *Stage) Shoot(ticks int, trigger pilot.Buttons, point fixed.Vec3) {
	s.Track(2*Second, HandsOff, point)
	s.Track(ticks, Pressing(HandsOff, trigger), point)
	s.Track(Second, HandsOff, point)
}
