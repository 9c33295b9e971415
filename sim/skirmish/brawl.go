package skirmish

import (
	"cmp"
	"slices"
	"sort"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/world"
)

// NewBrawl returns a battle that never slackens, for measuring: each unit that is destroyed is replaced from its own
// rear, and the units' own fire is topped up with cannon rounds until so many bullets are in the air.
func NewBrawl(source world.Source, seed uint64, units, bullets int) *sim.Game {
	g := NewBattle(source, seed, units)
	cannon := slices.IndexFunc(g.Catalogue.Weapons, func(w catalogue.Weapon) bool { return w.Key == "cannon" })
	g.Director = brawl{bullets, catalogue.WeaponID(cannon)}
	return g
}

type brawl struct {
	bullets int
	cannon  catalogue.WeaponID
}

func (b brawl) Direct(g *sim.Game, events []sim.Event) {
	b.topUp(g)
	for i := range events {
		if events[i].Kind == sim.Destroyed {
			replace(g, g.State.Unit(events[i].Victim))
		}
	}
}

func (brawl) Obey(g *sim.Game, player sim.PlayerID, control sim.Control) { g.Obey(player, control) }

func (brawl) Report(_ *sim.State, _ sim.PlayerID, into *sim.Report) { into.Title = "Brawl" }

func replace(g *sim.Game, lost *sim.Unit) {
	if _, held := lost.Player(); held {
		return
	}
	rear, vehicle := g.Catalogue.Battle.Gap/2, lost.Vehicle
	if form := g.Vehicle(lost); form.Folded {
		vehicle = form.Unfolds
	}
	p := sim.Placement{Vehicle: vehicle, Team: lost.Team, X: lost.Position.X, Z: lost.Position.Z + rear, Orders: sim.Advance, Reach: 2 * rear}
	if lost.Team == sim.Red {
		p.Z, p.Yaw = lost.Position.Z-rear, fixed.Pi
	}
	g.AddUnit(p)
}

// topUp fires from units picked at random, any way from level to 29 degrees up.
func (b brawl) topUp(g *sim.Game) {
	const mostPerTick = 1000
	s, random := &g.State, g.State.Random(sim.ForDirecting, 0)
	first := sort.Search(len(s.Bullets), func(i int) bool { return s.Bullets[i].Launch >= s.Tick })
	for range min(b.bullets-len(s.Bullets), mostPerTick) {
		u := &s.Units[random.Uint64()%uint64(len(s.Units))]
		u.Shots++
		line := fixed.Direction(random.Between(0, fixed.Turn), random.Between(0, fixed.Half))
		s.Bullets = append(s.Bullets, sim.Bullet{
			ID: sim.BulletID(u.ID)<<32 | sim.BulletID(u.Shots), Launch: s.Tick, Weapon: b.cannon, Team: u.Team,
			Origin: g.SightPoint(u), Velocity: line.Scale(g.Catalogue.Weapons[b.cannon].MuzzleSpeed),
		})
	}
	slices.SortFunc(s.Bullets[first:], func(a, b sim.Bullet) int { return cmp.Compare(a.ID, b.ID) })
}
