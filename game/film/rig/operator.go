package rig

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/game/stage"
	"voxelstrike/sim"
)

// operator works one camera.
type operator struct {
	plan    Plan
	stage   *stage.Stage
	subject figure
	// nowSec is the moment of this frame, and stepSec the time since the last.
	nowSec, stepSec float64
	take
}

// take is all that a cut forgets.
type take struct {
	rolling  bool // a frame has been shot
	beganSec float64
	// What moves smoothly.
	yawRad, pitchRad, rollRad, liftM, boomShare float64

	post mgl64.Vec3 // of a fly-by
	// prey is a target camera's, which stands asideRad round from straight behind it.
	prey     sim.UnitID
	asideRad float64
}

// figure is a unit as it is drawn.
type figure struct {
	id               sim.UnitID
	unit             *sim.Unit // nil if it is gone
	middle, velocity mgl64.Vec3
	attitude         mgl64.Quat
	radiusM          float64
}

func figureOf(s *stage.Stage, u *sim.Unit) figure {
	middleM, radiusM := Extent(&s.Catalogue().Vehicles[u.Vehicle])
	turn := s.Attitude(u)
	attitude := mgl64.Quat{W: float64(turn.W), V: mgl64.Vec3{float64(turn.X()), float64(turn.Y()), float64(turn.Z())}}
	return figure{u.ID, u, s.Position(u).Add(attitude.Rotate(up.Mul(middleM))), stage.Vector(u.Velocity), attitude, radiusM}
}

// bulkM is the radius to frame it by. What is very large is also long and thin, and would be lost in the picture.
func (f *figure) bulkM() float64 {
	const compactM, share = 12, 0.55
	return min(f.radiusM, compactM+share*(f.radiusM-compactM))
}

func (o *operator) begin(s *stage.Stage) {
	const emptyRadiusM = 8
	was := o.subject.id
	o.stage, o.nowSec, o.stepSec = s, s.Seconds(), s.Seconds()-o.nowSec
	if u := s.Snapshot.Now.Unit(s.Subject()); u != nil {
		o.subject = figureOf(s, u)
	} else {
		o.subject = figure{id: was, middle: s.Whereabouts().Add(up.Mul(emptyRadiusM)), attitude: mgl64.QuatIdent(), radiusM: emptyRadiusM}
	}
	if !o.rolling || o.stepSec < 0 || o.subject.id != was {
		o.cut()
	}
}

func (o *operator) cut() {
	o.take = take{beganSec: o.nowSec}
	o.stage.Cut()
}

// side is 1 on the subject's right, and -1 on its left.
func (o *operator) side() float64 {
	if o.plan.Left {
		return -1
	}
	return 1
}

// ease closes a gap by a factor of e in some seconds, and at once after a cut.
func (o *operator) ease(value *float64, aim, seconds float64) {
	if o.rolling {
		aim += (*value - aim) * math.Exp(-o.stepSec/seconds)
	}
	*value = aim
}

// swing is ease for an angle, the short way round.
func (o *operator) swing(rad *float64, aimRad, seconds float64) {
	o.ease(rad, *rad+math.Remainder(aimRad-*rad, 2*math.Pi), seconds)
}

// floorM is the height of the land or the water under a point, or of the tops of a wood there.
func (o *operator) floorM(at mgl64.Vec3) float64 {
	const treesM, thinnestWood = 17, 0.3
	land, x, z := o.stage.Snapshot.Land, stage.Fixed(at.X()), stage.Fixed(at.Z())
	return stage.Float(land.Height(x, z)) + treesM*min(stage.Float(land.Canopy(x, z))/thinnestWood, 1)
}

// crane moves an eye until it has a clear view of a pivot: up over rising ground and woods, and then in past whatever is
// still in the way. It goes back gently.
func (o *operator) crane(pivot, eye mgl64.Vec3) mgl64.Vec3 {
	const roomM, riseSec, backSec = 1.6, 0.2, 0.7
	boom, wantedM := eye.Sub(pivot), 0.0
	for _, share := range [...]float64{0.5, 0.75, 1, 1.15} {
		at := pivot.Add(boom.Mul(share))
		wantedM = max(wantedM, (o.floorM(at)+roomM-at.Y())/share)
	}
	if wantedM = min(wantedM, 0.7*boom.Len()); wantedM > o.liftM {
		o.ease(&o.liftM, wantedM, riseSec)
	} else {
		o.ease(&o.liftM, wantedM, backSec)
	}
	boom[1] += o.liftM
	free := o.stage.Reach(pivot, pivot.Add(boom)).Sub(pivot).Len() / boom.Len()
	o.ease(&o.boomShare, free, backSec)
	o.boomShare = min(o.boomShare, free, 1)
	return o.stage.Reach(pivot, pivot.Add(boom.Mul(o.boomShare)))
}
