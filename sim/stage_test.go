package sim_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/world"
)

const second = sim.TicksPerSecond

// profile is land whose height in metres depends only on how far north it is.
type profile func(north int) int

func (p profile) Sample(_, z, _ fixed.Num) world.Sample {
	return world.Sample{Ground: world.Height(p(-z.Floor())) * world.Metre, Water: world.Dry}
}

func (p profile) Peak(x, z fixed.Num) (top world.Height) {
	for step := range world.BlockM + 1 {
		top = max(top, p.Sample(x, z+fixed.Int(step), fixed.One).Ground)
	}
	return top
}

func (p profile) NewSurveyor() world.Surveyor { return world.Pointwise(p) }

func (profile) Floor() world.Height { return 0 }

func (profile) Start() (x, z fixed.Num) { return 0, 0 }

const plainHeight = 100

var plain = profile(func(int) int { return plainHeight })

// wall is the plain with a wall across it, from and to so many metres north.
func wall(from, to, height int) profile {
	return func(north int) int {
		if north >= from && north <= to {
			return plainHeight + height
		}
		return plainHeight
	}
}

func float(n fixed.Num) float64 { return float64(n) / float64(fixed.One) }

func degrees(angle fixed.Angle) float64 { return float(angle) * 180 / float(fixed.Pi) }

func vehicle(key string) catalogue.VehicleID {
	id, err := catalogue.Builtin().FindVehicle(key)
	if err != nil {
		panic(err)
	}
	return id
}

// stage is a game with one player, and the events of every tick so far.
type stage struct {
	*sim.Game
	events []sim.Event
}

// newStage puts the player at the origin, facing north.
func newStage(source world.Source, key string) *stage {
	s := &stage{Game: sim.New(source, 1)}
	s.AddPlayer(sim.Placement{Vehicle: vehicle(key)})
	return s
}

func firstFlight(t *testing.T, source world.Source, flight sim.FirstFlight) *stage {
	t.Helper()
	game, err := sim.NewFirstFlight(source, flight)
	require.NoError(t, err)
	return &stage{Game: game}
}

// me returns the player's unit, dead or alive.
func (s *stage) me() *sim.Unit { return s.State.Unit(s.State.Players[0].Unit) }

func (s *stage) unhurt() bool { return s.me().Health == int32(s.Vehicle(s.me()).Health) }

// enemy adds a unit so many metres east and north of the origin.
func (s *stage) enemy(key string, east, north int, orders sim.Orders) sim.UnitID {
	return s.AddUnit(sim.Placement{
		Vehicle: vehicle(key), Team: sim.Red, X: fixed.Int(east), Z: fixed.Int(-north), Orders: orders,
	})
}

func (s *stage) step(control sim.Control) {
	s.events = append(s.events, s.Step([]sim.Control{control})...)
}

// hold plays some ticks with the same input.
func (s *stage) hold(ticks int, in sim.Input) {
	for range ticks {
		s.step(sim.Control{Input: in})
	}
}

// track plays some ticks with the reticle kept on a point, as a player would:
// from where the unit is about to be.
func (s *stage) track(ticks int, in sim.Input, point fixed.Vec3) {
	for range ticks {
		eye := s.SightPoint(s.me()).Add(s.me().Velocity.Scale(fixed.Ratio(1, second)))
		s.hold(1, in.AimedAlong(point.Sub(eye)))
	}
}

// hullOf returns a point inside a tank's hull.
func (s *stage) hullOf(id sim.UnitID) fixed.Vec3 {
	return s.State.Unit(id).Position.Add(fixed.Vec3{Y: fixed.Ratio(13, 10)})
}

func (s *stage) all(kind sim.EventKind) (events []sim.Event) {
	for _, event := range s.events {
		if event.Kind == kind {
			events = append(events, event)
		}
	}
	return events
}

func (s *stage) enemies() (living []sim.Unit) {
	for _, u := range s.State.Units {
		if u.Team == sim.Red && u.Alive() {
			living = append(living, u)
		}
	}
	return living
}
