package engine

import "voxelstrike/audio"

// ground is how a surface sounds under a vehicle.
type ground struct {
	// hz and gain are those of the noise of rolling on it, and grit the size of what is crushed.
	hz, gain, grit float32
	// hard is from 0 for what muffles a tread to 1 for what makes it ring.
	hard float32
}

var grounds = [...]ground{
	audio.Air:   {hz: 500},
	audio.Grass: {hz: 330, gain: 0.7, grit: 4, hard: 0.3},
	audio.Sand:  {hz: 2800, gain: 0.6, grit: 2, hard: 0.12},
	audio.Rock:  {hz: 1400, gain: 0.7, grit: 18, hard: 0.8},
	audio.Road:  {hz: 850, gain: 0.7, hard: 1},
	audio.Snow:  {hz: 620, gain: 0.35, grit: 24, hard: 0.04},
	audio.Water: {hz: 1700, gain: 1.4, grit: 7},
}

// cross glides onto a surface. One that is unknown is air.
func (m *moment) cross(surface audio.Surface) {
	const lagSec = 0.08
	if int(surface) >= len(grounds) {
		surface = audio.Air
	}
	now, goal := &m.ground, &grounds[surface]
	m.glide(&now.hz, goal.hz, lagSec)
	m.glide(&now.gain, goal.gain, lagSec)
	m.glide(&now.grit, goal.grit, lagSec)
	m.glide(&now.hard, goal.hard, lagSec)
}

// rolling is the noise of the surface itself.
func (m *moment) rolling(gain float32) rushing {
	g := &m.ground
	return rushing{
		hz: g.hz * (0.7 + 0.4*m.speed), q: 1.1, gain: gain * g.gain * m.speed, flutter: 0.5 - 0.4*g.hard, flutterHz: 4 + 14*m.speed,
		grit: g.grit, grainsHz: g.grit * (4 + 14*m.speed),
	}
}

// Tyres roar and crunch by Speed and Surface, and their tread sings on a hard one.
type Tyres struct {
	// TreadHz is the rate at which its blocks meet the road at full speed.
	TreadHz float32
}

func (t Tyres) start() layer {
	var surface, tread rush
	return func(out *chunk, m *moment) {
		surface.add(out, m, m.rolling(0.11))
		tread.add(out, m, rushing{hz: t.TreadHz * m.speed, q: 25, gain: 0.09 * m.speed * m.ground.hard * m.ground.hard})
	}
}

// Tracks clank as each link strikes the sprocket and the ground, by Speed and Surface, and their dry pins squeal.
type Tracks struct {
	// LinksHz is the rate of the links at full speed, and RingHz the note of one.
	LinksHz, RingHz float32
}

func (t Tracks) start() layer {
	var links beat
	var surface rush
	var pins tone
	var slack, bind wander
	accents := uneven(11, 0.45)
	return func(out *chunk, m *moment) {
		force, hard, binding := sqrt(m.speed), m.ground.hard, bind.next(m, 3.3)
		links.add(out, m, &beating{
			hz:   t.LinksHz * m.speed * (1 + 0.06*slack.next(m, 5)),
			gain: 0.12 * force * hard, widthSec: 0.0012, accents: accents, rough: 0.5,
			puff: force * (0.12 + 0.3*hard), puffHz: t.RingHz * (0.7 + 0.3*hard), puffQ: 2 + 5*hard, puffSec: 0.002,
		})
		surface.add(out, m, m.rolling(0.07))
		pins.add(out, m, t.RingHz*(2.1+0.2*binding), 0.03*force*max(binding-0.35, 0))
	}
}
