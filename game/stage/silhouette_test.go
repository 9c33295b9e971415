package stage

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/stretchr/testify/assert"

	"voxelstrike/scene"
	"voxelstrike/scene/model"
	"voxelstrike/sim/catalogue"
)

const silhouetteSide = 64

// silhouette is a model's outline from ahead, above and the side, scaled to fill its longest way: a larger copy is a copy.
type silhouette [3][silhouetteSide][silhouetteSide]bool

func silhouetteOf(boxes []scene.Box) (s silhouette) {
	bounds := func(boxes ...scene.Box) (low, high mgl32.Vec3) {
		low, high = boxes[0].Corners[0], boxes[0].Corners[0]
		for i := range boxes {
			for _, corner := range boxes[i].Corners {
				for axis, at := range corner {
					low[axis], high[axis] = min(low[axis], at), max(high[axis], at)
				}
			}
		}
		return low, high
	}
	low, high := bounds(boxes...)
	size := high.Sub(low)
	pitchM := max(size[0], size[1], size[2]) / silhouetteSide
	first := low.Add(high).Mul(0.5).Sub(mgl32.Vec3{1, 1, 1}.Mul(pitchM * (silhouetteSide - 1) / 2))
	cell := func(at mgl32.Vec3, axis int) int { return int(math.Round(float64((at[axis] - first[axis]) / pitchM))) }
	for _, box := range boxes {
		from, to := bounds(box)
		for axis := range 3 {
			u, v := (axis+1)%3, (axis+2)%3
			for x := max(cell(from, u), 0); x <= min(cell(to, u), silhouetteSide-1); x++ {
				for y := max(cell(from, v), 0); y <= min(cell(to, v), silhouetteSide-1); y++ {
					var eye, along mgl32.Vec3
					eye[u], eye[v], eye[axis], along[axis] = first[u]+float32(x)*pitchM, first[v]+float32(y)*pitchM, high[axis]+1, -1
					if !s[axis][x][y] {
						_, _, s[axis][x][y] = box.Enter(eye, along)
					}
				}
			}
		}
	}
	return s
}

// likeness is the mean over the views of intersection over union.
func (s *silhouette) likeness(other *silhouette) (mean float64) {
	for view := range s {
		var both, either float64
		for x := range silhouetteSide {
			for y := range silhouetteSide {
				if a, b := s[view][x][y], other[view][x][y]; a && b {
					both, either = both+1, either+1
				} else if a || b {
					either++
				}
			}
		}
		mean += both / either / float64(len(s))
	}
	return mean
}

func TestNoTwoSilhouettesAreNearCopies(t *testing.T) {
	const nearCopy = 0.8
	library, most := model.NewLibrary(), 0.0
	vehicles := slices.DeleteFunc(slices.Clone(catalogue.Builtin().Vehicles), func(v catalogue.Vehicle) bool { return v.Folded })
	outlines := make([]silhouette, len(vehicles))
	for i, v := range vehicles {
		drawn, _ := library.Model(v.Model)
		boxes := library.Placed(nil, drawn.PlaceAt(nil, &model.Pose{Rotation: mgl32.QuatIdent()}, 1)...)
		outlines[i] = silhouetteOf(boxes)
		for j, other := range vehicles[:i] {
			likeness := outlines[i].likeness(&outlines[j])
			assert.Less(t, likeness, nearCopy, "%s and %s", v.Key, other.Key)
			if most = max(most, likeness); likeness > nearCopy-0.1 {
				t.Logf("%s and %s: %.2f", v.Key, other.Key, likeness)
			}
		}
	}
	t.Logf("the nearest two overlap by %.2f", most)
}
