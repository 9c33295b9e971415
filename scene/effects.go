package scene

import "github.com/go-gl/mathgl/mgl32"

// MaxBullets is the number of bullet slots that a renderer has.
const MaxBullets = 1 << 15

// Bullet is a ballistic path. A renderer flies it by the simulation's closed form until its slot is
// changed. The zero Bullet is an empty slot.
type Bullet struct {
	Whole      [3]int32 // the launch point, as Split gives it
	LaunchTick uint32
	Rest       mgl32.Vec3
	DragPerSec float32
	Velocity   mgl32.Vec3
	RadiusM    float32 // of its tracer
}

// BulletChange replaces what a slot holds. A frame changes a slot at most once.
type BulletChange struct {
	Slot   int
	Bullet Bullet
}

// Particle is a kind of particle. [ParticleKinds] says how each looks and moves.
type Particle uint32

// The kinds of particle.
const (
	Spark Particle = iota
	Flash
	Fire
	Smoke
	Trail
	Dust
	Clod
	Spray
	Drop
	Plaster
	Chip
	Leaf
	Ember
	Ricochet
	Casing
	Scrap
	Downpour
	Flame
	Cinder
	Plume
	Fume
	Wash
	Mist
	Spume
	Haze
	Contrail
	Vapour
	Glare
	Shock
	Belch
	Mote
	Corona
	Wink
	Shroud
	Crackle
	Gout

	Particles // how many kinds there are
)

// Emitter is a burst of particles, which from then on live in the renderer alone.
type Emitter struct {
	Position mgl32.Vec3
	Kind     Particle
	Velocity mgl32.Vec3 // shared by all
	Count    uint32
	Along    mgl32.Vec3 // they start strung out from Position to Position + Along
	// ScatterMPS is the most that each adds to Velocity, in a direction of its own.
	ScatterMPS float32
	RadiusM    float32 // of one particle at birth
	// OutwardMPS is added to each on the level, away from the others, which makes a ring.
	OutwardMPS float32
	AgeSec     float32 // how long ago the burst was: they are moved on by as much before they are first drawn
	Cause      Cause
}

// Cause is a name for the bursts that can be taken back together, by [Frame.Revoked]. Zero is for those that cannot.
type Cause uint32

// FadeSec is how long it takes for what has been taken back to go.
const FadeSec = 0.25
