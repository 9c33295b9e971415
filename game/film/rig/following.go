package rig

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
)

// heed swings towards what the subject is about: where a plane's nose points, and where anything else aims.
func (o *operator) heed() {
	const swingSec, bankShare = 0.45, 0.35
	u := o.subject.unit
	if u == nil || o.rolling && !u.Alive() {
		o.ease(&o.rollRad, 0, swingSec)
		return
	}
	line, rollRad := stage.Vector(u.Input.Direction()), 0.0
	if o.stage.Catalogue().Vehicles[u.Vehicle].Plane != nil {
		line, rollRad = o.subject.attitude.Rotate(ahead), -bankShare*o.subject.attitude.Rotate(right).Y()
	}
	yawRad, pitchRad := bearing(line)
	o.swing(&o.yawRad, yawRad, swingSec)
	o.ease(&o.pitchRad, pitchRad, swingSec)
	o.ease(&o.rollRad, rollRad, swingSec)
}

// follow travels with the subject, so many of its radii away, and looks just over it along a bearing.
func (o *operator) follow(yawRad, pitchRad, radii, fovDeg float64) scene.Camera {
	const spareM, headroom = 3, 0.12
	pivot := o.subject.middle.Add(up.Mul(headroom * o.subject.radiusM))
	eye := o.crane(pivot, pivot.Sub(along(yawRad, pitchRad).Mul(radii*o.subject.bulkM()+spareM)))
	camera := looking(eye, pivot.Add(along(yawRad, pitchRad)), mgl64.DegToRad(fovDeg))
	camera.Velocity = o.subject.velocity
	return camera
}

func (o *operator) chase() scene.Camera {
	const asideRad, downRad, overRad = 0.24, 0.19, 0.06
	o.heed()
	camera := o.follow(o.yawRad-o.side()*asideRad, 0.7*o.pitchRad-downRad, 2, 52)
	camera.YawRad += o.side() * asideRad / 2 // so that what it aims at has room
	camera.PitchRad += overRad
	camera.RollRad = o.rollRad
	return camera
}

func (o *operator) lead() scene.Camera {
	const asideRad, downRad = 0.55, 0.08
	o.heed()
	camera := o.follow(o.yawRad+math.Pi+o.side()*asideRad, -0.4*o.pitchRad-downRad, 2.3, 44)
	camera.RollRad = -o.rollRad / 2
	return camera
}

// orbit starts off the subject's bow, and goes round by its flank to its stern.
func (o *operator) orbit() scene.Camera {
	const firstRad, downRad = 2.1, 0.17
	if !o.rolling {
		o.heed()
	}
	return o.follow(o.yawRad-o.side()*(firstRad-o.plan.TurnRadPerSec*(o.nowSec-o.beganSec)), -downRad, 2.7, 44)
}

// wingtip looks forward past the subject's side, and rolls with it. It lets go of a wreck.
func (o *operator) wingtip() scene.Camera {
	const fovDeg, inwardRad, downRad = 64, 0.3, 0.1
	f := &o.subject
	if f.unit == nil || !f.unit.Alive() {
		return o.chase()
	}
	o.heed()
	vehicle, corner := &o.stage.Catalogue().Vehicles[f.unit.Vehicle], mgl64.Vec3{}
	for _, box := range vehicle.HitBoxes {
		corner = mgl64.Vec3{max(corner.X(), stage.Float(box.Max.X)), max(corner.Y(), stage.Float(box.Max.Y-box.Min.Y)/2), 0}
	}
	mount := mgl64.Vec3{o.side() * max(corner.X()+0.1*f.radiusM, 0.5*f.radiusM), 0.6*corner.Y() + 0.08*f.radiusM, 0.62 * f.radiusM}
	if vehicle.Helicopter != nil {
		mount[1] = 0 // well under the rotor
	}
	eye := o.stage.Reach(f.middle.Add(up.Mul(corner.Y())), f.middle.Add(f.attitude.Rotate(mount)))
	camera := looking(eye, eye.Add(f.attitude.Rotate(along(-o.side()*inwardRad, -downRad))), mgl64.DegToRad(fovDeg))
	camera.RollRad, camera.Velocity = rollTo(camera, f.attitude.Rotate(up)), f.velocity
	return camera
}

func (o *operator) cockpit() scene.Camera { return o.aimed(input.Cockpit) }

func (o *operator) player() scene.Camera { return o.aimed(input.Chase) }

// aimed is one of the game's own views, along the subject's aim.
func (o *operator) aimed(view input.View) scene.Camera {
	if u := o.subject.unit; u != nil {
		o.yawRad, o.pitchRad = o.stage.Aim(u)
	}
	return o.stage.Camera(input.Gaze{View: view, Bearing: input.Bearing{YawRad: o.yawRad, PitchRad: o.pitchRad}})
}
