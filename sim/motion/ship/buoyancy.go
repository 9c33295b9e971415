package ship

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/ballistics"
	"voxelstrike/sim/motion"
	"voxelstrike/world"
)

// poise is how a hull would lie in flat water: its rise, and the slopes of its bow upward and its starboard side downward.
type poise struct {
	rise       fixed.Metres
	trim, heel fixed.Num
}

// float bears the ship on the water under each of its floats, by Archimedes' principle for a wall-sided hull. A float
// that is clear of the water bears nothing, and one that is aground rests on the bed. In each tick one float of a station
// stands for both, on alternate sides along the hull.
func (v *voyage) float() {
	const reserve = 3 // the most that a float bears, in its share of the ship's weight
	spec, want := v.spec, v.poise()
	waves, share := v.Land.Waves(v.Sea), world.WaveShare(v.Level, v.Depth)
	want.trim += v.groupTrim(waves).Mul(share)
	var lift, pitching, rolling, wet fixed.Num
	gap := fixed.Max
	for station := range int(spec.Stations) {
		point := spec.Floats[2*station+(station+int(v.Tick))&1]
		at := v.Position.Add(v.offset(point))
		at.Y += point.Dot(v.vertical)
		water := v.Level + waves.Height(at.X, at.Z, int64(v.Tick)).Mul(share)
		borne := max(water+want.rise-want.trim.Mul(point.Z)-want.heel.Mul(point.X), v.bedUnder(at)+spec.Draught)
		immersion := 2 * (borne-at.Y+spec.Sinkage).Clamp(0, reserve*spec.Sinkage)
		lift, pitching, rolling = lift+immersion, pitching-immersion.Mul(point.Z), rolling+immersion.Mul(point.X)
		wet, gap = wet+min(immersion, 1), min(gap, at.Y-spec.Draught-water)
	}
	v.Wet, v.Height = wet*fixed.One/fixed.Num(spec.Stations), max(gap, 0)

	// Even in the air a hull steadies itself, so that a leap ends keel down.
	steadied := max(v.Wet, fixed.Half)
	v.Velocity.Y += motion.PerTick(lift.Mul(spec.Heave.Stiffness) - ballistics.Gravity - v.Velocity.Y.Mul(spec.Heave.Damping).Mul(v.Wet))
	v.tilt.X += motion.PerTick(pitching.Mul(spec.Pitch.Stiffness) - v.tilt.X.Mul(spec.Pitch.Damping).Mul(steadied))
	v.tilt.Z += motion.PerTick(rolling.Mul(spec.Roll.Stiffness) - v.tilt.Z.Mul(spec.Roll.Damping).Mul(steadied))
	v.keepUpright()
}

// groupTrim is the slow pitch of a hull that spans several waves: it lifts the end that is in the higher group of them.
func (v *voyage) groupTrim(waves *world.Waves) fixed.Num {
	if v.spec.GroupPitch == 0 {
		return 0
	}
	reach, tick := v.ahead.Scale(v.spec.Length/3), int64(v.Tick)
	fore, aft := v.Position.Add(reach), v.Position.Sub(reach)
	return v.spec.GroupPitch.Radians().Mul(waves.Grouping(fore.X, fore.Z, tick) - waves.Grouping(aft.X, aft.Z, tick))
}

// bedUnder returns the height of the bed as it bears a float. A cliff is a wall, and lifts it no more than a beach does.
func (v *voyage) bedUnder(at fixed.Vec3) fixed.Metres {
	amidships := v.Level - v.Depth
	if !v.Shoaling || v.Has(motion.Wrecked) {
		return amidships
	}
	return min(bedAt(v.World, at), max(amidships, v.Level-v.spec.Draught)+v.spec.Draught/2)
}

// keepUpright is the ballast that stops any blow from capsizing a ship.
func (v *voyage) keepUpright() {
	const steepest, righting = 3 * fixed.One / 4, 6 * fixed.One // the cosine of 41°, and per second
	if v.vertical.Y < steepest {
		v.tilt.X, v.tilt.Z = motion.Ease(v.tilt.X, v.vertical.Z, righting), motion.Ease(v.tilt.Z, -v.vertical.X, righting)
		if v.vertical.Y < 0 {
			v.tilt.Z = motion.Ease(v.tilt.Z, fastestSpin*(v.tilt.Z>>63|1), righting)
		}
	}
}

func (v *voyage) poise() poise {
	if v.Has(motion.Wrecked) {
		return v.founder()
	}
	spec, pace := v.spec, max(v.pace(), 0)
	// The bow is highest at two thirds of top speed, where the hull climbs its own wave, and drops by a quarter on the plane.
	hump := pace.Mul(3*fixed.One - pace*9/4)
	turning := v.swing.Div(spec.TurnRate.Radians()).Clamp(-fixed.One, fixed.One)
	return poise{rise: spec.Lift.Mul(pace).Mul(pace), trim: spec.Trim.Radians().Mul(hump), heel: spec.Bank.Radians().Mul(turning).Mul(pace)}
}

// founder floods a wreck. It takes on its list first, and then goes down ever faster, by the bow or the stern.
func (v *voyage) founder() poise {
	const list, plunge = 2 * fixed.One / 5, fixed.One / 8
	spec := v.spec
	v.Flooding = min(v.Flooding+1, 2*spec.Sinking)
	flooded := fixed.Ratio(int(v.Flooding), int(spec.Sinking))
	side, end := fixed.Num(v.Serial&1)*2-1, fixed.Num(v.Serial&2)-1
	return poise{
		rise: -spec.AirDraught.Mul(flooded).Mul(flooded),
		trim: end * plunge.Mul(min(flooded, fixed.One)), heel: side * list.Mul(min(2*flooded, fixed.One)),
	}
}
