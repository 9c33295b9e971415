package ship

import (
	"voxelstrike/fixed"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion"
)

// outline is the edge of a hull's bottom, in eighths of its beam and its length.
var outline = [...]struct{ x, z fixed.Num }{{0, -4}, {-3, -2}, {3, -2}, {-4, 0}, {4, 0}, {-4, 2}, {4, 2}, {-3, 4}, {3, 4}}

func bedAt(w *motion.World, at fixed.Vec3) fixed.Metres {
	return w.GroundUnder(at) - w.Land.Depth(at.X, at.Z)
}

// touchBottom stops whatever part of the hull is aground from going further on, and slides it off. A beach
// gives, and a cliff or a quay does not. Nothing resists a move towards deeper water.
func (v *voyage) touchBottom() {
	const firmness, slide = 60, 2 * fixed.One // m/s² for each draught aground, and m/s
	const steepest = 8 * fixed.One            // the most by which a wall is firmer than a beach
	spec := v.spec
	if v.Depth < spec.Draught/2 && v.Wet > 0 {
		v.refloat()
		return
	}
	keel := v.Level - spec.Draught + v.Height
	for _, corner := range outline {
		offset := v.offset(fixed.Vec3{X: spec.Beam * corner.x / 8, Z: spec.Length * corner.z / 8})
		at := v.Position.Add(offset)
		if buried := (bedAt(v.World, at) - keel).Div(spec.Draught); buried > 0 {
			v.Aground = true
			resistance := 2*v.braking() + firmness*buried.Mul(min(fixed.One+buried, steepest))
			v.bump(offset, v.downhill(at), slide.Mul(min(buried, fixed.One)), motion.PerTick(resistance))
		}
	}
}

// downhill returns the way to deeper water from a point of the hull. On a flat, that is towards the ship's middle.
func (v *voyage) downhill(at fixed.Vec3) fixed.Vec3 {
	const flat = fixed.One / 64
	east, south := fixed.Vec3{X: v.spec.Beam / 2}, fixed.Vec3{Z: v.spec.Beam / 2}
	fall := fixed.Vec3{
		X: bedAt(v.World, at.Sub(east)) - bedAt(v.World, at.Add(east)),
		Z: bedAt(v.World, at.Sub(south)) - bedAt(v.World, at.Add(south)),
	}
	inward := v.Position.Sub(at).Unit()
	// It never leads outward, which would pull the ship over a bar.
	return fall.Add(inward.Scale(max(-fall.Dot(inward), 0) + flat.Mul(v.spec.Beam))).Unit()
}

// refloat hauls a ship that is high and dry back to where it last floated.
func (v *voyage) refloat() {
	const slowest, response = 6 * fixed.One, 6 * fixed.One
	back := v.Afloat.Sub(v.Position).Flat()
	haul := back.Add(back).Add(back.Unit().Scale(slowest))
	v.Velocity.X, v.Velocity.Z = motion.Ease(v.Velocity.X, haul.X, response), motion.Ease(v.Velocity.Z, haul.Z, response)
	v.Aground = true
}

// touchWalls keeps each fender out of the structures.
func (v *voyage) touchWalls() {
	const rebound = fixed.One / 4
	v.GatherWalls(v.Vehicle.Radius)
	for i := range v.spec.Fenders {
		b := v.bumper(&v.spec.Fenders[i], 0)
		if out := v.Slide(b, fixed.Vec3{}).Flat(); out != (fixed.Vec3{}) {
			v.bump(b.At.Sub(v.Position).Flat(), out.Unit(), rebound, fastest)
			v.Position = v.Position.Add(out.Limit(motion.PerTick(fastest)))
		}
	}
}

// bumper returns where a fender is, with some room round it.
func (v *voyage) bumper(f *catalogue.Fender, room fixed.Metres) motion.Bumper {
	at := v.Position.Add(v.offset(f.At))
	at.Y += f.At.Dot(v.vertical)
	return motion.Bumper{At: at, Radius: f.Radius + room, Height: f.Height}
}

// bump gives the hull the impulse, up to a limit, that has a point of it leave along a normal at a speed. The
// hull turns as a uniform rod would.
func (v *voyage) bump(offset, normal fixed.Vec3, leaving, most fixed.MetresPerSecond) {
	lever := offset.X.Mul(normal.Z) - offset.Z.Mul(normal.X)
	turning := lever.Div(v.spec.Length.Mul(v.spec.Length) / 12)
	closing := -v.Velocity.Dot(normal) - v.swing.Mul(lever)
	impulse := (closing + leaving).Div(fixed.One+lever.Mul(turning)).Clamp(0, most)
	v.Velocity, v.swing = v.Velocity.Add(normal.Scale(impulse)), v.swing+turning.Mul(impulse)
	v.impact = max(v.impact, min(impulse, closing))
}
