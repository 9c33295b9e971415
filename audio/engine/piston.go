package engine

// Firing orders, as the bank of each cylinder in turn. The left is the nearer and louder, so an uneven order burbles.
const (
	InlineFour = "LLLL"
	InlineSix  = "LLLLLL"
	VeeEight   = "LRLLRLRR"
	VeeTen     = "LRLRRLRLLR"
	VeeTwelve  = "LRLRLRLRLRLR"
)

// Piston is a four-stroke engine. It barks with Load, and with Harm it misfires and knocks.
type Piston struct {
	FiringOrder string
	// RPM is the crank's speed at full revs.
	RPM float32
	// PipeHz is the lowest resonance of the exhaust, which also rings at the odd multiples.
	PipeHz float32
	// Knock is the clatter of the block: 1 for a bare diesel, and less for petrol or from under a deck.
	Knock float32
	// TurboHz is the whistle of its turbocharger at full load, if it has one.
	TurboHz float32
	// Gears is how many it changes through as Speed rises, if any.
	Gears int
}

func (p Piston) start() layer {
	var cylinders beat
	var exhaust pipe
	var turbo tone
	var hunt wander
	var pressure float32
	box, accents := gearbox{gears: float32(p.Gears)}, p.accents()
	firingHz := p.RPM / 60 * float32(len(accents)) / 2
	return func(out *chunk, m *moment) {
		revs, load := box.turn(m)
		force := m.turning() * (0.5 + 0.4*load + 0.15*m.boost)
		exhaust.in = chunk{}
		cylinders.add(&exhaust.in, m, &beating{
			hz:   firingHz * revs * (1 + (0.012+0.04*m.harm)*hunt.next(m, 3)),
			gain: force * (0.55 + 0.15*load), widthSec: 0.14 / p.PipeHz, crack: 0.3 * force,
			accents: accents, rough: 0.2, misses: 0.3 * m.harm,
			puff: m.turning() * (0.2*p.Knock + 0.15*m.harm), puffHz: 500 + 14*p.PipeHz, puffQ: 1.4, puffSec: 0.0015,
		})
		exhaust.add(out, m, p.PipeHz*(0.92+0.12*load)) // sound is faster in hotter gas
		if p.TurboHz > 0 {
			m.glide(&pressure, revs*load+0.2*m.boost, 0.6)
			turbo.add(out, m, p.TurboHz*(0.35+0.65*pressure), 0.012*pressure)
		}
	}
}

func (p Piston) accents() []float32 {
	const farBank = 0.55
	accents := uneven(len(p.FiringOrder), 0.25)
	for i, bank := range []byte(p.FiringOrder) {
		if bank == 'R' {
			accents[i] *= farBank
		}
	}
	return accents
}

// gearbox drops an engine's revs at each change up, and lifts its load while the clutch is out.
type gearbox struct{ gears, gear, ratio, clutch float32 }

func (g *gearbox) turn(m *moment) (revs, load float32) {
	// It holds a gear for some way below the speed at which it took it, so that it never hunts between two.
	const hold, drop, changeSec = 0.25, 0.3, 0.14
	if g.gears == 0 {
		return m.revs, m.load
	}
	through := m.speed*g.gears - g.gear
	if through > 1 || through < -hold {
		g.gear, g.clutch = min(float32(int(m.speed*g.gears)), g.gears-1), 1
		through = m.speed*g.gears - g.gear
	}
	m.glide(&g.ratio, 1-drop*(1-through)*min(g.gear, 1), changeSec)
	return m.revs * g.ratio, m.load * (1 - m.glide(&g.clutch, 0, 2*changeSec))
}

// pipeSamples is a power of two that holds the echo of the deepest pipe.
const pipeSamples = 1024

// pipe is a waveguide with one end open, where each wave turns over, is dulled and goes back.
type pipe struct {
	in    chunk
	wave  [pipeSamples]float32
	at    uint
	delay float32
}

// add sounds in through the pipe.
func (p *pipe) add(out *chunk, m *moment, hz float32) {
	const echo = 0.5
	goal := within(0.5/m.turn(hz), 2, pipeSamples-3)
	if !m.begun {
		p.delay = goal
	}
	at, delay, stretch := p.at, p.delay, within((goal-p.delay)/chunkSamples, -0.5, 0.5)
	for i, x := range &p.in {
		at, delay = at+1, delay+stretch
		whole := int(delay)
		back, part := at-uint(whole), delay-float32(whole)
		a, b, c := p.wave[back%pipeSamples], p.wave[(back-1)%pipeSamples], p.wave[(back-2)%pipeSamples]
		x -= echo / 2 * (a + b + (c-a)*part)
		p.wave[at%pipeSamples] = x
		out[i] += x
	}
	p.at, p.delay = at, within(delay, 2, pipeSamples-3)
}
