package model

import (
	"math"

	"voxelstrike/scene"
)

// Model is a machine made of rigid parts, at each level of detail.
type Model struct {
	// SizeM is the diagonal of its bounds at rest, and Budget the most boxes that it may show at once.
	SizeM  float32
	Budget int
	// Blades is how many its largest rotor or propeller has, if it has one.
	Blades int

	levels  [Levels]part
	leastPx [Levels]float32 // the size in a picture from which each level is used
	named   map[string]*Part
}

// Limbs is a set of a model's limbs, a bit for each.
type Limbs uint16

// Pose says where a model is and how its joints stand.
type Pose struct {
	// Placement is the body's, but for its Boxes, with a Rotation of unit length. Every part
	// takes its other fields from it.
	scene.Placement
	Joints Joints
	Lost   Limbs
	// FocalPx picks the level of detail, with Position's distance from the camera. Zero picks the finest.
	FocalPx float32
}

// FocalPx is the [Pose.FocalPx] for a frame: that of a picture from 720 to 1,800 pixels high, by its detail.
func FocalPx(f *scene.Frame) float32 {
	return float32(f.Camera.FocalPx(720 + int(1080*f.Quality.Detail)))
}

// Level is the level of detail that a pose calls for. 0 is the finest.
func (m *Model) Level(pose *Pose) (level int) {
	coarsest := Levels - 1
	if pose.Lost != 0 || pose.Joints[Fold] != 0 {
		coarsest-- // the last level is one rigid piece
	}
	if pose.FocalPx > 0 {
		for distanceM := pose.Position.Len(); level < coarsest && m.SizeM*pose.FocalPx < m.leastPx[level]*distanceM; {
			level++
		}
	}
	return level
}

// Place appends one placement for each rigid part that shows, the body first. It allocates only if dst is full.
func (m *Model) Place(dst []scene.Placement, pose Pose) []scene.Placement {
	return m.PlaceAt(dst, &pose, m.Level(&pose))
}

// PlaceAt is Place at a level of the caller's choice.
func (m *Model) PlaceAt(dst []scene.Placement, pose *Pose, level int) []scene.Placement {
	return m.levels[level].place(dst, pose.frame(), pose)
}

func (p *Pose) frame() frame { return frame{p.Position, p.Rotation, 1 - p.Shrink} }

// part is a run of boxes that moves as one. They are stored about its pivot.
type part struct {
	pivot, offset vec // in the body as drawn, and from the pivot of the part that carries it
	joints        []joint
	limb          Limbs
	boxes         scene.Span
	film          *reel
	carries       []part
}

// reel is a film whose frames lie one after another in the library, all of one length.
type reel struct {
	channel Channel
	period  float32
	first   scene.Span
	frames  uint32
}

func (r *reel) frame(values *Joints) scene.Span {
	phase := float64(values[r.channel] / r.period)
	n := uint32((phase-math.Floor(phase))*float64(r.frames)+0.5) % r.frames
	return scene.Span{First: r.first.First + n*r.first.Count, Count: r.first.Count}
}

// stand turns the frame of the part's carrier into its own.
func (p *part) stand(f *frame, values *Joints) {
	f.position = f.carry(p.offset)
	for i := range p.joints {
		p.joints[i].move(f, values)
	}
}

// place appends the part and all that it carries, given where its carrier stands.
func (p *part) place(dst []scene.Placement, f frame, pose *Pose) []scene.Placement {
	if p.stand(&f, &pose.Joints); f.scale == 0 || p.limb&pose.Lost != 0 {
		return dst
	}
	return p.placeIn(dst, &f, pose)
}

func (p *part) placeIn(dst []scene.Placement, f *frame, pose *Pose) []scene.Placement {
	placed := pose.Placement
	placed.Position, placed.Rotation, placed.Shrink, placed.Rest = f.position, f.rotation, 1-f.scale, p.pivot
	if placed.Boxes = p.boxes; p.boxes.Count > 0 {
		dst = append(dst, placed)
	}
	if p.film != nil {
		placed.Boxes = p.film.frame(&pose.Joints)
		dst = append(dst, placed)
	}
	for i := range p.carries {
		dst = p.carries[i].place(dst, *f, pose)
	}
	return dst
}
