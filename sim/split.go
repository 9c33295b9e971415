package sim

import (
	"cmp"
	"slices"
	"sort"

	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// No submunition is released while a game has so many bullets, and nothing is left lying while it has so much ordnance.
const mostReleased, mostLeft = 1 << 15, 1 << 11

// hasRoomFor holds a weapon's fire while a game has twice as many of its kind.
func (g *Game) hasRoomFor(weapon *catalogue.Weapon) bool {
	if weapon.Ballistic() {
		return len(g.State.Bullets) < 2*mostReleased
	}
	return len(g.State.Ordnance) < 2*mostLeft
}

// split queues the submunitions of a bullet that ends at a point. They take the ids after its own, which its shooter
// set aside. Those of one that has struck something are thrown up from it.
func (g *Game) split(b *Bullet, weapon *catalogue.Weapon, at fixed.Vec3, struck bool) {
	split, velocity := weapon.Split, g.velocityOf(b)
	speed, random := g.Catalogue.Weapons[split.Into].MuzzleSpeed, g.State.Random(forSplitting, uint64(b.ID))
	if struck {
		at, velocity = at.Sub(velocity.Unit().Scale(2*touching)), velocity.Flat()
	}
	for i := range int(split.Shots) {
		keep, own := split.Keep, Scatter(&random, speed)
		if split.Trail {
			keep = keep * fixed.Num(i) / fixed.Num(max(split.Shots-1, 1))
		}
		if struck {
			own.Y = speed
		}
		g.released = append(g.released, Bullet{
			ID: b.ID + BulletID(i+1), Launch: g.State.Tick, Weapon: split.Into, Team: b.Team, Origin: at, Velocity: velocity.Scale(keep).Add(own),
		})
	}
}

// release puts the tick's submunitions in their places among its shots.
func (g *Game) release() {
	s := &g.State
	if len(g.released) == 0 {
		return
	}
	for _, shot := range g.released {
		switch weapon := &g.Catalogue.Weapons[shot.Weapon]; {
		case weapon.Ballistic() && len(s.Bullets) < mostReleased:
			s.Bullets = append(s.Bullets, shot)
		case !weapon.Ballistic() && len(s.Ordnance) < mostLeft:
			if weapon.Fuse != nil {
				g.makeRoomForMine(shot.ID.Shooter(), weapon.Fuse)
			}
			s.Ordnance = append(s.Ordnance, Ordnance{
				ID: shot.ID, Launch: s.Tick, Weapon: shot.Weapon, Team: shot.Team, Since: s.Tick,
				Origin: shot.Origin, Position: shot.Origin, Velocity: shot.Velocity,
			})
		}
	}
	g.released = g.released[:0]
	first := sort.Search(len(s.Bullets), func(i int) bool { return s.Bullets[i].Launch >= s.Tick })
	slices.SortFunc(s.Bullets[first:], func(a, b Bullet) int { return cmp.Compare(a.ID, b.ID) })
}
