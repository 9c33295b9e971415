package engine

// Turbine is the whine of a gas turbine and the hiss of its intake. It spools after Revs and Load, runs down when the fuel
// is cut, and with Harm it surges and grinds.
type Turbine struct {
	// WhineHz is the rate of the compressor's blades at full power, and Fan that of the slower shaft's, as a share of it.
	WhineHz, Fan float32
	// Gain is 1 where it is the chief sound.
	Gain float32
}

func (t Turbine) start() layer {
	const spoolSec = 0.7
	var compressor, fan tone
	var intake rush
	var surge wander
	var spool float32
	return func(out *chunk, m *moment) {
		m.glide(&spool, m.revs*m.lit()*(0.84+0.16*m.load+0.05*m.boost), spoolSec)
		hz, gain := t.WhineHz*spool*(1+(0.003+0.04*m.harm)*surge.next(m, 2.5)), t.Gain*min(2*spool, 1)
		compressor.add(out, m, hz, 0.045*gain)
		fan.add(out, m, hz*t.Fan, 0.05*gain)
		intake.add(out, m, rushing{
			hz: 0.8 * hz, q: 1.6, gain: gain * (0.03 + 0.025*m.load), flutter: 0.15 + 0.6*m.harm, flutterHz: 23,
			grit: 14 * m.harm, grainsHz: 90 * m.harm,
		})
	}
}

// Jet is the roar of a hot stream that mixes with the air. It rises with Load. Boost lights the afterburner, which rumbles
// and crackles.
type Jet struct {
	// RoarHz is the peak at full power, which by Strouhal's rule is a fifth of the stream's speed over the nozzle's width.
	RoarHz float32
	// Dry is its gain without Boost, and Reheat what that adds. Both are 1 for a fighter.
	Dry, Reheat float32
}

func (j Jet) start() layer {
	var roar, rumble, crackle rush
	var sway wander
	return func(out *chunk, m *moment) {
		dry, reheat := j.Dry*m.lit()*m.turning()*(0.25+0.75*m.load), j.Reheat*m.boost
		hz := j.RoarHz * (0.5 + 0.5*m.load) * (1 + 0.12*sway.next(m, 0.9))
		roar.add(out, m, rushing{hz: hz, q: 0.8, gain: 0.22*dry + 0.08*reheat, flutter: 0.2 + 0.6*m.harm, flutterHz: 11})
		rumble.add(out, m, rushing{hz: j.RoarHz / 6, q: 1.3, gain: 0.1*dry + 0.22*reheat, flutter: 0.45, flutterHz: 17})
		crackle.add(out, m, rushing{hz: 3 * j.RoarHz, q: 0.6, gain: 0.06 * reheat, flutter: 0.6, flutterHz: 31, grit: 14, grainsHz: 420})
	}
}

// Rocket is a solid motor, which burns with Load. Spent, it leaves the whistle of the fins, by Speed.
type Rocket struct {
	// RoarHz is as a [Jet]'s.
	RoarHz float32
}

func (r Rocket) start() layer {
	var flame, body, fins rush
	return func(out *chunk, m *moment) {
		flame.add(out, m, rushing{hz: r.RoarHz, q: 0.9, gain: 0.17 * m.load, flutter: 0.4, flutterHz: 45, grit: 9, grainsHz: 600})
		body.add(out, m, rushing{hz: r.RoarHz / 6, q: 1.5, gain: 0.17 * m.load, flutter: 0.5, flutterHz: 27})
		fins.add(out, m, rushing{hz: r.RoarHz * (0.7 + m.speed), q: 14, gain: 0.06 * m.speed, flutter: 0.3, flutterHz: 7})
	}
}
