package scene

import "github.com/go-gl/mathgl/mgl32"

// ParticleLifeSec is the longest that any particle lives.
const ParticleLifeSec = 16

// Form is how a kind of particle is drawn.
type Form uint32

// The forms. Those before Puff are specks, drawn in no order; the rest are large, and are sorted.
const (
	Streak Form = iota // a line along its motion
	Chunk              // a tumbling shard
	Puff               // a billowing ball
	Strand             // a length of a trail
	Halo               // a soft light
	Shell              // seen at its rim and where it cuts the land
)

// ParticleKind is how a kind of particle looks and moves. It mirrors Kind in particle.glsl.
type ParticleKind struct {
	Albedo  rgb
	Opacity float32
	Glow    rgb     // of a speck or a halo at birth; a speck's reddens and dies away
	Heat    float32 // of a puff at birth: 1 is a yellow flame

	LifeSec    float32 // the longest
	DragPerSec float32 // never 0
	Weight     float32 // in gravities; below zero it rises
	Bounce     float32 // the share of its speed that it keeps; with none, it splashes

	Growth    float32 // its last radius over its first
	StreakSec float32
	SwirlMPS  float32 // of the eddies that it rides
	Ragged    float32 // from 0, a crisp billow, to 1, a wisp

	Earthy  float32 // how much of its colour is that of the ground where it was born
	FadeIn  float32 // the share of its life that it takes to appear
	Form    Form
	CoolSec float32 // until the last of its heat is gone
}

type rgb = mgl32.Vec3

var (
	soot     = rgb{0.05, 0.047, 0.044}
	droplets = rgb{0.8, 0.85, 0.88}
)

// ParticleKinds gives the table of them, which is not to be changed.
func ParticleKinds() *[Particles]ParticleKind { return &particleKinds }

