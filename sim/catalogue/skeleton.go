package catalogue

import "voxelstrike/fixed"

// Limb is a part of a robot that is shot off as one.
type Limb uint8

// The limbs. The Trunk is all the rest, and is never lost.
const (
	Trunk Limb = iota
	LeftArm
	RightArm
	LeftLeg
	RightLeg

	LimbCount
)

// Bone is a rigid part of a robot. Its own space is the body's, moved to the joint that it hangs from, when the
// legs and upper arms hang straight down and the forearms point ahead.
type Bone uint8

// The bones. Each of the right side follows its twin, so a left one plus a side, 0 or 1, is that side's.
const (
	Pelvis Bone = iota
	Chest
	Head
	LeftUpperArm
	RightUpperArm
	LeftForearm
	RightForearm
	LeftThigh
	RightThigh
	LeftShin
	RightShin
	LeftFoot
	RightFoot

	BoneCount
)

// Limb returns the limb that a bone is part of.
func (b Bone) Limb() Limb {
	switch {
	case b < LeftUpperArm:
		return Trunk
	case b < LeftThigh:
		return LeftArm + Limb(b-LeftUpperArm)%2
	}
	return LeftLeg + Limb(b-LeftThigh)%2
}

// Carrier returns the bone that another hangs from.
func (b Bone) Carrier() Bone {
	return [...]Bone{
		Head: Chest, LeftUpperArm: Chest, RightUpperArm: Chest, LeftForearm: LeftUpperArm, RightForearm: RightUpperArm,
		LeftShin: LeftThigh, RightShin: RightThigh, LeftFoot: LeftShin, RightFoot: RightShin,
	}[b]
}

// Root returns the bone that carries the rest of a limb.
func (l Limb) Root() Bone { return l.Holder().Carrier() }

// Holder returns the bone that a limb's weapons are fixed to.
func (l Limb) Holder() Bone {
	return [...]Bone{Trunk: Chest, LeftArm: LeftForearm, RightArm: RightForearm, LeftLeg: LeftShin, RightLeg: RightShin}[l]
}

// Segment is a bone's joint, in the space of the bone that carries it, and its hit box, in its own.
type Segment struct {
	Joint fixed.Vec3 `toml:"joint"`
	Box   Box        `toml:"box"`
}

// Skeleton gives a robot's middle and its right side. The sole is the underside of the foot's box.
type Skeleton struct {
	Pelvis   Segment `toml:"pelvis"`
	Chest    Segment `toml:"chest"`
	Head     Segment `toml:"head"`
	UpperArm Segment `toml:"upper_arm"`
	Forearm  Segment `toml:"forearm"`
	Thigh    Segment `toml:"thigh"`
	Shin     Segment `toml:"shin"`
	Foot     Segment `toml:"foot"`

	// Bones holds both sides.
	Bones [BoneCount]Segment `toml:"-"`
}

// Reach returns the distance from hip to ankle of a straight leg.
func (s *Skeleton) Reach() fixed.Metres { return -s.Shin.Joint.Y - s.Foot.Joint.Y }

// Ankle returns the height of an ankle over its sole.
func (s *Skeleton) Ankle() fixed.Metres { return -s.Foot.Box.Min.Y }

// Leg returns the distance from hip to sole of a straight leg.
func (s *Skeleton) Leg() fixed.Metres { return s.Reach() + s.Ankle() }

// Seat returns the height of the hips of a robot that has no legs.
func (s *Skeleton) Seat() fixed.Metres { return -s.Pelvis.Box.Min.Y }

func (s *Skeleton) check(l *lint) {
	const shortest, longest = fixed.One, 15 * fixed.One
	for _, joint := range []*fixed.Vec3{&s.Shin.Joint, &s.Foot.Joint} {
		demand(l, joint.Flat() == fixed.Vec3{} && joint.Y <= -shortest && joint.Y >= -longest, joint, "must be from 1 to 15 m straight down")
	}
	demand(l, s.Pelvis.Joint == fixed.Vec3{}, &s.Pelvis.Joint, "must be the origin")
	demand(l, s.Thigh.Joint.X > 0 && s.Thigh.Joint.Y == 0, &s.Thigh.Joint, "must be level with the origin, and to its right")
	demand(l, s.Foot.Box.Min.Z < 0 && s.Foot.Box.Max.Z > 0 && s.Foot.Box.Max.X > 0 && s.Ankle() > 0, &s.Foot.Box, "must hold its joint")
	s.Bones = [BoneCount]Segment{
		s.Pelvis, s.Chest, s.Head, s.UpperArm.mirrored(), s.UpperArm, s.Forearm.mirrored(), s.Forearm,
		s.Thigh.mirrored(), s.Thigh, s.Shin.mirrored(), s.Shin, s.Foot.mirrored(), s.Foot,
	}
	arm := s.Chest.Joint.Add(s.UpperArm.Joint).Length() + s.Forearm.Joint.Length() - s.Forearm.Box.Min.Z
	l.vehicle.Radius = max(l.vehicle.Radius, arm, s.Leg()-s.Foot.Box.Min.Z)
}

func (s Segment) mirrored() Segment {
	s.Joint.X, s.Box.Min.X, s.Box.Max.X = -s.Joint.X, -s.Box.Max.X, -s.Box.Min.X
	return s
}
