package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
)

// lodge leaves a bullet with a delay in what it has struck.
func (g *Game) lodge(b *Bullet, at fixed.Vec3, met contact) {
	o := Ordnance{
		ID: b.ID, Launch: b.Launch, Weapon: b.Weapon, Team: b.Team, Phase: Lodged, Since: g.State.Tick,
		Position: at.Sub(g.velocityOf(b).Unit().Scale(touching / 2)),
	}
	if met.unit != nil {
		o.Host, o.Goal = met.unit.ID, met.unit.nearestOn(g.Vehicle(met.unit), met.at)
	}
	if len(g.State.Ordnance) < mostLeft {
		g.State.Ordnance = append(g.State.Ordnance, o)
	} else {
		g.setOff(&o, &g.Catalogue.Weapons[b.Weapon])
	}
}

// tendLodged carries a charge with its host until its delay is out.
func (g *Game) tendLodged(o *Ordnance, weapon *catalogue.Weapon) {
	o.Velocity = fixed.Vec3{}
	if host := g.State.Unit(o.Host); host != nil {
		o.Position, o.Velocity = host.ToWorld(o.Goal.Limit(g.Vehicle(host).Radius)), host.Velocity
	}
	if g.State.Tick-o.Since >= weapon.Delay {
		g.setOff(o, weapon)
	}
}
