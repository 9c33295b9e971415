package model

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
)

// Part is a named part of a model, with all that it carries.
type Part struct {
	model *Model
	chain []*part       // from the body to it, at the finest level
	at    [Levels]*part // nil at a level that merges it into its carrier
}

// Part finds a part by the name that its recipe gave it.
func (m *Model) Part(name string) (*Part, bool) {
	p, ok := m.named[name]
	return p, ok
}

// Locate gives where the part's pivot is in a pose of the whole model, and how the part is turned.
func (p *Part) Locate(pose *Pose) (mgl32.Vec3, mgl32.Quat) {
	f := pose.frame()
	for _, link := range p.chain {
		link.stand(&f, &pose.Joints)
	}
	return f.position, f.rotation
}

// Place appends the part alone, as a limb that has fallen off, with its pivot at the pose's position. The
// pose's joints move only what the part carries.
func (p *Part) Place(dst []scene.Placement, pose Pose) []scene.Placement {
	level, f := p.model.Level(&pose), pose.frame()
	for p.at[level] == nil {
		level--
	}
	return p.at[level].placeIn(dst, &f, &pose)
}
