package tactics_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/simtest"
	"voxelstrike/world"
)

// aptTarget is an idle victim for a weapon on a carrier.
func aptTarget(w *catalogue.Weapon, carrier *catalogue.Vehicle) (key string, land world.Source) {
	afloat := carrier.Class == catalogue.Ships
	switch {
	case w.MeantFor == catalogue.ForAircraft && afloat:
		return "condor", simtest.Ocean{}
	case w.MeantFor == catalogue.ForAircraft:
		return "condor", simtest.Plain
	case w.Delay > 0 && w.MeantFor == catalogue.ForShips: // a pilot gives anything larger too wide a berth
		return "marlin", simtest.Ocean{}
	case afloat || w.MeantFor == catalogue.ForShips && carrier.Flies():
		return "halberd", simtest.Ocean{}
	}
	if w.MeantFor == catalogue.ForSoft {
		return "jackal", simtest.Plain
	}
	return "tremor", simtest.Plain
}

// lands reports whether the computer, in a vehicle, brings one of its weapons to bear on a target that never dies.
func lands(c *catalogue.Catalogue, w *catalogue.Weapon, carrier *catalogue.Vehicle) bool {
	key, land := aptTarget(w, carrier)
	s := simtest.New(land, key)
	id := s.Enemy(carrier.Key, 0, min(w.Engage.Round()*3/2, 700), sim.Attack)
	s.State.Unit(id).Driver.Subject = s.Me().ID
	for range 90 * simtest.Second {
		me := s.Me()
		me.Health, me.Known, me.Velocity = int32(s.Vehicle(me).Health)*100, s.State.Tick+10, fixed.Vec3{}
		for _, e := range s.Step(nil) {
			if e.Weapon == c.Payload(w) && (e.Damage > 0 || e.Kind == sim.Detonated && w.Split != nil) || e.Weapon == w && e.Damage > 0 {
				return true
			}
		}
		if s.Me().Afire.Holds(s.State.Tick) && s.Me().Afire.Weapon == c.Payload(w).ID {
			return true
		}
	}
	return false
}

func TestTheComputerLandsEveryUnguidedWeapon(t *testing.T) {
	c := catalogue.Builtin()
	for i := range c.Weapons {
		w := &c.Weapons[i]
		if !w.Ballistic() || w.Submunition || w.MeantFor == catalogue.ForSight {
			continue
		}
		var carriers []string
		landed := slices.ContainsFunc(c.Vehicles, func(v catalogue.Vehicle) bool {
			if v.Folded || !slices.ContainsFunc(v.Mounts, func(m catalogue.Mount) bool { return m.Weapon == w.ID }) {
				return false
			}
			carriers = append(carriers, v.Key)
			return lands(c, w, &v)
		})
		assert.True(t, landed || len(carriers) == 0, "%s on %v", w.Key, carriers)
	}
}
