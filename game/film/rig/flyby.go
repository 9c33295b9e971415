package rig

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/game/stage"
	"voxelstrike/scene"
)

// flyBy stands still, and zooms to keep the subject's size. It moves on once that has been gone for as long as it was awaited.
func (o *operator) flyBy() scene.Camera {
	const leastStaySec, framedRadii, narrowestDeg, widestDeg = 4, 2.4, 16, 58
	if staySec := max(2*o.plan.PassSec, leastStaySec); o.nowSec >= o.beganSec+staySec {
		began := o.nowSec - math.Mod(o.nowSec-o.beganSec, staySec)
		o.cut()
		o.beganSec = began
	}
	if !o.rolling {
		o.post = o.choosePost()
	}
	eye := o.stage.Surface(o.post)
	fovRad := 2 * math.Atan2(framedRadii*o.subject.radiusM, o.subject.middle.Sub(eye).Len())
	return looking(eye, o.subject.middle, mgl64.Clamp(fovRad, mgl64.DegToRad(narrowestDeg), mgl64.DegToRad(widestDeg)))
}

// foresee is where the subject's middle will be at a moment: by its course, or else by its velocity.
func (o *operator) foresee(sec float64) mgl64.Vec3 {
	f := &o.subject
	if at, known := o.plan.Course.place(f.id, sec); known && f.unit != nil {
		return at.Add(f.middle.Sub(o.stage.Position(f.unit)))
	}
	return o.stage.Surface(f.middle.Add(f.velocity.Mul(sec - o.nowSec)))
}

// choosePost tries places on both sides of where the subject will pass, and takes the one that sees the most of its way.
func (o *operator) choosePost() (post mgl64.Vec3) {
	const glanceSec, roomM, marginSec = 0.25, 1.8, 0.04
	passSec, radiusM := o.beganSec+o.plan.PassSec, o.subject.radiusM
	pass := o.foresee(passSec).Add(up.Mul(0.2 * radiusM))
	way := o.foresee(passSec + glanceSec).Sub(o.foresee(passSec - glanceSec)).Mul(0.5 / glanceSec)
	yawRad, _ := bearing(way.Add(o.subject.attitude.Rotate(ahead)))
	asideM, best := 1.7*radiusM+3+marginSec*way.Len(), math.Inf(-1)
	for _, rise := range [...]float64{-0.15, 0.3, 0.9} {
		for _, side := range [...]float64{o.side(), -o.side()} {
			wanted := pass.Add(along(yawRad+side*0.4*math.Pi, 0).Add(up.Mul(rise)).Mul(asideM))
			wanted[1] = max(wanted.Y(), o.floorM(wanted)+roomM)
			eye := o.stage.Reach(pass, wanted)
			if worth := o.seenShare(eye) - math.Abs(eye.Sub(pass).Len()/asideM-1)/2; worth > best+0.05 {
				post, best = eye, worth
			}
		}
	}
	return post
}

// seenShare is how much of the subject's way past an eye nothing hides.
func (o *operator) seenShare(eye mgl64.Vec3) (share float64) {
	const looks = 8
	for i := range looks {
		at := o.foresee(o.beganSec + 2*o.plan.PassSec*float64(i)/looks)
		if _, hidden := o.stage.Snapshot.Land.Trace(stage.FixedVector(eye), stage.FixedVector(at)); !hidden {
			share += 1.0 / looks
		}
	}
	return share
}
