package theatre

import (
	"voxelstrike/game/film/rig"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
)

// free is the camera that the player flies. It comes after the rigs.
const free = rig.Kinds

// lens is the camera that the player has chosen.
type lens struct {
	kind  rig.Kind
	rig   rig.Rig // nil for the free one
	flier rig.Flier
}

func (l *lens) choose(kind rig.Kind, course *rig.Course) {
	if *l = (lens{kind: kind}); kind != free {
		l.rig = rig.Plan{Kind: kind, Course: course}.Rig()
	}
}

// release frees the camera where it is.
func (l *lens) release() { l.kind, l.rig = free, nil }

func (l *lens) name() string {
	if l.kind == free {
		return "free"
	}
	return l.kind.String()
}

func (l *lens) shoot(s *stage.Stage, camera *scene.Camera, hands input.Handling, sec float64) {
	if l.kind == free {
		l.flier.Fly(s, camera, hands, sec)
	} else {
		l.rig(s, camera)
	}
}
