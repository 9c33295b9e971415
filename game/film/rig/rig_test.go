package rig_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/game/film/rig"
	"voxelstrike/game/stage"
	"voxelstrike/netplay"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
	"voxelstrike/world/structure"
	"voxelstrike/world/worldtest"
)

var library = model.NewLibrary()

// watch plays a game by one input, and shows look what some rigs make of a moment in every few ticks.
func watch(t require.TestingT, g *sim.Game, in pilot.Input, ticks int, rigs []rig.Rig, look func(nth int, s *stage.Stage, f *scene.Frame)) {
	s, err := stage.New(g, 0, library)
	require.NoError(t, err)
	var frame scene.Frame
	for tick := range ticks {
		if s.Snapshot.Record(g, netplay.News{Events: g.Step([]sim.Control{{Input: in}})}); tick%4 == 0 {
			for i, shoot := range rigs {
				s.Begin(&frame, 0.4)
				shoot(s, &frame.Camera)
				look(i, s, &frame)
			}
		}
	}
}

func everyKind(left bool) (rigs []rig.Rig) {
	for kind := range rig.Kinds {
		rigs = append(rigs, rig.Plan{Kind: kind, Left: left, PassSec: 1}.Rig())
	}
	return rigs
}

func TestNoCameraEntersTheLandOrABuilding(t *testing.T) {
	// A slot of a gorge runs north, with a tower beside the start.
	const halfWidthM, towerEastM, towerHalfM, towerM = 16, 12, 6, 60
	gorge := worldtest.Plot{
		Shape: func(s *world.Sample, east, _ int) {
			s.Ground += min(world.Height(min(max(east-halfWidthM, -east-halfWidthM, 0), 10))*4*world.Metre, worldtest.Relief)
		},
		Built: []structure.Structure{worldtest.Build(structure.Tower, worldtest.At(towerEastM, 0, 0), 2*towerHalfM, towerM, 2*towerHalfM)},
	}
	games := map[string]*sim.Game{}
	starts := map[string]*sim.State{}
	vehicles := []string{"kestrel", "bulwark", "jackal", "shrike", "seraph"}
	for _, key := range vehicles {
		games[key], starts[key] = simtest.Placed(gorge, sim.Placement{Vehicle: simtest.Vehicle(key), X: -4 * fixed.One, Height: 9 * fixed.One}).Game, new(sim.State)
		games[key].AddUnit(sim.Placement{Vehicle: simtest.Vehicle("jackal"), Team: sim.Red, X: 10 * fixed.One, Z: -60 * fixed.One})
		starts[key].CopyFrom(&games[key].State)
	}
	axis := rapid.Map(rapid.Int8Range(-127, 127), func(n int8) pilot.Axis { return pilot.Axis(n) })
	rapid.Check(t, func(t *rapid.T) {
		key := rapid.SampledFrom(vehicles).Draw(t, "vehicle")
		in := pilot.Input{Forward: axis.Draw(t, "forward"), Right: axis.Draw(t, "right"), Up: axis.Draw(t, "up"), Yaw: rapid.Int16().Draw(t, "yaw"), Pitch: rapid.Int16().Draw(t, "pitch")}
		g := games[key]
		g.Restore(starts[key])
		watch(t, g, in, 40, everyKind(rapid.Bool().Draw(t, "left")), func(kind int, _ *stage.Stage, f *scene.Frame) {
			eye := f.Camera.Position
			if overM := eye.Y() - stage.Float(g.Land.Height(stage.Fixed(eye.X()), stage.Fixed(eye.Z()))); !(overM > 0.1) || math.IsNaN(f.Camera.YawRad+f.Camera.PitchRad+f.Camera.RollRad) {
				t.Fatalf("the %v camera is %v m over the land: %+v", rig.Kind(kind), overM, f.Camera)
			}
			if at := stage.FixedVector(eye); g.Land.Footing(at) > at.Y {
				t.Fatalf("the %v camera is in the tower, at %v", rig.Kind(kind), eye)
			}
		})
	})
}

func TestEachCameraKeepsItsOwnStationAndSeesWhatItIsFor(t *testing.T) {
	g := simtest.New(worldtest.Plot{}, "kestrel").Game
	enemy := g.AddUnit(sim.Placement{Vehicle: simtest.Vehicle("bulwark"), Team: sim.Red, Z: -300 * fixed.One})
	var offsets, places [rig.Kinds][]mgl64.Vec3
	watch(t, g, pilot.Input{Forward: pilot.FullAxis}, 180, everyKind(false), func(nth int, s *stage.Stage, f *scene.Frame) {
		kind, hero := rig.Kind(nth), s.Position(g.State.PlayerUnit(0))
		offsets[kind], places[kind] = append(offsets[kind], f.Camera.Position.Sub(hero)), append(places[kind], f.Camera.Position)
		sees := func(at mgl64.Vec3) bool {
			pixel, inFront := f.Camera.Project(at, 160, 90)
			return inFront && pixel.X() > 0 && pixel.X() < 160 && pixel.Y() > 0 && pixel.Y() < 90
		}
		require.True(t, kind == rig.Cockpit || sees(hero), "%v loses the helicopter", kind)
		require.True(t, kind != rig.Target || sees(s.Position(g.State.Unit(enemy))), "the target camera loses the tank")
		require.Equal(t, len(places[kind]) > 1, f.Screen.Follows, "only its first frame is a cut for %v", kind)
	})
	last := len(offsets[0]) - 1
	assert.Greater(t, offsets[rig.Chase][last].Z(), 10.0, "behind")
	assert.Less(t, offsets[rig.Lead][last].Z(), -10.0, "ahead")
	assert.Less(t, offsets[rig.Cockpit][last].Len(), 5.0, "inside")
	assert.InDelta(t, offsets[rig.Wingtip][0].Len(), offsets[rig.Wingtip][last].Len(), 0.01, "bolted on")
	assert.Greater(t, offsets[rig.Wingtip][last].X(), 2.0, "on the right")
	assert.Less(t, offsets[rig.Orbit][0].Normalize().Dot(offsets[rig.Orbit][last].Normalize()), 0.5, "has gone round")
	assert.Equal(t, places[rig.FlyBy][0], places[rig.FlyBy][last], "stands still")
	assert.Less(t, places[rig.Target][last].Z(), -300.0, "beyond the tank")
}
