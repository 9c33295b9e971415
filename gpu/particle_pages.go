package gpu

import (
	"slices"

	"voxelstrike/scene"
	"voxelstrike/shaders"
)

// maxBirths is enough to fill every page in one frame.
const maxBirths = 1 << 13

// birth is the part of an emitter that goes into one page. It mirrors Birth in particle.glsl.
type birth struct {
	scene.Emitter
	slot, nth, size, seed uint32
}

// page is room for a workgroup's worth of particles of one kind.
type page struct {
	number          uint32
	kind            scene.Particle
	settled, filled uint32  // slots in use before this frame's births, and after
	untilSec        float64 // when the last of them must be dead
}

func (p page) packed(fading bool) uint32 {
	return p.number | p.settled<<16 | uint32(p.kind)<<25 | flag(fading)<<31
}

// pool hands out pages. It only counts births, which tells it the pages that can still hold anything
// alive; no particle is ever on the CPU. When there are none left, the kind that holds the most gives
// up its oldest, so a flood of one kind evicts only itself.
type pool struct {
	pages  []page // in use, the oldest first
	free   []uint32
	held   [scene.Particles]int
	nowSec float64
	seed   uint32

	leases         [shaders.MaxPages]uint32 // how many times each page has been released
	broods, doomed []brood                  // the oldest first
	fading         [shaders.MaxPages]bool

	// For the GPU, in this frame.
	listed []uint32
	births []birth
	fades  []fade
	puffs  int // at most
}

func newPool() pool {
	p := pool{pages: make([]page, 0, shaders.MaxPages), listed: make([]uint32, 0, shaders.MaxPages), births: make([]birth, 0, maxBirths)}
	p.broods, p.doomed, p.fades = make([]brood, 0, maxBroods), make([]brood, 0, shaders.MaxFades), make([]fade, 0, shaders.MaxFades)
	for number := range uint32(shaders.MaxPages) {
		p.free = append(p.free, shaders.MaxPages-1-number)
	}
	return p
}

// step plans a frame, with a limit on the pages in use.
func (p *pool) step(stepSec float32, emitters []scene.Emitter, revoked []scene.Cause, limit int) {
	p.nowSec += float64(stepSec)
	p.pages = slices.DeleteFunc(p.pages, func(old page) bool {
		if old.untilSec < p.nowSec {
			p.release(old)
		}
		return old.untilSec < p.nowSec
	})
	p.listed, p.births, p.puffs = p.listed[:0], p.births[:0], 0
	p.revoke(revoked)
	for i := range emitters {
		if e := &emitters[i]; e.Kind < scene.Particles && e.AgeSec < scene.ParticleKinds()[e.Kind].LifeSec {
			p.bear(e, limit)
		}
	}
	p.listFades()
	for i := range p.pages {
		page := &p.pages[i]
		if page.settled > 0 {
			p.listed = append(p.listed, page.packed(p.fading[page.number]))
		}
		if page.settled = page.filled; scene.ParticleKinds()[page.kind].Form >= scene.Puff {
			p.puffs += int(page.filled)
		}
	}
}

func (p *pool) release(old page) {
	p.free = append(p.free, old.number)
	p.held[old.kind]--
	p.leases[old.number]++
}

// bear shares an emitter's particles among pages, but no more than would fill them all.
func (p *pool) bear(e *scene.Emitter, limit int) {
	p.seed++
	for nth := uint32(0); nth < min(e.Count, uint32(limit)*shaders.PageParticles) && len(p.births) < maxBirths; {
		page := p.open(e.Kind, limit)
		size := min(e.Count-nth, shaders.PageParticles-page.filled)
		p.births = append(p.births, birth{Emitter: *e, slot: page.number*shaders.PageParticles + page.filled, nth: nth, size: size, seed: p.seed})
		if e.Cause != 0 {
			p.remember(&p.births[len(p.births)-1])
		}
		page.filled, page.untilSec, nth = page.filled+size, p.nowSec+float64(scene.ParticleKinds()[e.Kind].LifeSec), nth+size
	}
}

// open gives a page of a kind that has room.
func (p *pool) open(kind scene.Particle, limit int) *page {
	if p.held[kind] > 0 {
		newest := len(p.pages) - 1
		for p.pages[newest].kind != kind {
			newest--
		}
		if p.pages[newest].filled < shaders.PageParticles {
			return &p.pages[newest]
		}
	}
	if len(p.pages) >= limit {
		p.evict()
	}
	last := len(p.free) - 1
	p.pages, p.free = append(p.pages, page{number: p.free[last], kind: kind}), p.free[:last]
	p.held[kind]++
	return &p.pages[len(p.pages)-1]
}

// evict frees the oldest page of the kind that holds the most, and cancels any births into it.
func (p *pool) evict() {
	greediest := scene.Particle(slices.Index(p.held[:], slices.Max(p.held[:])))
	oldest := slices.IndexFunc(p.pages, func(old page) bool { return old.kind == greediest })
	old := p.pages[oldest]
	if old.filled > old.settled {
		p.births = slices.DeleteFunc(p.births, func(b birth) bool { return b.slot/shaders.PageParticles == old.number })
	}
	p.release(old)
	p.pages = slices.Delete(p.pages, oldest, oldest+1)
}
