package voxelspace

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/scene"
)

// The sheaves, by what fills them. Each kind of particle has its own, before these.
const (
	tracerSheaves, fallingSheaves = 4, 4

	firstTracerSheaf  = int(scene.Particles)
	firstFallingSheaf = firstTracerSheaf + tracerSheaves
	skySheaf          = firstFallingSheaf + fallingSheaves // lightning and wells
	sheafCount        = skySheaf + 1
)

// sprites draws all that is not solid over the scene, and then the screen's effects.
type sprites struct {
	view  *view
	light *light
	frame *scene.Frame

	currents currents
	swarms   [scene.Particles]swarm
	lastEye  mgl64.Vec3
	bursts   uint32 // so far, which seeds the next
	revoked  []scene.Cause
	detail   float32

	bullets bullets
	falling precipitation
	sheaves [sheafCount]sheaf
	smoke   *smoke
	beams   []beam
	screen  screen

	gatherJob, warmJob, layJob job
}

func newSprites(v *view, l *light, ground *land, workers int) *sprites {
	const tracerRoom, boltRoom = 2048, 2 * boltChannels * boltSegments
	s := &sprites{view: v, light: l, currents: currents{land: ground}, beams: make([]beam, 0, scene.MaxBeams), revoked: make([]scene.Cause, 0, 1024)}
	s.gatherJob, s.warmJob, s.layJob = s.gather, s.warmBand, s.layBand
	puffs := scene.MaxWells
	for i, kind := range scene.ParticleKinds() {
		s.swarms[i] = swarm{kind: scene.Particle(i), particles: make([]particle, 0, swarmRoom)}
		room := 0
		if kind.Form >= scene.Puff {
			room = swarmRoom
		}
		s.sheaves[i], puffs = newSheaf(v, l, swarmRoom, room), puffs+room
	}
	for i := range tracerSheaves {
		s.sheaves[firstTracerSheaf+i] = newSheaf(v, l, tracerRoom, 0)
	}
	for i := range fallingSheaves {
		s.sheaves[firstFallingSheaf+i] = newSheaf(v, l, 2*mostDrops/fallingSheaves, 0)
	}
	s.sheaves[skySheaf], s.smoke = newSheaf(v, l, boltRoom, scene.MaxWells), newSmoke(v, workers, puffs)
	billows()
	return s
}

// draw needs the scene's colour and nearness, with all that is solid in them.
func (s *sprites) draw(w *workers, f *scene.Frame) {
	s.aim(f)
	if f.Screen.Thermal {
		w.run(s.view.bands(), s.warmJob)
	}
	w.run(sheafCount, s.gatherJob)
	s.smoke.blend(w, s.sheaves[:], s.light.sun, s.detail)
	w.run(s.view.bands(), s.layJob)
	s.bursts += uint32(len(f.Emitters))
}

func (s *sprites) aim(f *scene.Frame) {
	c := &s.currents
	s.frame, s.detail = f, clamp(f.Quality.Particles, 0, 1)
	c.eyeMoved, s.lastEye = vecOf(scene.Narrow(f.Camera.Position.Sub(s.lastEye))), f.Camera.Position
	c.wind, c.eyeM, c.gravityMPS2, c.stepSec = vecOf(f.Weather.Wind), s.view.eyeM, f.GravityMPS2, f.Clock.StepSec
	c.wells = f.Wells[:min(len(f.Wells), scene.MaxWells)]
	s.smoke.wells, s.revoked = c.wells, append(s.revoked[:0], f.Revoked...)
	slices.Sort(s.revoked)
	s.bullets.change(f.Bullets)
	s.falling.aim(f, s.light, s.detail)
	s.beams = placeBeams(s.beams[:0], f, s.view, s.light.air)
	s.screen.aim(f)
}

// gather fills a sheaf. What it holds depends on nothing but the frames, so a picture is the same on any number of cores.
func (s *sprites) gather(_, nth int) {
	const (
		usualShare  = 0.1 // of the scene, that a sheaf's streaks may cover
		usualHeight = 540 // in pixels, for which bursts are thinned, whatever the render scale
	)
	b, f := &s.sheaves[nth], s.frame
	b.empty(usualShare)
	switch {
	case nth < firstTracerSheaf:
		swarm := &s.swarms[nth]
		if f.Clock.Afresh {
			swarm.particles = swarm.particles[:0]
		}
		swarm.advance(&s.currents, s.revoked)
		swarm.bear(&s.currents, f.Emitters, s.bursts, float32(f.Camera.FocalPx(usualHeight)), s.detail)
		b.show(swarm)
	case nth < firstFallingSheaf:
		part, used := nth-firstTracerSheaf, s.bullets.used
		b.showTracers(s.bullets.slots[part*used/tracerSheaves:(part+1)*used/tracerSheaves], f)
	case nth < skySheaf:
		b.showFalling(&s.falling, nth-firstFallingSheaf, fallingSheaves)
	default:
		b.showBolt(f)
		b.showWells(s.currents.wells)
	}
}

func (s *sprites) warmBand(_, band int) {
	top, bottom := s.view.band(band)
	warm(s.view, s.light, top, bottom)
}

func (s *sprites) layBand(_, band int) {
	top, bottom := s.view.band(band)
	s.smoke.lay(top, bottom)
	for i := range s.sheaves {
		s.sheaves[i].drawStreaks(s.smoke, top, bottom)
	}
	for i := range s.beams {
		s.beams[i].draw(s.view, s.smoke, top, bottom)
	}
	if s.frame.Screen.Thermal {
		showHeat(s.view, top, bottom)
	}
	s.screen.grade(s.view, top, bottom)
}
