package foley

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/audio"
	"voxelstrike/fixed"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim/catalogue"
)

// A backdrop is as quiet as this, and as dull as under this much of a hull.
const backdropGain, backdropEnclosed = 0.4, 0.5

// hulls is how far each class shuts the world out from somebody inside.
var hulls = [...]float32{
	catalogue.Helicopters: 0.55, catalogue.Planes: 0.65, catalogue.GroundVehicles: 0.85, catalogue.Ships: 0.35, catalogue.Robots: 0.7,
	catalogue.Infantry: 0, catalogue.Emplacements: 0,
}

// ear is where a frame is heard from: its camera.
type ear struct {
	at, velocity, right, forward mgl64.Vec3
	// gain is that of all that is in the world.
	gain, enclosed float32
}

func (f *Foley) listen(camera *scene.Camera) {
	e := &f.ear
	e.at, e.velocity, e.gain, e.enclosed = camera.Position, camera.Velocity, 1, 0
	e.right, _, e.forward = camera.Axes()
	if f.role == Backdrop {
		e.gain, e.enclosed = backdropGain, backdropEnclosed
	} else if f.subject != nil && f.subject.Alive() && f.stage.View.Inside() {
		e.enclosed = hulls[f.catalogue.Vehicles[f.subject.Vehicle].Class]
	}
	f.mixer.Listen(audio.Listener{At: vec(e.at), Velocity: vec(e.velocity), Right: vec(e.right), Forward: vec(e.forward), Enclosed: e.enclosed, Slowed: f.Slowed})
}

// squareM is the square of the distance to a point.
func (e *ear) squareM(point *fixed.Vec3) float32 {
	x, y, z := stage.Float(point.X)-e.at[0], stage.Float(point.Y)-e.at[1], stage.Float(point.Z)-e.at[2]
	return float32(x*x + y*y + z*z)
}

// reach is the share of its gain that is left to a sound of a size, at the square of a distance, as the mixer has it.
func reach(sizeM, squareM float32) float32 {
	return sizeM / float32(math.Sqrt(float64(sizeM*sizeM+squareM)))
}

// beside is a place that travels with the ear, some metres from it. What is there is heard at once and with no Doppler's shift,
// but has a side, and is muffled by a hull.
func (e *ear) beside(offset mgl64.Vec3) audio.Place {
	const sizeM = 60
	return audio.Place{At: vec(e.at.Add(offset)), Velocity: vec(e.velocity), Size: sizeM}
}

// aboard is the place for a point of the machine that the camera follows, however long its boom.
func (e *ear) aboard(point mgl64.Vec3) audio.Place {
	const aheadM, asideM = 2, 1.5
	to := point.Sub(e.at)
	return e.beside(e.forward.Mul(aheadM).Add(to.Mul(asideM / (to.Len() + asideM))))
}
