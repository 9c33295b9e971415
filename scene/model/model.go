package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
)

// Model is a machine made of rigid parts.
type Model struct{ body part }

// Pose says where a model is and how its joints stand. A model ignores the joints that it lacks.
type Pose struct {
	Position     mgl32.Vec3
	Rotation     mgl32.Quat // of unit length
	RotorRad     float32    // the main rotor, anticlockwise from above; it may wrap at 2 pi
	TurretYawRad float32    // relative to the body, positive to the right
	GunPitchRad  float32    // positive up
	Char         float32    // copied to every placement
}

// Place appends one placement for each rigid part, the body first. It allocates only if dst is full.
func (m *Model) Place(dst []scene.Placement, pose Pose) []scene.Placement {
	return m.body.place(dst, pose.Position, pose.Rotation, &pose)
}

// part is a run of boxes that moves as one.
type part struct {
	joint   joint
	offset  vec // from the pivot of the part that carries it
	boxes   scene.Span
	carries []part
}

// place appends the part and all that it carries, given where its own carrier stands.
func (p *part) place(dst []scene.Placement, position vec, rotation mgl32.Quat, pose *Pose) []scene.Placement {
	position = position.Add(rotation.Rotate(p.offset))
	rotation = rotation.Mul(p.joint.rotation(pose))
	dst = append(dst, scene.Placement{Position: position, Rotation: rotation, Boxes: p.boxes, Char: pose.Char})
	for i := range p.carries {
		dst = p.carries[i].place(dst, position, rotation, pose)
	}
	return dst
}

// joint is the way that a part turns about its pivot.
type joint uint8

const (
	rigid joint = iota
	mainRotorSpin
	tailRotorSpin
	turretYaw
	gunPitch
)

// tailRotorGearing is whole, so the tail rotor does not jump when the main rotor's angle wraps.
const tailRotorGearing = 3

func (j joint) rotation(pose *Pose) mgl32.Quat {
	switch j {
	case mainRotorSpin:
		return mgl32.QuatRotate(pose.RotorRad, axisY)
	case tailRotorSpin:
		return mgl32.QuatRotate(pose.RotorRad*tailRotorGearing, axisX)
	case turretYaw:
		return mgl32.QuatRotate(-pose.TurretYawRad, axisY)
	case gunPitch:
		return mgl32.QuatRotate(pose.GunPitchRad, axisX)
	case rigid:
	}
	return mgl32.QuatIdent()
}
