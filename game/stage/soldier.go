package stage

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene/model"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/motion/foot"
)

// leg is the angles of a soldier's leg, in the order of its channels: swing, splay, knee and ankle.
type leg [model.LegChannels]float32

// The left and the right leg, in the postures that stand still.
var (
	atEase   = [2]leg{{0.24, -0.07, 0.2, -0.04}, {-0.1, 0.07, 0.1, 0.2}}
	kneeling = [2]leg{{1.5, -0.1, 1.5, 0}, {-0.12, 0.1, 1.62, 0.35}}
	sprawled = [2]leg{{0.3, -0.28, 0.6, -0.6}, {-0.02, 0.2, 0.12, -0.7}}
)

func (l leg) towards(to leg, share float32) leg {
	for i := range l {
		l[i] += (to[i] - l[i]) * share
	}
	return l
}

// stepping is a leg at a phase of its stride, for a velocity along the body's axes. It bends as it is brought through,
// and in a side step keeps to its own side, which is -1 or 1.
func stepping(phaseRad float64, side float32, velocity mgl32.Vec3) leg {
	const runMPS = 5
	speed := max(velocity.Len(), 0.01)
	sin, cos := math.Sincos(phaseRad)
	run := min(speed/runMPS, 1.3)
	reach, lift := float32(sin)*(0.3+0.45*run), max(float32(cos), 0)*(0.55+1.05*run)
	swing, knee := -velocity.Z()/speed*reach+0.3*lift+0.08*run, 0.1+0.25*run+lift
	across := velocity.X() / speed
	return leg{swing, across*reach*0.45 + side*mgl32.Abs(across)*(0.08+0.16*run), knee, (knee - swing) * 0.35}
}

// poseSoldier walks, kneels and sprawls a soldier. The weapon follows the mount's own channels.
func (s *Stage) poseSoldier(pose *model.Pose, was, u *sim.Unit) {
	const strideTurn, walkMPS, loweredRad = 1 << 16, 0.8, -1.35
	from, to := &was.Soldier, &u.Soldier
	phase := 2 * math.Pi * (float64(from.Stride) + float64(to.Stride-from.Stride)*s.share) / strideTurn
	velocity := pose.Rotation.Conjugate().Rotate(narrow(was.Velocity.Lerp(u.Velocity, Fixed(s.share)).Flat()))
	knelt := ease(0, foot.KneelTicks, float64(from.Knelt)+(float64(to.Knelt)-float64(from.Knelt))*s.share)
	down := ease(0, 1, math.Abs(Float(from.Tip)+Float(to.Tip-from.Tip)*s.share))
	going := min(velocity.Len()/walkMPS, 1) * (1 - down)

	for side := range atEase {
		l := atEase[side].towards(stepping(phase+math.Pi*float64(side), float32(2*side-1), velocity), going).towards(kneeling[side], knelt).towards(sprawled[side], down)
		copy(pose.Joints[model.HipSwing+model.Channel(side*model.LegChannels):], l[:])
	}
	pose.Joints[model.Stoop] = (0.05 + 0.1*knelt - 0.035*velocity.Z()) * (1 - down)
	pose.Joints[model.GunPitch] += (loweredRad - pose.Joints[model.GunPitch]) * down
	// The hips are lowest with the legs apart.
	sin := float32(math.Sin(phase))
	pose.Position[1] -= (0.015 + going*sin*sin*min(0.02+0.014*velocity.Len(), 0.1)) * (1 - down) * (1 - knelt)
}

// strikesSoldier reports whether an event's victim is a soldier, who neither sparks nor blows up.
func (s *Stage) strikesSoldier(e *sim.Event) bool {
	victim := s.Snapshot.Now.Unit(e.Victim)
	return victim != nil && s.catalogue.Vehicles[victim.Vehicle].Class == catalogue.Infantry
}

// blowsUp reports whether an event is a machine's end, or its wreck's crash.
func (s *Stage) blowsUp(e *sim.Event) bool {
	return (e.Kind == sim.Destroyed || e.Kind == sim.Crashed) && !s.strikesSoldier(e)
}
