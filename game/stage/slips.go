package stage

import (
	"math"
	"slices"
	"sort"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

const (
	// slipKept is the share that each of a slip's two stages keeps in a tick. Together they are a critically damped
	// spring, which is half way home after 60 ms and has a twentieth left after 200.
	slipKept = 0.67
	// leastSlip is the metres or radians under which a slip is over.
	leastSlip = 1e-3
	// What is out by more than snapM, and the way that it goes in snapSec, is not eased.
	snapM, snapSec = 12, 0.3

	swivels = 2*catalogue.MaxMounts + 3
)

// offset is how far something is shown from where the game has it: three numbers for its place, three for the vector
// part of its turn, and one for each of its swivels.
type offset [6 + swivels]float64

func (o *offset) place() *mgl64.Vec3 { return (*mgl64.Vec3)(o[:3]) }
func (o *offset) turn() *mgl64.Vec3  { return (*mgl64.Vec3)(o[3:6]) }
func (o *offset) angles() []float64  { return o[6:] }

// slip is the offset of a unit or of some ordnance, as it dies away. The shown one chases the other, so it starts gently.
type slip struct {
	id            uint64 // a sim.UnitID, or a sim.BulletID, which is always greater
	shown, chased offset
}

// slips hides corrections. It is empty in a game that has none.
type slips struct {
	all []slip // by id
	// shown is part of the state that was last recorded, wherever that has been taken to.
	shown struct {
		tick     sim.Tick
		units    []sim.Unit
		ordnance []sim.Ordnance
	}
}

// swivelsOf gives the angles of a unit's turrets and guns, and of a robot's hips, torso and arms.
func swivelsOf(u *sim.Unit) [swivels]*fixed.Angle {
	angles := [swivels]*fixed.Angle{&u.Robot.Heading, &u.Robot.Facing, &u.Robot.Elevation}
	for i := range u.Mounts {
		angles[3+2*i], angles[4+2*i] = &u.Mounts[i].Yaw, &u.Mounts[i].Pitch
	}
	return angles
}

// correct measures the state that was last shown against what it should have been.
func (s *slips) correct(right *sim.State) {
	for i := range s.shown.units {
		was := &s.shown.units[i]
		if u := right.Unit(was.ID); u != nil {
			s.set(uint64(u.ID), unitOffset(was, u), u.Velocity)
		}
	}
	for i := range s.shown.ordnance {
		was := &s.shown.ordnance[i]
		if o := ordnanceOf(right, was.ID); o != nil {
			var by offset
			*by.place() = Vector(was.Position.Sub(o.Position))
			s.set(uint64(o.ID), by, o.Velocity)
		}
	}
}

func unitOffset(shown, right *sim.Unit) (by offset) {
	*by.place() = Vector(shown.Position.Sub(right.Position))
	if shown.Attitude != right.Attitude {
		turn := shown.Attitude.Mul(right.Attitude.Inverse())
		*by.turn() = Vector(fixed.Vec3{X: turn.X, Y: turn.Y, Z: turn.Z}).Mul(math.Copysign(1, Float(turn.W)))
	}
	rights := swivelsOf(right)
	for i, angle := range swivelsOf(shown) {
		by.angles()[i] = Float(fixed.WrapAngle(*angle - *rights[i]))
	}
	return by
}

func ordnanceOf(state *sim.State, id sim.BulletID) *sim.Ordnance {
	for i := range state.Ordnance {
		if o := &state.Ordnance[i]; o.ID == id {
			return o
		}
	}
	return nil
}

// set changes an offset, and keeps the rate at which it is closing.
func (s *slips) set(id uint64, by offset, velocity fixed.Vec3) {
	at := sort.Search(len(s.all), func(i int) bool { return s.all[i].id >= id })
	if at == len(s.all) || s.all[at].id != id {
		if by == (offset{}) {
			return
		}
		s.all = slices.Insert(s.all, at, slip{id: id})
	}
	p := &s.all[at]
	if by.place().Len() > snapM+snapSec*Vector(velocity).Len() {
		*p = slip{id: id}
		return
	}
	for i := range by {
		p.shown[i], p.chased[i] = by[i], p.chased[i]+by[i]-p.shown[i]
	}
}

// show lets a tick pass, and moves what has slipped in a copy of the game's state to where it is to be shown.
func (s *slips) show(state *sim.State) {
	kept := s.all[:0]
	for i := range s.all {
		p := &s.all[i]
		from := *p.shown.place()
		if p.fade() && p.move(state, from) {
			kept = append(kept, *p)
		}
	}
	s.all, s.shown.tick, s.shown.units, s.shown.ordnance = kept, state.Tick, state.Units, state.Ordnance
}

// fade reports whether anything is left.
func (p *slip) fade() bool {
	most := 0.0
	for i := range p.shown {
		p.chased[i] *= slipKept
		p.shown[i] = p.chased[i] + (p.shown[i]-p.chased[i])*slipKept
		most = max(most, math.Abs(p.shown[i]), math.Abs(p.chased[i]))
	}
	return most > leastSlip
}

// move applies the offset, whose place was another a tick ago. It reports whether its owner is still in the game.
func (p *slip) move(state *sim.State, from mgl64.Vec3) bool {
	if p.id <= math.MaxUint32 {
		u := state.Unit(sim.UnitID(p.id))
		if u != nil {
			p.shown.moveUnit(u)
		}
		return u != nil
	}
	o := ordnanceOf(state, sim.BulletID(p.id))
	if o == nil {
		return false
	}
	o.Position = o.Position.Add(FixedVector(*p.shown.place()))
	if o.Velocity != (fixed.Vec3{}) { // between ticks it is drawn back along this
		o.Velocity = o.Velocity.Add(FixedVector(p.shown.place().Sub(from).Mul(sim.TicksPerSecond)))
	}
	return true
}

func (o *offset) moveUnit(u *sim.Unit) {
	by := FixedVector(*o.place())
	for _, point := range [...]*fixed.Vec3{&u.Position, &u.Robot.Feet[0].At, &u.Robot.Feet[1].At} {
		*point = point.Add(by)
	}
	turn := mgl64.Quat{W: math.Sqrt(max(1-o.turn().LenSqr(), 0)), V: *o.turn()}.Normalize()
	axis := FixedVector(turn.V)
	u.Attitude = fixed.Quat{X: axis.X, Y: axis.Y, Z: axis.Z, W: Fixed(turn.W)}.Mul(u.Attitude)
	for i, angle := range swivelsOf(u) {
		*angle += Fixed(o.angles()[i])
	}
}
