package gpu

import (
	"github.com/go-gl/mathgl/mgl32"

	"voxelstrike/scene"
	"voxelstrike/shaders"
)

// kind is how a kind of particle looks and moves. It mirrors Kind in particle.glsl.
type kind struct {
	albedo  rgb
	opacity float32
	glow    rgb     // of a speck or a glare at birth; a speck's reddens and dies away
	heat    float32 // of a puff at birth: 1 is a yellow flame

	lifeSec    float32 // the longest
	dragPerSec float32 // never 0
	weight     float32 // in gravities; below zero it rises
	bounce     float32 // the share of its speed that it keeps; with none, it splashes

	growth    float32 // its last radius over its first
	streakSec float32
	swirlMPS  float32 // of the eddies that it rides
	ragged    float32 // from 0, a crisp billow, to 1, a wisp

	earthy  float32 // how much of its colour is that of the ground where it was born
	fadeIn  float32 // the share of its life that it takes to appear
	form    uint32
	coolSec float32 // until the last of its heat is gone
}

type rgb = mgl32.Vec3

const (
	streak, chunk = shaders.FormStreak, shaders.FormChunk
	puff, strand  = shaders.FormPuff, shaders.FormStrand
	glare, shock  = shaders.FormGlare, shaders.FormShock
)

var (
	soot     = rgb{0.05, 0.047, 0.044}
	droplets = rgb{0.8, 0.85, 0.88}
)

