package model_test

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/stretchr/testify/assert"

	"voxelstrike/scene"
	"voxelstrike/scene/model"
)

// sighting is what one ray meets first.
type sighting struct {
	box       *scene.Box
	distanceM float32
	fights    bool // a face of another colour is as near
}

// look casts grids of rays at a model of some size, from directions that the simplifier does not use.
func look(boxes []scene.Box, sizeM float32) []sighting {
	const side, fightM = 128, 0.0003
	views := []vec{{0.9, -0.1, 0.4}, {-0.3, -0.3, 0.9}, {0.5, -0.8, -0.3}, {-0.8, -0.2, -0.55}}
	rays, pitchM := make([]sighting, len(views)*side*side), 1.5*sizeM/side
	for view, along := range views {
		along = along.Normalize()
		right := along.Cross(vec{0, 1, 0}).Normalize()
		up := right.Cross(along)
		for i := range boxes {
			b := &boxes[i]
			span := func(axis vec) (low, high int) {
				low, high = side, -1
				for _, c := range b.Corners {
					at := int(c.Dot(axis)/pitchM + side/2)
					low, high = min(low, at+1), max(high, at)
				}
				return max(low, 0), min(high, side-1)
			}
			left, last := span(right)
			for y, top := span(up); y <= top; y++ {
				for x := left; x <= last; x++ {
					from := right.Mul(float32(x-side/2) * pitchM).Add(up.Mul(float32(y-side/2) * pitchM)).Sub(along.Mul(2 * sizeM))
					ray := &rays[(view*side+y)*side+x]
					switch distanceM, _, enters := b.Enter(from, along); {
					case !enters:
					case ray.box == nil || distanceM < ray.distanceM-fightM:
						*ray = sighting{b, distanceM, false}
					case distanceM < ray.distanceM+fightM && (b.Colour != ray.box.Colour || b.Role != ray.box.Role):
						ray.fights = true
					}
				}
			}
		}
	}
	return rays
}

// meanColour gives it on a side, and the number of rays that met anything.
func meanColour(rays []sighting, side scene.Side) (mean vec, met float32) {
	for _, ray := range rays {
		if ray.box != nil {
			mean, met = mean.Add(ray.box.ColourOn(side)), met+1
		}
	}
	return mean.Mul(1 / met), met
}

// Outlines are compared by intersection over union, and colours by the channel that differs most.
func TestEachLevelLooksLikeTheOneBefore(t *testing.T) {
	leastOverlap, mostAreaChange := [...]float32{1: 0.85, 0.7, 0.55}, [...]float64{1: 0.12, 0.15, 0.25}
	mostColourChange := [...]float32{1: 0.05, 0.08, 0.12}
	eachModel(t, func(t *testing.T, m *model.Model) {
		finer := look(drawn(m, atRest(), 0), m.SizeM)
		for level := 1; level < model.Levels; level++ {
			coarser := look(drawn(m, atRest(), level), m.SizeM)
			var both, either float32
			for i := range finer {
				if a, b := finer[i].box != nil, coarser[i].box != nil; a && b {
					both, either = both+1, either+1
				} else if a || b {
					either++
				}
			}
			assert.Greater(t, both/either, leastOverlap[level], "level %d's outline", level)
			for side := range scene.Side(2) {
				was, wasArea := meanColour(finer, side)
				is, area := meanColour(coarser, side)
				off := is.Sub(was)
				change := max(mgl32.Abs(off[0]), mgl32.Abs(off[1]), mgl32.Abs(off[2]))
				t.Logf("level %d, side %d: overlap %.2f, area x %.2f, colour off by %.3f", level, side, both/either, area/wasArea, change)
				assert.InEpsilon(t, wasArea, area, mostAreaChange[level], "level %d's area", level)
				assert.Less(t, change, mostColourChange[level], "level %d's colour", level)
			}
			finer = coarser
		}
	})
}

func TestTheLevelFollowsTheSizeInThePicture(t *testing.T) {
	tank := find(t, "bulwark")
	levelAt := func(px float32, change func(*model.Pose)) int {
		pose := atRest()
		pose.FocalPx, pose.Position = 1000, vec{0, 0, -1000 * tank.SizeM / px}
		change(pose)
		return tank.Level(pose)
	}
	for px, level := range map[float32]int{5000: 0, 201: 0, 199: 1, 61: 1, 59: 2, 21: 2, 19: 3, 0.01: 3} {
		assert.Equal(t, level, levelAt(px, func(*model.Pose) {}), "%v px", px)
	}
	assert.Equal(t, 1, levelAt(19, func(p *model.Pose) { p.FocalPx *= 4 }), "through a gunsight")
	assert.Equal(t, 2, levelAt(1, func(p *model.Pose) { p.Lost = 1 }))
	assert.Equal(t, 2, levelAt(1, func(p *model.Pose) { p.Joints[model.Fold] = 1 }))
}

func TestAThousandTanksInViewAreCheap(t *testing.T) {
	tank, pose := find(t, "bulwark"), atRest()
	pose.FocalPx = 1200
	var placed []scene.Placement
	for i := range 1000 {
		pose.Position = vec{float32(i%25-12) * 25, -20, float32(i/25+1) * -25}
		placed = tank.Place(placed, *pose)
	}
	assert.Less(t, len(placed), 3000)
	assert.Less(t, len(library.Placed(nil, placed...)), 80_000)
}
