package stage

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
)

const (
	maxFallenLimbs = 32
	limbLifeSec    = 90
	limbFallMPS2   = 18
	// limbRestM is the height over the ground of the middle of a limb that lies on its side.
	limbRestM = 1.1
)

// fallenLimb is an arm or a leg that has been shot off. It flies for flightSec, turning over as it goes, and comes
// down on its side.
type fallenLimb struct {
	sequel
	part *model.Part
	pose model.Pose // as it came off
	born sim.Tick
	// from and to are where its middle starts and lands. The middle is a point of the limb's own space.
	from, to  mgl64.Vec3
	middle    mgl32.Vec3
	lying     mgl32.Quat
	flightSec float64
	landed    bool
}

// limbPart is the part of a robot's model that carries the rest of a limb.
func (s *Stage) limbPart(u *sim.Unit, limb catalogue.Limb) *model.Part {
	part, _ := s.models.vehicles[u.Vehicle].Part(model.BoneNames[limb.Root()])
	return part
}

// sever blows a limb off the robot that has lost it.
func (s *Stage) sever(e *sim.Event) {
	const throwMPS, blastM = 9, 3.2
	u := s.Snapshot.Now.Unit(e.Victim)
	if u == nil {
		return
	}
	limb := catalogue.Limb(e.Ordinal)
	fallen := fallenLimb{sequel: sequel{cause: s.telling.cause}, part: s.limbPart(u, limb), pose: s.pose(s.before(u), u), born: e.Tick}
	pose := &fallen.pose
	body := pose.Position
	holder, _ := s.models.vehicles[u.Vehicle].Part(model.BoneNames[limb.Holder()])
	middle, _ := holder.Locate(pose)
	pose.Position, pose.Rotation = fallen.part.Locate(pose)
	pose.Side, pose.Char, pose.Joints[model.Throttle] = scene.Side(u.Team), 0.3, 0
	fallen.middle, fallen.from = pose.Rotation.Conjugate().Rotate(middle.Sub(pose.Position)), s.frame.Camera.Position.Add(scene.Widen(middle))

	out := pose.Position.Sub(body)
	out[1] = 0
	s.fling(&fallen, Vector(u.Velocity).Mul(0.6).Add(scene.Widen(out.Normalize().Add(up(0.7))).Mul(throwMPS)))
	if len(s.limbs) == maxFallenLimbs {
		s.limbs = slices.Delete(s.limbs, 0, 1)
	}
	s.limbs = append(s.limbs, fallen)
	s.Explode(s.frame.Camera.Position.Add(scene.Widen(pose.Position)), blastM)
	s.addScrap(pose.Position, blastM)
}

// fling works out where a limb comes down, and how it lies on the slope there.
func (s *Stage) fling(limb *fallenLimb, velocity mgl64.Vec3) {
	const stepSec, longestSec, spanM = 1.0 / 30, 30, 3
	land := s.Snapshot.Land
	floor := func(at mgl64.Vec3) float64 {
		point := FixedVector(at)
		if top := land.Footing(point); top > land.Height(point.X, point.Z) {
			return Float(top)
		}
		return Float(land.Height(point.X, point.Z) - land.Depth(point.X, point.Z))
	}
	limb.to = limb.from
	for limb.flightSec < longestSec && (velocity.Y() > 0 || limb.to.Y() > floor(limb.to)+limbRestM || limb.flightSec == 0) {
		velocity[1] -= limbFallMPS2 * stepSec
		limb.to, limb.flightSec = limb.to.Add(velocity.Mul(stepSec)), limb.flightSec+stepSec
	}
	limb.to[1] = floor(limb.to) + limbRestM
	fall := func(way mgl64.Vec3) float32 {
		return float32(mgl64.Clamp(floor(limb.to.Sub(way))-floor(limb.to.Add(way)), -spanM, spanM))
	}
	normal := mgl32.Vec3{fall(mgl64.Vec3{spanM, 0, 0}), 2 * spanM, fall(mgl64.Vec3{0, 0, spanM})}.Normalize()
	// The side that faces the way that it is thrown ends up underneath.
	side := limb.pose.Rotation.Rotate(mgl32.Vec3{1, 0, 0})
	if side.Dot(scene.Narrow(limb.to.Sub(limb.from))) > 0 {
		side = side.Mul(-1)
	}
	limb.lying = mgl32.QuatRotate(1, normal).Mul(mgl32.QuatBetweenVectors(side, normal)).Mul(limb.pose.Rotation)
}

// addFallenLimbs draws those that are falling or lie on the land, until they sink into it.
func (s *Stage) addFallenLimbs() {
	const bounceSec, bounceM, smokeSec = 0.45, 0.7, 12
	s.limbs = slices.DeleteFunc(s.limbs, func(limb fallenLimb) bool { return s.since(limb.born) > limbLifeSec || limb.left(s.ticks) == 0 })
	for i := range s.limbs {
		limb := &s.limbs[i]
		pose, sec := limb.pose, s.since(limb.born)
		flown, bounce := min(sec/limb.flightSec, 1), mgl64.Clamp((sec-limb.flightSec)/bounceSec, 0, 1)
		where := limb.from.Add(limb.to.Sub(limb.from).Mul(flown))
		where[1] += limbFallMPS2/2*limb.flightSec*limb.flightSec*flown*(1-flown) + bounceM*math.Sin(math.Pi*bounce)
		where[1] -= 4 * limbRestM * float64(ease(limbLifeSec-goingSec, limbLifeSec, sec))
		at := s.frame.Camera.Relative(where)
		pose.Rotation = blended(pose.Rotation, limb.lying, float32(0.9*flown+0.1*bounce))
		left := limb.left(s.ticks)
		pose.Position, pose.FocalPx, pose.Standing = at.Sub(pose.Rotation.Rotate(limb.middle.Mul(left))), s.focalPx, bounce == 1
		pose.Shrink = 1 - left
		if s.frame.Placements = limb.part.Place(s.frame.Placements, pose); limb.revoked {
			continue
		}
		s.blame(limb.cause)
		if flown == 1 && !limb.landed {
			limb.landed = true
			s.emit(at, scene.Emitter{Kind: scene.Dust, Count: 18, OutwardMPS: 16, ScatterMPS: 4, RadiusM: 0.8})
		}
		if sec < smokeSec {
			s.emit(pose.Position, scene.Emitter{Kind: scene.Cinder, Count: s.beats(5), Velocity: up(3), ScatterMPS: 1, RadiusM: 0.6})
		}
	}
	s.blame(0)
}
