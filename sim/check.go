package sim

import (
	"cmp"
	"fmt"
	"math"

	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/flat"
	"voxelstrike/sim/motion/plane"
	"voxelstrike/world"
	"voxelstrike/world/town"
)

// Farthest is the largest size of any number in a sound state, and so of any coordinate, in metres.
const Farthest = 500_000_000 * fixed.One

// Check names the first thing in a state that the kernel or the picture would index with, or rely on, and must not.
// What only one [Director] can judge is left to [Game.CheckRules].
func (s *State) Check(c *catalogue.Catalogue) error {
	b := boundsOf(c)
	named := func(list string, fault error) error {
		if fault != nil {
			return fmt.Errorf("%s%w", list, fault)
		}
		return nil
	}
	a := Audit{Fault: cmp.Or(
		named("Globals", GlobalsLayout.Check(flat.One(&s.Globals), b)), named("Players", PlayerLayout.Check(s.Players, b)),
		named("Units", UnitLayout.Check(s.Units, b)), named("Bullets", BulletLayout.Check(s.Bullets, b)),
		named("Ordnance", OrdnanceLayout.Check(s.Ordnance, b)),
	)}
	a.Index("Tick", int(s.Tick), math.MaxInt32/2)
	a.Index("len(Players)", len(s.Players), MaxPlayers+1)
	a.Demand(s.Sea.Height >= 0 && s.Sea.Height <= 100*fixed.One, "Sea.Height", "must be from 0 to 100 m")
	each := func(list string, count int, check func(i int)) {
		for a.list, a.index = list, 0; a.index < count && a.Fault == nil; a.index++ {
			check(a.index)
		}
	}
	each("Units", len(s.Units), func(i int) { a.unit(s, i, c) })
	each("Players", len(s.Players), func(i int) {
		u := s.PlayerUnit(PlayerID(i))
		a.Demand(u == nil || int(u.Holder) == i+1, "Unit", "is not held by them")
	})
	each("Bullets", len(s.Bullets), func(i int) { a.bullet(s, i, c) })
	each("Ordnance", len(s.Ordnance), func(i int) { a.ordnance(&s.Ordnance[i], c) })
	return a.Fault
}

// CheckRules names the first thing in a checked state that the game's own Director could not go on from.
func (g *Game) CheckRules(s *State) error {
	var a Audit
	if auditor, is := g.Director.(Auditor); is {
		auditor.Audit(s, &a)
	}
	return a.Fault
}

// boundsOf covers every field of these types, wherever it is.
func boundsOf(c *catalogue.Catalogue) flat.Bounds {
	b := flat.Bounds{}
	flat.Bound(b, -Farthest, Farthest)
	flat.Bound(b, 0, catalogue.VehicleID(len(c.Vehicles)-1))
	flat.Bound(b, 0, catalogue.WeaponID(len(c.Weapons)-1))
	flat.Bound(b, Blue, Red)
	flat.Bound(b, Easy, Hard)
	flat.Bound(b, Undecided, Lost)
	flat.Bound(b, Scorched, Pierced)
	flat.Bound(b, NoDriver, Bombard)
	flat.Bound(b, Advancing, Repositioning)
	flat.Bound(b, Flying, Lodged)
	flat.Bound(b, plane.Flying, plane.Launching)
	flat.Bound(b, world.Grass, world.Water)
	flat.Bound(b, town.Village, town.Base)
	return b
}

func (a *Audit) unit(s *State, index int, c *catalogue.Catalogue) {
	u := &s.Units[index]
	vehicle, path := &c.Vehicles[u.Vehicle], &u.Driver.Path
	a.Demand(u.ID != NoUnit && (index == 0 || s.Units[index-1].ID < u.ID), "ID", "is out of order")
	a.Index("Holder", int(u.Holder), len(s.Players)+1)
	a.Demand(u.Holder == 0 || vehicle.Emplacement == nil, "Holder", "holds an emplacement")
	a.motion(u.Position, u.Velocity)
	q := u.Attitude
	a.Demand(max(q.X.Abs(), q.Y.Abs(), q.Z.Abs(), q.W.Abs()) <= 2*fixed.One, "Attitude", "is not a rotation")
	for slot := range vehicle.Mounts {
		a.Index("Mounts.Muzzle", int(u.Mounts[slot].Muzzle), len(vehicle.Mounts[slot].Muzzles))
		a.Index("Mounts.Arc", int(u.Mounts[slot].Arc), len(lobSlopes)+1)
	}
	a.Demand(u.Afire.Until == 0 || u.Afire.Until > 0 && c.Weapons[u.Afire.Weapon].Burn != nil, "Afire.Weapon", "burns nothing")
	a.Demand(u.Tethered.Until == 0 || u.Tethered.Until > 0 && c.Weapons[u.Tethered.Weapon].Tether != nil, "Tethered.Weapon", "has no tether")
	a.Index("Driver.Path.Count", int(path.Count), 2*len(path.Steps)+1)
	a.Index("Driver.Path.Taken", int(path.Taken), int(path.Count)+1)
	a.Index("Driver.Bears", int(u.Driver.Bears), 1<<catalogue.MaxMounts)
	a.Demand(u.Driver.Sighted == 0 || u.Driver.Shelling || u.Driver.Target != NoUnit, "Driver.Sighted", "has no target")
	a.Index("Robot.Next", int(u.Robot.Next), len(u.Robot.Feet))
	a.Demand(u.Robot.Lost == 0 || vehicle.Robot != nil || vehicle.Folded, "Robot.Lost", "names limbs that it never had")
	if ship := s.Unit(UnitID(u.Plane.Carrier.Ship)); ship != nil {
		a.Demand(c.Vehicles[ship.Vehicle].Deck != nil, "Plane.Carrier.Ship", "has no deck")
	}
}

func (a *Audit) bullet(s *State, index int, c *catalogue.Catalogue) {
	b, before := &s.Bullets[index], &s.Bullets[max(index-1, 0)]
	a.Demand(c.Weapons[b.Weapon].Ballistic(), "Weapon", "fires no bullets")
	a.Demand(b.Launch >= 0 && b.Launch <= s.Tick, "Launch", "is not in the game's past")
	a.Demand(cmp.Or(cmp.Compare(before.Launch, b.Launch), cmp.Compare(before.ID, b.ID)) <= 0, "ID", "is out of order")
	a.motion(b.Origin, b.Velocity)
}

func (a *Audit) ordnance(o *Ordnance, c *catalogue.Catalogue) {
	w := &c.Weapons[o.Weapon]
	a.Demand(w.Ballistic() == (o.Phase == Lodged) && w.Look != catalogue.Beam, "Weapon", "fires no ordnance")
	lies := w.Fuse != nil || w.Look == catalogue.Fire
	reaches := [...]bool{Flying: true, Lodged: w.Delay > 0, Afloat: lies || w.Look == catalogue.Torpedo, Landed: lies, Open: w.Field != nil, Smoking: w.Screen != nil}
	a.Demand(reaches[o.Phase], "Phase", "is not one of its weapon's")
	a.motion(o.Position, o.Velocity)
	a.motion(o.Origin, fixed.Vec3{})
}
