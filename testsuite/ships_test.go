package testsuite

import (
	"image"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/stretchr/testify/assert"

	"voxelstrike/fixed"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/world"
)

// aboard is the point of the player's ship that a pixel shows.
func (r rig) aboard(distances []float32, p image.Point) mgl64.Vec3 {
	return stage.Vector(r.player().ToBody(stage.FixedVector(r.surfaceAt(distances, p))))
}

func TestABoatSitsInTheDrawnWaves(t *testing.T) {
	const awayM = 14
	r := atSea(t, bay, "marlin", sim.Placement{Yaw: fixed.HalfPi})
	r.Game().State.Sea = world.SeaUnder(fixed.Vec3{X: fixed.Int(-20)})
	r.Tick(17 * sim.TicksPerSecond) // until a high group of waves
	lowestM, highestM := 0.0, 0.0
	for range 4 {
		r.Tick(77) // a quarter of the longest wave
		at := stage.Vector(r.player().Position)
		lowestM, highestM = min(lowestM, at.Y()), max(highestM, at.Y())
		r.lookFrom(at.Add(mgl64.Vec3{0, 3, awayM}), -12)
		r.again()
		// Up the middle of the picture, the water ends at the boat's side.
		distances, p := slices.Clone(r.nearest()), image.Pt(width/2, height-1)
		r.again(noBoxes)
		for water := r.nearest(); p.Y > 0 && water[p.Y*width+p.X]-distances[p.Y*width+p.X] < 0.01; {
			p.Y--
		}
		waterline := r.aboard(distances, p)
		assert.Greater(t, waterline.X(), 0.8, "the water reaches its near side, and not only its keel")
		assert.InDelta(t, 0, waterline.Y(), 0.8, "the water is well under its deck")
	}
	assert.Greater(t, highestM-lowestM, 1.5)
}

func TestAircraftStandOnTheDeckThatIsDrawn(t *testing.T) {
	for _, key := range []string{"halberd", "citadel"} {
		r := atSea(t, bay, key, sim.Placement{Yaw: fixed.Pi})
		r.Tick(2)
		slab := r.Game().Vehicle(r.player()).Deck.Slab
		spot := fixed.Vec3{X: slab.Min.X / 2, Y: slab.Max.Y, Z: slab.Max.Z - 8*fixed.One}
		r.Camera = &scene.Camera{Position: stage.Vector(r.player().ToWorld(spot)).Add(mgl64.Vec3{0, 8, 0}), PitchRad: -1.5, FovRad: 0.6}
		r.see()
		assert.InDelta(t, stage.Float(slab.Max.Y), r.aboard(r.nearest(), image.Pt(width/2, height/2)).Y(), 0.1, key)
	}
}
