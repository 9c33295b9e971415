package engine

import "voxelstrike/audio/synth"

// A tone fades out as it nears highestTurn, a share of the rate, so that it never aliases.
const highestTurn, fadeTurn = 0.36, 0.1

// tone is a sine that wavers a little and has a skirt of breath, as any does that has come through moving air.
type tone struct {
	phase         synth.Phase
	gain          float32
	waver, quaver wander
}

func (t *tone) add(out *chunk, m *moment, hz, gain float32) {
	turn := m.turn(hz * (1 + 0.004*t.waver.next(m, 13) + 0.012*m.noise.Next()))
	gain *= within((highestTurn-turn)/fadeTurn, 0, 1) * (1 + 0.35*t.quaver.next(m, 9))
	now, rise := t.gain, (gain-t.gain)/chunkSamples
	if t.gain = gain; now+gain < inaudible {
		return
	}
	phase, step := t.phase, phaseOf(turn)
	for i := range out {
		phase, now = phase+step, now+rise
		out[i] += now * phase.Sine()
	}
	t.phase = phase
}
