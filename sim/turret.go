package sim

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// Bearing is a yaw and a pitch in half the room of two angles, good to two billionths of a radian.
type Bearing struct{ Yaw, Pitch int32 }

const bearingShift = 3

func bearing(yaw, pitch fixed.Angle) Bearing {
	return Bearing{int32(fixed.WrapAngle(yaw) >> bearingShift), int32(pitch >> bearingShift)}
}

func bearingOf(direction fixed.Vec3) Bearing { return bearing(direction.Yaw(), direction.Pitch()) }

func (b Bearing) angles() (yaw, pitch fixed.Angle) {
	return fixed.Angle(b.Yaw) << bearingShift, fixed.Angle(b.Pitch) << bearingShift
}

// seenFrom returns the yaw and pitch, on a body, of a line in the world.
func seenFrom(body fixed.Quat, worldYaw, worldPitch fixed.Angle) (yaw, pitch fixed.Angle) {
	line := body.Inverse().Rotate(fixed.Direction(worldYaw, worldPitch))
	return line.Yaw(), line.Pitch()
}

// Muzzle returns where a mount's next shot leaves, and the way that the mount points, in the world.
func (u *Unit) Muzzle(vehicle *catalogue.Vehicle, slot int) (at, axis fixed.Vec3) {
	spec := &vehicle.Mounts[slot]
	at, axis = spec.Muzzles[u.Mounts[slot].Muzzle], spec.Axis
	if vehicle.Robot != nil {
		return u.Robot.Muzzle(&u.Body, vehicle, spec.Limb, at)
	}
	if spec.Carrier != catalogue.NoCarrier {
		turret, laid := vehicle.Mounts[spec.Carrier].Turret, &u.Mounts[spec.Carrier]
		ahead, right := motion.Compass(laid.Yaw)
		sin, cos := fixed.SinCos(laid.Pitch)
		arm, barrel := turret.Trunnion.Sub(turret.Pivot), at.Sub(turret.Trunnion)
		arm = arm.Add(fixed.Vec3{X: barrel.X, Y: barrel.Y.Mul(cos) - barrel.Z.Mul(sin), Z: barrel.Z.Mul(cos) + barrel.Y.Mul(sin)})
		at = turret.Pivot.Add(right.Scale(arm.X)).Add(motion.Up(arm.Y)).Sub(ahead.Scale(arm.Z))
		axis = ahead.Scale(cos).Add(motion.Up(sin))
	}
	return u.ToWorld(at), u.Attitude.Rotate(axis)
}

// solvePeriod is how often the computer works out the line of fire of a turret that is not about to fire.
const solvePeriod = 12

// layTurret turns a turret towards its line of fire, or to rest if the computer has nothing to shoot at. A fresh
// solution is worked out for a player, or on demand.
func (g *Game) layTurret(u *Unit, slot int, fresh bool) {
	vehicle, mount := g.Vehicle(u), &u.Mounts[slot]
	spec := &vehicle.Mounts[slot]
	weapon := &g.Catalogue.Weapons[spec.Weapon]
	_, human := u.Player()
	if !human && !u.Aim.Hit && !fresh {
		mount.stow(spec.Turret)
		return
	}
	yaw, pitch := u.Input.AimYaw(), u.Input.AimPitch()
	if human || fresh || !mount.Laying || (uint32(g.State.Tick)+uint32(u.ID))%solvePeriod == 0 {
		muzzle, axis := u.Muzzle(vehicle, slot)
		// From the breech, which unlike the muzzle stays put as the barrel turns.
		breech := muzzle.Sub(axis.Scale(spec.Turret.Trunnion.Z - spec.Muzzles[mount.Muzzle].Z))
		if weapon.Lobbed && g.State.Tick >= mount.Rechoose {
			mount.Arc, mount.Rechoose = g.chooseArc(u, weapon, breech, spec.Turret.MaxPitch.Radians()), g.State.Tick+arcPeriod(human)
		}
		line, _ := lineOfFire(u, weapon, breech, mount.Arc)
		mount.Lead = bearing(line.Yaw()-yaw, line.Pitch()-pitch)
		if !mount.Laying {
			mount.Laying, mount.Line = true, bearingOf(axis)
		}
	}
	leadYaw, leadPitch := mount.Lead.angles()
	mount.slew(u.Attitude, spec.Turret, yaw+leadYaw, (pitch+leadPitch).Clamp(-fixed.HalfPi, fixed.HalfPi))
	// Artillery wastes no shell while its barrel is still coming round.
	if turret := spec.Turret; weapon.Lobbed && mount.OffTarget && mount.Pitch > turret.MinPitch.Radians() && mount.Pitch < turret.MaxPitch.Radians() {
		mount.Masked = true
	}
}

// arcPeriod is how long artillery keeps to the arc that it has chosen.
func arcPeriod(human bool) Tick {
	if human {
		return TicksPerSecond / 10
	}
	return TicksPerSecond
}

// slew turns a turret from the line that it held in the world towards another. It never crosses the outside of its arc.
func (m *Mount) slew(body fixed.Quat, turret *catalogue.Turret, worldYaw, worldPitch fixed.Angle) {
	const bears = fixed.Pi / 90
	rest, step := turret.Rest.Radians(), motion.PerTick(turret.SlewRate.Radians())
	wantYaw, wantPitch := seenFrom(body, worldYaw, worldPitch)
	wantYaw = fixed.WrapAngle(wantYaw - rest)
	yaw, pitch := wantYaw, wantPitch
	// A turret that is within a step of its line, as most are, is spared the rest of the trigonometry.
	if heldYaw, heldPitch := m.Line.angles(); m.OffTarget || max(fixed.WrapAngle(worldYaw-heldYaw).Abs(), (worldPitch-heldPitch).Abs()) > step {
		yaw, pitch = seenFrom(body, heldYaw, heldPitch)
		was := fixed.WrapAngle(m.Yaw - rest)
		yaw = was + fixed.WrapAngle(yaw-m.Yaw)
		gap := wantYaw - yaw
		if turret.Arc == 0 {
			gap = fixed.WrapAngle(gap)
		}
		yaw, pitch = yaw+gap.Clamp(-step, step), pitch+(wantPitch-pitch).Clamp(-step, step)
	}
	if arc := turret.Arc.Radians(); arc > 0 {
		yaw = yaw.Clamp(-arc, arc)
	}
	m.Yaw, m.Pitch = fixed.WrapAngle(yaw+rest), pitch.Clamp(turret.MinPitch.Radians(), turret.MaxPitch.Radians())
	astray := fixed.WrapAngle(wantYaw - yaw).Abs()
	m.OffTarget, m.Masked = astray != 0 || m.Pitch != wantPitch, turret.Arc > 0 && astray > bears
	if m.Line = bearing(worldYaw, worldPitch); m.OffTarget {
		m.Line = bearingOf(body.Rotate(fixed.Direction(m.Yaw, m.Pitch)))
	}
}

// stow turns an idle turret to rest, at a leisurely pace.
func (m *Mount) stow(turret *catalogue.Turret) {
	rate := turret.SlewRate.Radians() / 2
	m.Laying, m.OffTarget = false, true
	if rest := turret.Rest.Radians(); m.Yaw != rest || m.Pitch != 0 {
		m.Yaw = fixed.WrapAngle(m.Yaw + motion.Slew(fixed.WrapAngle(rest-m.Yaw), rate))
		m.Pitch -= motion.Slew(m.Pitch, rate)
	}
}
