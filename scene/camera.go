package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// Camera is where a frame is seen from. Yaw 0 looks north and a quarter turn east, positive pitch
// looks up, and positive roll drops the right wing.
type Camera struct {
	Position                  mgl64.Vec3
	Velocity                  mgl64.Vec3 // land is built ahead along it
	YawRad, PitchRad, RollRad float64
	FovRad                    float64 // vertical
	// Panini is the distance parameter of the Panini projection of Sharpless, Postle and German, from 0 to 1.
	// It keeps the picture's sides where they are, and enlarges its middle.
	Panini float64
}

// Axes gives the camera's unit vectors.
func (c Camera) Axes() (right, up, forward mgl64.Vec3) {
	sinYaw, cosYaw := math.Sincos(c.YawRad)
	sinPitch, cosPitch := math.Sincos(c.PitchRad)
	sinRoll, cosRoll := math.Sincos(c.RollRad)
	forward = mgl64.Vec3{sinYaw * cosPitch, sinPitch, -cosYaw * cosPitch}
	level := mgl64.Vec3{cosYaw, 0, sinYaw}
	right = level.Mul(cosRoll).Sub(level.Cross(forward).Mul(sinRoll))
	return right, right.Cross(forward), forward
}

// FocalPx is the distance to the picture plane, in pixels of a picture this high.
func (c Camera) FocalPx(height int) float64 { return float64(height) / 2 / math.Tan(c.FovRad/2) }

// PaniniFocalPx is the pixels in a radian at the middle of a picture, which with no Panini is FocalPx.
func (c Camera) PaniniFocalPx(width, height int) float64 {
	focalPx := c.FocalPx(height)
	return (focalPx + c.Panini*math.Hypot(focalPx, float64(width)/2)) / (1 + c.Panini)
}

// Unbend finds a point of a picture in the one that the camera would take with no Panini. It is the twin of
// sceneAt in upscale.comp.
func (c Camera) Unbend(pixel mgl64.Vec2, width, height int) mgl64.Vec2 {
	middle, d, focalPx := mgl64.Vec2{float64(width) / 2, float64(height) / 2}, c.Panini, c.PaniniFocalPx(width, height)
	offset := pixel.Sub(middle)
	x := offset.X() / focalPx / (d + 1)
	cosine := (math.Sqrt(1+x*x*(1-d*d)) - x*x*d) / (x*x + 1)
	return middle.Add(offset.Mul(c.FocalPx(height) / focalPx * (d + cosine) / ((d + 1) * cosine)))
}

// Relative gives a point of the world as a frame holds it.
func (c Camera) Relative(point mgl64.Vec3) mgl32.Vec3 { return Narrow(point.Sub(c.Position)) }

// Project finds a point of the world in a picture, in pixels from its top left corner. It reports
// whether the point is in front of the camera.
func (c Camera) Project(point mgl64.Vec3, width, height int) (pixel mgl32.Vec2, inFront bool) {
	lens := c.Lens(width, height)
	return lens.Project(point.Sub(c.Position))
}

// Lens is a camera and the size of its picture, worked out once for projecting many points.
type Lens struct {
	Right, Up, Forward mgl64.Vec3
	FocalPx            float64 // at the middle of the picture
	panini             float64
	middle             mgl64.Vec2
}

// Lens readies the camera for a picture.
func (c Camera) Lens(width, height int) Lens {
	right, up, forward := c.Axes()
	return Lens{right, up, forward, c.PaniniFocalPx(width, height), c.Panini, mgl64.Vec2{float64(width) / 2, float64(height) / 2}}
}

// Project is [Camera.Project] for a point that is relative to the camera.
func (l *Lens) Project(to mgl64.Vec3) (pixel mgl32.Vec2, inFront bool) {
	across, ahead := to.Dot(l.Right), to.Dot(l.Forward)
	scale := l.FocalPx * (1 + l.panini) / (ahead + l.panini*math.Sqrt(across*across+ahead*ahead))
	return mgl32.Vec2{float32(l.middle[0] + across*scale), float32(l.middle[1] - to.Dot(l.Up)*scale)}, ahead > 0
}

// Narrow rounds a vector to single precision.
func Narrow(v mgl64.Vec3) mgl32.Vec3 { return mgl32.Vec3{float32(v[0]), float32(v[1]), float32(v[2])} }

// Widen is the reverse of Narrow.
func Widen(v mgl32.Vec3) mgl64.Vec3 { return mgl64.Vec3{float64(v[0]), float64(v[1]), float64(v[2])} }

// Split parts a point of the world into whole metres and the rest, which single precision holds to
// a fraction of a micrometre anywhere.
func Split(point mgl64.Vec3) (whole [3]int32, rest mgl32.Vec3) {
	for i, v := range point {
		whole[i], rest[i] = int32(math.Floor(v)), float32(v-math.Floor(v))
	}
	return whole, rest
}