var kinds = [scene.Particles]kind{
	scene.Spark:    {form: streak, lifeSec: 1.2, dragPerSec: 1.3, weight: 1, bounce: 0.45, growth: 0.5, streakSec: 0.035, opacity: 0.3, glow: rgb{16, 9, 3}},
	scene.Ember:    {form: streak, lifeSec: 5, dragPerSec: 1.6, weight: 0.12, bounce: 0.1, growth: 0.6, streakSec: 0.03, swirlMPS: 3, opacity: 0.2, glow: rgb{7, 2, 0.3}},
	scene.Ricochet: {form: streak, lifeSec: 1.3, dragPerSec: 0.9, weight: 1, bounce: 0.6, growth: 0.6, streakSec: 0.045, opacity: 0.4, glow: rgb{14, 3.6, 0.6}},
	scene.Mote:     {form: streak, lifeSec: 3, dragPerSec: 1.5, bounce: 0.3, growth: 0.8, streakSec: 0.07, opacity: 0.3, glow: rgb{2.6, 0.7, 11}},
	scene.Drop:     {form: streak, lifeSec: 3.5, dragPerSec: 0.5, weight: 1.1, growth: 1, streakSec: 0.03, opacity: 0.8, albedo: droplets},
	scene.Downpour: {form: streak, lifeSec: 5, dragPerSec: 0.9, weight: 1, growth: 1, streakSec: 0.06, swirlMPS: 2, opacity: 0.5, albedo: droplets},

	scene.Clod:   {form: chunk, lifeSec: 4, dragPerSec: 0.35, weight: 1.3, bounce: 0.3, growth: 1, streakSec: 0.012, opacity: 1, albedo: rgb{0.02, 0.014, 0.01}, earthy: 0.35},
	scene.Chip:   {form: chunk, lifeSec: 5, dragPerSec: 0.2, weight: 1.3, bounce: 0.35, growth: 1, streakSec: 0.012, opacity: 1, albedo: rgb{0.2, 0.19, 0.17}},
	scene.Scrap:  {form: chunk, lifeSec: 6, dragPerSec: 0.25, weight: 1.2, bounce: 0.45, growth: 1, streakSec: 0.012, opacity: 1, albedo: soot, glow: rgb{0.5, 0.09, 0.01}},
	scene.Casing: {form: chunk, lifeSec: 3, dragPerSec: 0.5, weight: 1, bounce: 0.5, growth: 1, streakSec: 0.008, opacity: 1, albedo: rgb{0.9, 0.6, 0.16}},
	scene.Leaf:   {form: chunk, lifeSec: 5, dragPerSec: 2, weight: 0.55, bounce: 0.01, growth: 1, streakSec: 0.02, swirlMPS: 2, opacity: 1, albedo: rgb{0.11, 0.19, 0.035}},

	scene.Fire:    {form: puff, lifeSec: 6, dragPerSec: 4.5, weight: -2.2, growth: 4.3, swirlMPS: 1.5, opacity: 1, albedo: soot, heat: 1.3, coolSec: 1.7},
	scene.Flame:   {form: puff, lifeSec: 1.1, dragPerSec: 3, weight: -1.7, growth: 1.5, swirlMPS: 1, ragged: 0.25, fadeIn: 0.12, opacity: 0.85, albedo: soot, heat: 1.3, coolSec: 1},
	scene.Cinder:  {form: puff, lifeSec: 1.8, dragPerSec: 3, weight: -0.3, growth: 3.5, swirlMPS: 0.5, ragged: 0.5, opacity: 0.8, albedo: soot, heat: 1.3, coolSec: 0.3},
	scene.Belch:   {form: puff, lifeSec: 0.9, dragPerSec: 7, weight: -0.3, growth: 3.4, ragged: 0.5, opacity: 0.8, albedo: soot.Mul(5), heat: 1.5, coolSec: 0.28},
	scene.Smoke:   {form: puff, lifeSec: 8.5, dragPerSec: 1.4, weight: -0.55, growth: 3.6, swirlMPS: 1.2, ragged: 0.2, fadeIn: 0.07, opacity: 0.85, albedo: soot.Mul(1.7)},
	scene.Plume:   {form: puff, lifeSec: shaders.ParticleLifeSec, dragPerSec: 0.7, weight: -0.5, growth: 11, swirlMPS: 1.3, ragged: 0.15, fadeIn: 0.035, opacity: 0.8, albedo: soot.Mul(1.25)},
	scene.Shroud:  {form: puff, lifeSec: 2, dragPerSec: 0.8, growth: 1.6, swirlMPS: 1, ragged: 0.25, fadeIn: 0.2, opacity: 0.95, albedo: rgb{0.62, 0.63, 0.62}},
	scene.Fume:    {form: puff, lifeSec: 2.2, dragPerSec: 3, weight: -0.15, growth: 5, swirlMPS: 0.6, ragged: 0.7, opacity: 0.35, albedo: rgb{0.42, 0.42, 0.43}},
	scene.Dust:    {form: puff, lifeSec: 4.5, dragPerSec: 2.4, weight: 0.1, growth: 3.6, swirlMPS: 0.6, ragged: 0.4, opacity: 0.7, earthy: 1},
	scene.Wash:    {form: puff, lifeSec: 2.6, dragPerSec: 1.5, weight: -0.2, growth: 5, swirlMPS: 1.5, ragged: 0.6, fadeIn: 0.2, opacity: 0.7, earthy: 1},
	scene.Plaster: {form: puff, lifeSec: 8.5, dragPerSec: 0.8, weight: -0.03, growth: 3, swirlMPS: 0.8, ragged: 0.15, fadeIn: 0.03, opacity: 0.9, albedo: rgb{0.4, 0.37, 0.33}},
	scene.Spray:   {form: puff, lifeSec: 3.2, dragPerSec: 1.1, weight: 0.9, growth: 3, ragged: 0.45, opacity: 0.75, albedo: droplets},
	scene.Spume:   {form: puff, lifeSec: 1.3, dragPerSec: 1.2, weight: 0.9, growth: 3.2, ragged: 0.7, opacity: 0.6, albedo: droplets},
	scene.Haze:    {form: puff, lifeSec: 5, dragPerSec: 1.2, weight: -0.2, growth: 5, swirlMPS: 0.8, ragged: 0.8, fadeIn: 0.04, opacity: 0.25, albedo: rgb{0.2, 0.2, 0.21}},
	scene.Mist:    {form: puff, lifeSec: 2.2, dragPerSec: 1.6, weight: -0.1, growth: 4, swirlMPS: 1.5, ragged: 0.9, fadeIn: 0.2, opacity: 0.45, albedo: droplets},

	scene.Trail:    {form: strand, lifeSec: 5, dragPerSec: 2, weight: -0.08, growth: 6, swirlMPS: 0.45, ragged: 0.4, opacity: 0.4, albedo: rgb{0.62, 0.61, 0.6}},
	scene.Contrail: {form: strand, lifeSec: 12, dragPerSec: 2, growth: 12, swirlMPS: 0.15, fadeIn: 0.015, opacity: 0.7, albedo: droplets},
	scene.Vapour:   {form: strand, lifeSec: 1.3, dragPerSec: 2, growth: 3, opacity: 0.55, albedo: droplets},

	scene.Flash:  {form: glare, lifeSec: 0.11, dragPerSec: 0.01, growth: 1.4, opacity: 1, glow: rgb{60, 32, 11}},
	scene.Glare:  {form: glare, lifeSec: 1e-4, dragPerSec: 0.01, growth: 1, opacity: 1, glow: rgb{26, 21, 14}}, // lasts one frame
	scene.Corona: {form: glare, lifeSec: 0.55, dragPerSec: 0.01, growth: 1.6, opacity: 1, glow: rgb{16, 5, 40}},
	scene.Wink:   {form: glare, lifeSec: 1e-4, dragPerSec: 0.01, growth: 1, opacity: 1, glow: rgb{30, 1, 0.5}},
	scene.Shock:  {form: shock, lifeSec: 0.45, dragPerSec: 9, growth: 10, ragged: 1, opacity: 0.5, albedo: rgb{0.8, 0.76, 0.7}},
}
