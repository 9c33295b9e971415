package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/pilot"
	"voxelstrike/sim/simtest"
	"voxelstrike/world/structure"
	"voxelstrike/world/worldtest"
)

// facing adds an enemy to the north, turned so many degrees from facing away.
func facing(s *simtest.Stage, key string, north, yaw int) sim.UnitID {
	return s.AddUnit(sim.Placement{Vehicle: simtest.Vehicle(key), Team: sim.Red, Z: fixed.Int(-north), Yaw: degrees(yaw)})
}

func lost(s *simtest.Stage, id sim.UnitID) int32 {
	return int32(s.Vehicle(s.State.Unit(id)).Health) - s.State.Unit(id).Health
}

// hitsToKill fires on a tank from the level, for at most ten seconds.
func hitsToKill(weapon string, yaw int) int {
	s := simtest.New(simtest.Plain, "jackal").Armed(weapon)
	tank := facing(s, "bulwark", 100, yaw)
	for s.State.Unit(tank).Alive() && s.State.Tick < 10*second {
		s.Track(1, firing, s.HullOf(tank).Sub(fixed.Vec3{Y: fixed.Half}))
	}
	return len(s.All(sim.HitUnit))
}

func TestATankIsToughestInFront(t *testing.T) {
	front, side, rear := hitsToKill("cannon", 180), hitsToKill("cannon", 90), hitsToKill("cannon", 0)
	assert.Greater(t, front, side)
	assert.Greater(t, side, rear)
	assert.LessOrEqual(t, front, 24, "two seconds of the cannon")
	assert.Equal(t, []int{3, 2}, []int{hitsToKill("tank-gun", 180), hitsToKill("tank-gun", 0)})
}

func TestRiflesBarelyScratchATank(t *testing.T) {
	s := simtest.New(simtest.Plain, "jackal").Armed("rifle")
	tank := facing(s, "bulwark", 40, 90)
	s.Track(20*second, firing, s.HullOf(tank))
	require.Greater(t, len(s.All(sim.HitUnit)), 80)
	assert.InDelta(t, 10, lost(s, tank), 9)
	assert.Equal(t, sim.Glanced, s.State.Unit(tank).Wounds[0].Mark)
	assert.Zero(t, s.State.Land.Count, "nor do they dig")
}

func TestAShellRicochetsFromASlantedPlateAndAWarheadDoesNot(t *testing.T) {
	shoot := func(weapon string, yaw int) sim.Event {
		s := simtest.New(simtest.Plain, "jackal").Armed(weapon)
		tank := s.State.Unit(facing(s, "bulwark", 30, yaw))
		s.Shoot(1, pilot.FirePrimary, tank.ToWorld(fixed.Vec3{X: s.Vehicle(tank).HitBoxes[0].Max.X, Y: fixed.One}))
		require.Len(t, s.All(sim.HitUnit), 1)
		return s.All(sim.HitUnit)[0]
	}
	square, slanted := shoot("tank-gun", 90), shoot("tank-gun", 12)
	assert.Equal(t, catalogue.Penetrated, square.Outcome)
	assert.Equal(t, catalogue.Ricocheted, slanted.Outcome)
	assert.Less(t, 3*slanted.Damage, square.Damage)
	assert.InDelta(t, 102, simtest.Degrees(slanted.Normal.Yaw()), 1)
	assert.Equal(t, catalogue.Penetrated, shoot("rockets", 12).Outcome)
	assert.Equal(t, catalogue.Stopped, shoot("machine-gun", 90).Outcome)
}

