package stage

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/netplay"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/simtest"
	"voxelstrike/world/worldtest"
)

// exhibit is one unit alone on a stage.
type exhibit struct {
	*Stage
	unit    *sim.Unit
	vehicle *catalogue.Vehicle
}

func eachVehicle(t *testing.T, test func(*testing.T, exhibit)) {
	for id, vehicle := range sim.New(worldtest.Plot{}, 1).Catalogue.Vehicles {
		t.Run(vehicle.Key, func(t *testing.T) {
			game := sim.New(worldtest.Plot{}, 1)
			if vehicle.Class == catalogue.Ships {
				game = sim.New(simtest.Ocean{}, 1)
			}
			s, err := New(game, game.AddPlayer(sim.Placement{Vehicle: catalogue.VehicleID(id)}), model.NewLibrary())
			require.NoError(t, err)
			game.State.Units[0].Vehicle = catalogue.VehicleID(id) // nobody starts in a folded robot
			s.Snapshot.Record(game, netplay.News{})
			s.Begin(&scene.Frame{}, 1)
			test(t, exhibit{s, &s.Snapshot.Now.Units[0], &vehicle})
		})
	}
}

// drawn gives the boxes of the unit, about its origin.
func (e exhibit) drawn() []scene.Box {
	e.frame.Camera.Position = Vector(e.unit.Position)
	return model.NewLibrary().Placed(nil, e.models.vehicles[e.unit.Vehicle].Place(nil, e.pose(e.unit, e.unit))...)
}

func gapTo(boxes []scene.Box, point mgl32.Vec3) float32 {
	gapM := float32(math.MaxFloat32)
	for i := range boxes {
		gapM = min(gapM, boxes[i].Outside(point))
	}
	return gapM
}

func TestBarrelsEndAtTheSimulationsMuzzles(t *testing.T) {
	const turns = 7
	eachVehicle(t, func(t *testing.T, e exhibit) {
		slackM := 0.06 + 0.004*float32(Float(e.vehicle.Radius))
		ends := map[string]bool{}
		for turn := range turns {
			for slot, mount := range e.vehicle.Mounts {
				if mount.Carrier != catalogue.NoCarrier {
					turret, share := e.vehicle.Mounts[mount.Carrier].Turret, fixed.Int(turn)/(turns-1)
					arc := fixed.Pi
					if turret.Arc > 0 {
						arc = turret.Arc.Radians()
					}
					laid := &e.unit.Mounts[slot]
					laid.Yaw = fixed.WrapAngle(turret.Rest.Radians() + arc.Mul(2*share-fixed.One))
					laid.Pitch = turret.MaxPitch.Radians().Mul(share)
				}
			}
			boxes := e.drawn()
			for slot, mount := range e.vehicle.Mounts {
				for n := range mount.Muzzles {
					e.unit.Mounts[slot].Muzzle = uint8(n)
					at, axis := e.unit.Muzzle(e.vehicle, slot)
					muzzle := narrow(at.Sub(e.unit.Position))
					if mount.Carrier == catalogue.NoCarrier {
						// A bomb or a flare need only leave from the body.
						require.Less(t, gapTo(boxes, muzzle), 5*slackM, "muzzle %d of the %s is in the air", n, mount.WeaponKey)
						continue
					}
					require.Less(t, gapTo(boxes, muzzle.Sub(narrow(axis).Mul(slackM))), slackM, "barrel %d of the %s falls short in turn %d", n, mount.WeaponKey, turn)
					// In some turns it may point at another part of the machine.
					name := fmt.Sprintf("barrel %d of mount %d", n, slot)
					ends[name] = ends[name] || gapTo(boxes, muzzle.Add(narrow(axis).Mul(2*slackM))) > 0
				}
			}
		}
		for name, seen := range ends {
			assert.True(t, seen, "%s is too long", name)
		}
	})
}

// Shots are fired at each machine from ahead, the side and above. Few may pass through what is seen, or stop in the air.
func TestHitBoxesAgreeWithTheShape(t *testing.T) {
	const side = 40
	eachVehicle(t, func(t *testing.T, e exhibit) {
		e.unit.Attitude = fixed.Euler(0, 0, 0)
		boxes, reach := e.drawn(), float32(Float(e.vehicle.Radius))
		var extent catalogue.Box
		for _, b := range e.vehicle.HitBoxes {
			extent.Min = fixed.Vec3{X: min(extent.Min.X, b.Min.X), Y: min(extent.Min.Y, b.Min.Y), Z: min(extent.Min.Z, b.Min.Z)}
			extent.Max = fixed.Vec3{X: max(extent.Max.X, b.Max.X), Y: max(extent.Max.Y, b.Max.Y), Z: max(extent.Max.Z, b.Max.Z)}
		}
		size := narrow(extent.Max.Sub(extent.Min))
		low := narrow(extent.Min).Sub(size.Mul(0.25))
		var seen, hit, both float64 // square metres
		for axis := range 3 {
			u, v := (axis+1)%3, (axis+2)%3
			area := float64(size[u] * size[v])
			across := func(k, n int) float32 { return low[k] + 1.5*size[k]*(float32(n)+0.4)/side }
			for column := range side {
				x := across(u, column)
				near := slices.DeleteFunc(slices.Clone(boxes), func(b scene.Box) bool { return !spans(b.Corners[:], u, x) })
				for row := range side {
					var from, along mgl32.Vec3
					from[u], from[v], from[axis], along[axis] = x, across(v, row), 3*reach, -1
					isSeen := slices.ContainsFunc(near, func(b scene.Box) bool { _, _, enters := b.Enter(from, along); return enters })
					isHit := slices.ContainsFunc(e.vehicle.HitBoxes, func(b catalogue.Box) bool {
						ends := []mgl32.Vec3{narrow(b.Min), narrow(b.Max)}
						return spans(ends, u, x) && spans(ends, v, from[v])
					})
					count := map[bool]float64{true: area}
					seen, hit, both = seen+count[isSeen], hit+count[isHit], both+count[isSeen && isHit]
				}
			}
		}
		t.Logf("%.2f of what is seen can be hit, and %.2f of what can be hit is seen", both/seen, both/hit)
		assert.Greater(t, both/seen, 0.7, "shots pass through it")
		assert.Greater(t, both/hit, 0.5, "shots stop in the air") // hit boxes are meant to be generous
	})
}

// spans reports whether there are points on both sides of a value along an axis.
func spans(points []mgl32.Vec3, axis int, value float32) bool {
	return slices.ContainsFunc(points, func(p mgl32.Vec3) bool { return p[axis] < value != (points[0][axis] < value) })
}