var particleKinds = [Particles]ParticleKind{
	Spark:    {Form: Streak, LifeSec: 1.2, DragPerSec: 1.3, Weight: 1, Bounce: 0.45, Growth: 0.5, StreakSec: 0.035, Opacity: 0.3, Glow: rgb{16, 9, 3}},
	Ember:    {Form: Streak, LifeSec: 5, DragPerSec: 1.6, Weight: 0.12, Bounce: 0.1, Growth: 0.6, StreakSec: 0.03, SwirlMPS: 3, Opacity: 0.2, Glow: rgb{7, 2, 0.3}},
	Ricochet: {Form: Streak, LifeSec: 1.3, DragPerSec: 0.9, Weight: 1, Bounce: 0.6, Growth: 0.6, StreakSec: 0.045, Opacity: 0.4, Glow: rgb{14, 3.6, 0.6}},
	Mote:     {Form: Streak, LifeSec: 3, DragPerSec: 1.5, Bounce: 0.3, Growth: 0.8, StreakSec: 0.07, Opacity: 0.3, Glow: rgb{2.6, 0.7, 11}},
	Crackle:  {Form: Streak, LifeSec: 0.25, DragPerSec: 7, Growth: 0.6, StreakSec: 0.05, SwirlMPS: 6, Opacity: 0.3, Glow: rgb{3, 9, 30}},
	Drop:     {Form: Streak, LifeSec: 3.5, DragPerSec: 0.5, Weight: 1.1, Growth: 1, StreakSec: 0.03, Opacity: 0.8, Albedo: droplets},
	Downpour: {Form: Streak, LifeSec: 5, DragPerSec: 0.9, Weight: 1, Growth: 1, StreakSec: 0.06, SwirlMPS: 2, Opacity: 0.5, Albedo: droplets},

	Clod:   {Form: Chunk, LifeSec: 4, DragPerSec: 0.35, Weight: 1.3, Bounce: 0.3, Growth: 1, StreakSec: 0.012, Opacity: 1, Albedo: rgb{0.02, 0.014, 0.01}, Earthy: 0.35},
	Chip:   {Form: Chunk, LifeSec: 5, DragPerSec: 0.2, Weight: 1.3, Bounce: 0.35, Growth: 1, StreakSec: 0.012, Opacity: 1, Albedo: rgb{0.2, 0.19, 0.17}},
	Scrap:  {Form: Chunk, LifeSec: 6, DragPerSec: 0.25, Weight: 1.2, Bounce: 0.45, Growth: 1, StreakSec: 0.012, Opacity: 1, Albedo: soot, Glow: rgb{0.5, 0.09, 0.01}},
	Casing: {Form: Chunk, LifeSec: 3, DragPerSec: 0.5, Weight: 1, Bounce: 0.5, Growth: 1, StreakSec: 0.008, Opacity: 1, Albedo: rgb{0.9, 0.6, 0.16}},
	Leaf:   {Form: Chunk, LifeSec: 5, DragPerSec: 2, Weight: 0.55, Bounce: 0.01, Growth: 1, StreakSec: 0.02, SwirlMPS: 2, Opacity: 1, Albedo: rgb{0.11, 0.19, 0.035}},

	Fire:    {Form: Puff, LifeSec: 6, DragPerSec: 4.5, Weight: -2.2, Growth: 4.3, SwirlMPS: 1.5, Opacity: 1, Albedo: soot, Heat: 1.3, CoolSec: 1.7},
	Flame:   {Form: Puff, LifeSec: 1.1, DragPerSec: 3, Weight: -1.7, Growth: 1.5, SwirlMPS: 1, Ragged: 0.25, FadeIn: 0.12, Opacity: 0.85, Albedo: soot, Heat: 1.3, CoolSec: 1},
	Gout:    {Form: Puff, LifeSec: 0.3, DragPerSec: 3, Weight: -1, Growth: 1.6, SwirlMPS: 1, Ragged: 0.3, Opacity: 0.8, Albedo: soot, Heat: 1.4, CoolSec: 0.5},
	Cinder:  {Form: Puff, LifeSec: 1.8, DragPerSec: 3, Weight: -0.3, Growth: 3.5, SwirlMPS: 0.5, Ragged: 0.5, Opacity: 0.8, Albedo: soot, Heat: 1.3, CoolSec: 0.3},
	Belch:   {Form: Puff, LifeSec: 0.9, DragPerSec: 7, Weight: -0.3, Growth: 3.4, Ragged: 0.5, Opacity: 0.8, Albedo: soot.Mul(5), Heat: 1.5, CoolSec: 0.28},
	Smoke:   {Form: Puff, LifeSec: 8.5, DragPerSec: 1.4, Weight: -0.55, Growth: 3.6, SwirlMPS: 1.2, Ragged: 0.2, FadeIn: 0.07, Opacity: 0.85, Albedo: soot.Mul(1.7)},
	Plume:   {Form: Puff, LifeSec: ParticleLifeSec, DragPerSec: 0.7, Weight: -0.5, Growth: 11, SwirlMPS: 1.3, Ragged: 0.15, FadeIn: 0.035, Opacity: 0.8, Albedo: soot.Mul(1.25)},
	Shroud:  {Form: Puff, LifeSec: 2, DragPerSec: 0.8, Growth: 1.6, SwirlMPS: 1, Ragged: 0.25, FadeIn: 0.2, Opacity: 0.95, Albedo: rgb{0.62, 0.63, 0.62}},
	Fume:    {Form: Puff, LifeSec: 2.2, DragPerSec: 3, Weight: -0.15, Growth: 5, SwirlMPS: 0.6, Ragged: 0.7, Opacity: 0.35, Albedo: rgb{0.42, 0.42, 0.43}},
	Dust:    {Form: Puff, LifeSec: 4.5, DragPerSec: 2.4, Weight: 0.1, Growth: 3.6, SwirlMPS: 0.6, Ragged: 0.4, Opacity: 0.7, Earthy: 1},
	Wash:    {Form: Puff, LifeSec: 2.6, DragPerSec: 1.5, Weight: -0.2, Growth: 5, SwirlMPS: 1.5, Ragged: 0.6, FadeIn: 0.2, Opacity: 0.7, Earthy: 1},
	Plaster: {Form: Puff, LifeSec: 8.5, DragPerSec: 0.8, Weight: -0.03, Growth: 3, SwirlMPS: 0.8, Ragged: 0.15, FadeIn: 0.03, Opacity: 0.9, Albedo: rgb{0.4, 0.37, 0.33}},
	Spray:   {Form: Puff, LifeSec: 3.2, DragPerSec: 1.1, Weight: 0.9, Growth: 3, Ragged: 0.45, Opacity: 0.75, Albedo: droplets},
	Spume:   {Form: Puff, LifeSec: 1.3, DragPerSec: 1.2, Weight: 0.9, Growth: 3.2, Ragged: 0.7, Opacity: 0.6, Albedo: droplets},
	Haze:    {Form: Puff, LifeSec: 5, DragPerSec: 1.2, Weight: -0.2, Growth: 5, SwirlMPS: 0.8, Ragged: 0.8, FadeIn: 0.04, Opacity: 0.25, Albedo: rgb{0.2, 0.2, 0.21}},
	Mist:    {Form: Puff, LifeSec: 2.2, DragPerSec: 1.6, Weight: -0.1, Growth: 4, SwirlMPS: 1.5, Ragged: 0.9, FadeIn: 0.2, Opacity: 0.45, Albedo: droplets},

	Trail:    {Form: Strand, LifeSec: 5, DragPerSec: 2, Weight: -0.08, Growth: 6, SwirlMPS: 0.45, Ragged: 0.4, Opacity: 0.4, Albedo: rgb{0.62, 0.61, 0.6}},
	Contrail: {Form: Strand, LifeSec: 12, DragPerSec: 2, Growth: 12, SwirlMPS: 0.15, FadeIn: 0.015, Opacity: 0.7, Albedo: droplets},
	Vapour:   {Form: Strand, LifeSec: 1.3, DragPerSec: 2, Growth: 3, Opacity: 0.55, Albedo: droplets},

	Flash:  {Form: Halo, LifeSec: 0.11, DragPerSec: 0.01, Growth: 1.4, Opacity: 1, Glow: rgb{60, 32, 11}},
	Glare:  {Form: Halo, LifeSec: 1e-4, DragPerSec: 0.01, Growth: 1, Opacity: 1, Glow: rgb{26, 21, 14}}, // lasts one frame
	Corona: {Form: Halo, LifeSec: 0.55, DragPerSec: 0.01, Growth: 1.6, Opacity: 1, Glow: rgb{16, 5, 40}},
	Wink:   {Form: Halo, LifeSec: 1e-4, DragPerSec: 0.01, Growth: 1, Opacity: 1, Glow: rgb{30, 1, 0.5}},
	Shock:  {Form: Shell, LifeSec: 0.45, DragPerSec: 9, Growth: 10, Ragged: 1, Opacity: 0.5, Albedo: rgb{0.8, 0.76, 0.7}},
}