func TestAWallSheltersFromABlastWhichPushesWhatIsLight(t *testing.T) {
	s := simtest.New(simtest.Town(worldtest.Build(structure.Block, worldtest.At(8, 0, 100), 4, 20, 30)), "kestrel").Armed("howitzer")
	open, hidden := s.Enemy("bulwark", -16, 100, sim.NoDriver), s.Enemy("bulwark", 16, 100, sim.NoDriver)
	car := s.Enemy("jackal", 0, 118, sim.NoDriver)
	s.Track(second, simtest.HandsOff, worldtest.At(0, 0, 100))
	for len(s.All(sim.HitGround)) == 0 && s.State.Tick < 3*second {
		s.Track(1, firing, worldtest.At(0, 0, 100))
	}
	assert.InDelta(t, 4*lost(s, hidden), lost(s, open), 12)
	assert.Positive(t, lost(s, hidden))
	assert.Less(t, simtest.Float(s.State.Unit(car).Velocity.Z), -0.7)
	assert.Less(t, simtest.Float(s.State.Unit(open).Velocity.Length()), 0.4)
}

// The fastest of these cover 16 m in a tick. The wall is a metre thick, and the soldier less.
func TestNoShotOfAnyKindTunnels(t *testing.T) {
	for _, weapon := range catalogue.Builtin().Weapons {
		if weapon.Ray != nil && (weapon.Ray.Mends || weapon.Ray.Range < 120*fixed.One) || weapon.Decoy != nil && weapon.Decoy.Jams {
			continue // none of these strikes anything so far off
		}
		s := simtest.New(simtest.Wall(120, 121, 300), "kestrel").Armed(weapon.Key)
		s.Catalogue.Weapons = append([]catalogue.Weapon(nil), s.Catalogue.Weapons...)
		// One true shot, at once.
		own := &s.Catalogue.Weapons[weapon.ID]
		own.Spread, own.Volley, own.Action = 0, 0, catalogue.Action{}
		aimed := weapon.MuzzleSpeed > 40*fixed.One && weapon.Field == nil && weapon.Screen == nil || weapon.Ray != nil
		var start sim.State
		start.CopyFrom(&s.State)
		t.Run(weapon.Key, rapid.MakeCheck(func(t *rapid.T) {
			s.Restore(&start)
			s.Events = nil
			s.Me().Position.Z = -fixed.Ratio(rapid.IntRange(0, 1600).Draw(t, "centimetres"), 100)
			if !aimed { // thrown at the wall
				s.Me().Position.Z -= 90 * fixed.One
			}
			point, soldier := plainAt(0, 120).Add(fixed.Vec3{Y: 30 * fixed.One}), sim.NoUnit
			if aimed && rapid.Bool().Draw(t, "at a soldier") {
				soldier = s.Enemy("rifleman", 0, 100, sim.NoDriver)
				point = plainAt(0, 100).Add(fixed.Vec3{Y: fixed.One})
			}
			s.Track(1, firing, point)
			for range 2 * second {
				for i := range s.State.Ordnance {
					s.State.Ordnance[i].Velocity.Z = min(s.State.Ordnance[i].Velocity.Z, -40*fixed.One)
					require.Greater(t, simtest.Float(s.State.Ordnance[i].Position.Z), -120.5, weapon.Key)
				}
				if len(s.State.Bullets)+len(s.State.Ordnance) == 0 || len(s.All(sim.Opened)) > 0 || weapon.Screen != nil && s.State.Ordnance[0].Phase == sim.Smoking {
					break
				}
				s.Track(1, simtest.HandsOff, point)
			}
			for _, e := range s.Events {
				require.Greater(t, simtest.Float(e.Position.Z), -120.5, weapon.Key)
			}
			switch {
			case aimed && (weapon.Fused() || weapon.Delay > 0 || weapon.Split != nil || weapon.Bounce != nil):
				require.Greater(t, len(s.Events), len(s.All(sim.Fired)), "%s ends in its own way", weapon.Key)
			case soldier != sim.NoUnit:
				require.Len(t, s.All(sim.HitUnit), 1, weapon.Key)
			case aimed:
				require.Len(t, s.All(sim.HitGround), 1, weapon.Key)
			}
		}))
	}
}
