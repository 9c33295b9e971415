package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// flyMissile moves a missile, which bursts on what it meets, beside what it hunts, or at the end of its life.
// Smoke blinds it for good.
func (g *Game) flyMissile(o *Ordnance, weapon *catalogue.Weapon) {
	const highestLoft = 60 * fixed.One
	seeker := weapon.Seeker
	if seeker.Homes() {
		if g.tempt(o, seeker); o.Target != NoUnit && seeker.Prey != catalogue.Radars && g.Screened(o.Position, o.Goal) {
			o.Target, o.Guided = NoUnit, false
		}
	}
	target, drift := g.seek(o, seeker)
	if offset := o.Goal.Sub(o.Position); !g.cruise(o, seeker) && o.Guided {
		lofted := offset.Add(motion.Up(min(max(offset.Flat().Length()-o.Velocity.Length()/3, 0).Mul(seeker.Loft), highestLoft)))
		g.steer(o, seeker, lofted, drift)
	}
	if g.State.Tick-o.Launch <= seeker.Burn {
		o.thrust(seeker)
	} else {
		o.fall(weapon)
	}
	met, hit := g.advance(o)
	switch {
	case !hit && !g.passing(o, seeker, target, drift) && !g.outlived(o, weapon):
	case !o.live(seeker):
		g.foil(o)
	case hit:
		if seeker.Kinetic {
			met.faint = max(fixed.One-o.Velocity.Length().Div(seeker.TopSpeed), 0)
		}
		g.impact(o, met)
	default:
		g.setOff(o, weapon)
	}
}

// live reports whether a missile or a torpedo has gone far enough to be armed.
func (o *Ordnance) live(seeker *catalogue.Seeker) bool {
	return seeker.Arming == 0 || o.Position.Sub(o.Origin).Length() >= seeker.Arming
}

// track moves the goal of a missile or a torpedo to what it hunts, and returns that, if it is a unit, and its velocity.
func (g *Game) track(o *Ordnance) (target *Unit, drift fixed.Vec3) {
	if target = g.State.Unit(o.Target); target != nil && target.Alive() {
		o.Goal, target.Hunted = g.vitals(target).Sub(motion.Travel(target.Velocity)), g.State.Tick
		return target, target.Velocity
	}
	o.Target = NoUnit
	for i := 0; o.Decoy != 0 && i < len(g.State.Ordnance); i++ {
		if flare := &g.State.Ordnance[i]; flare.ID == o.Decoy {
			o.Goal = flare.Position
			return nil, flare.Velocity
		}
	}
	o.Decoy = 0
	return nil, fixed.Vec3{}
}

// vitals returns the point of a unit that a seeker makes for: its middle or, since that of a ship may be in the air
// between its masts, the hull.
func (g *Game) vitals(u *Unit) fixed.Vec3 {
	const freeboard, superstructure = fixed.One * 3 / 2, 4
	if vehicle := g.Vehicle(u); vehicle.Class == catalogue.Ships {
		return u.Position.Add(motion.Up(min(vehicle.Middle, max(vehicle.Middle/superstructure, freeboard))))
	}
	return g.Centre(u)
}

// steer turns ordnance towards a goal at an offset, by proportional navigation in its zero-effort-miss form: the
// acceleration is N times the distance by which it would miss, over the square of the time to go. Far out it
// corrects sooner than that, so that it comes round smartly from any launch. Once it has turned, it loses a goal that
// gets behind it.
func (g *Game) steer(o *Ordnance, seeker *catalogue.Seeker, offset, drift fixed.Vec3) {
	const navigation, patience, soonest = 4, fixed.One * 3 / 4, fixed.One / 30
	speed, heading := max(o.Velocity.Length(), fixed.One), o.Velocity.Unit()
	turned := (g.State.Tick - o.Since).Seconds().Mul(seeker.TurnRate.Radians()) > fixed.Pi
	if offset.Dot(heading) < 0 && (turned || offset.Length() < speed/4) {
		o.Guided, o.Target, o.Decoy = false, NoUnit, 0
		return
	}
	relative := drift.Sub(o.Velocity)
	toGo := max(offset.Length().Div(max(-relative.Dot(offset.Unit()), speed/2, seeker.TopSpeed/2)), soonest)
	miss := offset.Add(relative.Scale(toGo))
	across := miss.Sub(heading.Scale(miss.Dot(heading)))
	// Below a third of its top speed, with the motor out, its fins lose their bite.
	hardest := speed.Mul(seeker.TurnRate.Radians())
	if g.State.Tick-o.Launch > seeker.Burn {
		hardest = hardest.Mul(min(3*speed.Div(seeker.TopSpeed), fixed.One))
	}
	pull := min((navigation * across.Length()).Div(toGo.Mul(min(toGo, patience))), hardest)
	o.Velocity = o.Velocity.Add(across.Unit().Scale(motion.PerTick(pull))).Unit().Scale(speed)
}

