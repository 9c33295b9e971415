package gpu

import (
	"slices"

	"voxelstrike/scene"
	"voxelstrike/shaders"
)

const (
	// broodSec is how long after its birth a particle can be taken back.
	broodSec = 3
	// maxBroods bounds the births that are remembered. Past it, the older half are forgotten.
	maxBroods = 1 << 15
)

// brood is a birth that has a cause. Remembering its slots here spares each particle from carrying that.
type brood struct {
	cause      scene.Cause
	slot, size uint32
	lease      uint32  // of its page
	sinceSec   float64 // when it was born, or began to fade
}

// fade is a run of slots on its way out. It mirrors Fade in particles.comp.
type fade struct {
	slot, size uint32
	left       float32 // from 1 to 0, when they die
}

// holds reports whether a brood's page is still the one that it was born into.
func (p *pool) holds(b *brood) bool { return p.leases[b.slot/shaders.PageParticles] == b.lease }

func (p *pool) remember(b *birth) {
	if len(p.broods) == maxBroods {
		p.broods = slices.Delete(p.broods, 0, maxBroods/2)
	}
	p.broods = append(p.broods, brood{b.Cause, b.slot, b.size, p.leases[b.slot/shaders.PageParticles], p.nowSec})
}

// revoke dooms the broods of some causes. Any for which there is no room live out their lives.
func (p *pool) revoke(causes []scene.Cause) {
	if len(p.broods) > 0 && p.broods[0].sinceSec < p.nowSec-2*broodSec {
		p.broods = slices.DeleteFunc(p.broods, func(b brood) bool { return b.sinceSec < p.nowSec-broodSec })
	}
	if len(causes) == 0 {
		return
	}
	p.broods = slices.DeleteFunc(p.broods, func(b brood) bool {
		revoked := slices.Contains(causes, b.cause)
		if b.sinceSec = p.nowSec; revoked && p.holds(&b) && len(p.doomed) < shaders.MaxFades {
			p.doomed = append(p.doomed, b)
		}
		return revoked
	})
}

// listFades lists each doomed brood until it has been listed with nothing left.
func (p *pool) listFades() {
	p.fades = p.fades[:0]
	clear(p.fading[:])
	p.doomed = slices.DeleteFunc(p.doomed, func(b brood) bool {
		if !p.holds(&b) {
			return true
		}
		left := max(1-float32(p.nowSec-b.sinceSec)/scene.FadeSec, 0)
		p.fades, p.fading[b.slot/shaders.PageParticles] = append(p.fades, fade{b.slot, b.size, left}), true
		return left == 0
	})
}
