package sim_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/sim/skirmish"
	"voxelstrike/world"
	"voxelstrike/world/terrain"
	"voxelstrike/world/town"
)

func TestEveryMachineReachesItsStatedTopSpeed(t *testing.T) {
	for id, v := range catalogue.Builtin().Vehicles {
		if v.Class == catalogue.Emplacements {
			continue
		}
		var land world.Source = simtest.Plain
		if v.Class == catalogue.Ships {
			land = simtest.Ocean{}
		}
		s, flatOut := simtest.Placed(land, sim.Placement{Vehicle: catalogue.VehicleID(id)}), simtest.Forward
		if v.Folded {
			flatOut.Buttons = pilot.Act
		} else if v.Class == catalogue.Robots {
			flatOut = simtest.Boosted
		}
		s.Hold(1, flatOut)
		flatOut.Buttons &^= pilot.Act
		s.Hold(40*second, flatOut)
		from := s.North()
		s.Hold(5*second, flatOut)
		assert.InEpsilon(t, simtest.Float(v.TopSpeed), (s.North()-from)/5, 0.03, v.Key)
	}
}

func TestEveryMachineStartsClearOfLandAndStructuresOnAnySeed(t *testing.T) {
	for seed := range uint64(6) {
		source, dice := terrain.NewEndless(seed), fixed.NewStream(seed)
		s := &simtest.Stage{Game: sim.New(source, seed)}
		towns := town.Within(nil, s.Land, fixed.Vec3{}, fixed.Int(9000))
		require.NotEmpty(t, towns)
		for id, v := range s.Catalogue.Vehicles {
			// Half are asked for in the middle of a town, and half anywhere.
			at := towns[dice.Uint64()%uint64(len(towns))].At
			if spread := fixed.Int(9000); dice.Uint64()%2 == 0 {
				at = fixed.Vec3{X: dice.Between(-spread, spread), Z: dice.Between(-spread, spread)}
			}
			s.State.Units = s.State.Units[:0]
			unit := s.AddUnit(sim.Placement{Vehicle: catalogue.VehicleID(id), X: at.X, Z: at.Z, Yaw: dice.Between(0, fixed.Turn)})
			require.NotEqual(t, sim.NoUnit, unit, "%s, seed %d", v.Key, seed)
			for _, box := range v.HitBoxes {
				middle := s.State.Unit(unit).ToWorld(box.Min.Lerp(box.Max, fixed.Half))
				require.Greater(t, middle.Y, s.Land.Height(middle.X, middle.Z)-s.Land.Depth(middle.X, middle.Z), "%s, seed %d", v.Key, seed)
				require.Empty(t, s.Land.Standing(nil, middle, fixed.Half), "%s, seed %d", v.Key, seed)
			}
			s.Hold(2*second, simtest.HandsOff)
			require.EqualValues(t, v.Health, s.State.Unit(unit).Health, "%s, seed %d", v.Key, seed)
		}
	}
}

func TestAPlaneStartsOnARunwayOrACarrierAndTakesOffByHoldingForward(t *testing.T) {
	for _, field := range []sim.Field{sim.Runway, sim.Carrier} {
		s := simtest.FirstFlight(t, terrain.NewEndless(1), sim.Setup{Vehicle: "petrel", Field: field})
		s.Director, s.State.Units = nil, slices.DeleteFunc(s.State.Units, func(u sim.Unit) bool { return u.Team == sim.Red })
		s.Hold(second, simtest.HandsOff.Aimed(s.Me().Attitude.Yaw(), 0))
		assert.Less(t, s.Speed(), 10.0, field)
		s.Hold(25*second, simtest.Forward.Aimed(s.Me().Attitude.Yaw(), fixed.One/8))
		assert.Greater(t, s.Height(), 50.0, field)
		assert.True(t, s.Unhurt(), field)

		_, err := skirmish.Instant(simtest.Plain, sim.Setup{Vehicle: "petrel", Field: field})
		require.ErrorContains(t, err, "or start in the air")
		_, err = skirmish.Instant(simtest.Plain, sim.Setup{Field: field})
		require.ErrorContains(t, err, "only a plane")
	}
}