// thrust brings ordnance nearer to its top speed.
func (o *Ordnance) thrust(seeker *catalogue.Seeker) {
	speed := o.Velocity.Length()
	o.Velocity = o.Velocity.Unit().Scale(speed + motion.Slew(seeker.TopSpeed-speed, seeker.Acceleration))
}

// passing is a proximity fuse. If a missile has been at its nearest to its target or its decoy in this tick, and near
// enough, it is put back there.
func (g *Game) passing(o *Ordnance, seeker *catalogue.Seeker, target *Unit, drift fixed.Vec3) bool {
	if seeker.Proximity == 0 || target == nil && o.Decoy == 0 {
		return false
	}
	step := motion.Travel(o.Velocity.Sub(drift))
	beyond := o.Position.Sub(o.Goal.Add(motion.Travel(drift))).Dot(step.Unit())
	if beyond < 0 || beyond > 2*step.Length() {
		return false
	}
	nearest := o.Position.Sub(step.Unit().Scale(beyond))
	gap := nearest.Sub(o.Goal).Length()
	if target != nil {
		gap = g.distanceTo(target, nearest)
	}
	if gap <= seeker.Proximity {
		o.Position = nearest
	}
	return gap <= seeker.Proximity
}

// runningDepth is how far under the water's mean level a torpedo runs. It ends in water that is no deeper.
const runningDepth fixed.Metres = fixed.One

// runTorpedo drops a torpedo into the water, and drives it until it meets an enemy, a pier or the shore.
func (g *Game) runTorpedo(o *Ordnance, weapon *catalogue.Weapon) {
	if o.Phase == Flying {
		g.dropTorpedo(o, weapon)
		return
	}
	seeker := weapon.Seeker
	if _, drift := g.seek(o, seeker); o.Guided {
		g.steer(o, seeker, o.Goal.Sub(o.Position).Flat(), drift.Flat())
	}
	o.Velocity.Y = 0
	o.thrust(seeker)
	from := o.Position
	o.Position = g.world.OnGround(from.Add(motion.Travel(o.Velocity))).Sub(motion.Up(runningDepth))
	_, walled := g.Land.TraceStructures(from, o.Position)
	switch hull := g.enemyWithin(o, seeker.Proximity); {
	case hull != nil && !o.live(seeker):
		g.foil(o)
	case hull != nil:
		at := hull.nearestOn(g.Vehicle(hull), hull.ToBody(o.Position))
		o.Position = g.world.OnGround(hull.ToWorld(at))
		g.impact(o, contact{unit: hull, at: at})
	case walled || g.Land.Depth(o.Position.X, o.Position.Z) <= runningDepth:
		o.Position = g.world.OnGround(from)
		g.setOff(o, weapon)
	case g.outlived(o, weapon):
		o.Phase = spent
	}
}

func (g *Game) dropTorpedo(o *Ordnance, weapon *catalogue.Weapon) {
	o.fall(weapon)
	met, hit := g.advance(o)
	switch drop := weapon.Seeker.Drop; {
	case hit && drop > 0 && o.Origin.Y-o.Position.Y > drop:
		g.foil(o)
	case hit && met.unit == nil && g.struckAt(o.Position) == HitWater:
		g.report(o, Splashed)
		g.enter(o, Afloat)
		// It does not turn back for a point that it has been carried past. A plumb drop has no heading of its own.
		toGoal := o.Goal.Sub(o.Position).Flat().Unit()
		o.Guided = o.Guided && (o.Target != NoUnit || toGoal.Dot(o.Velocity) > -weapon.MuzzleSpeed)
		o.Velocity = o.Velocity.Flat().Add(toGoal).Limit(weapon.Seeker.TopSpeed)
	case hit:
		g.impact(o, met)
	case g.outlived(o, weapon):
		o.Phase = spent
	}
}
