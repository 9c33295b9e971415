package voxelspace

import (
	"math"
	"slices"

	"voxelstrike/scene"
	"voxelstrike/world"
)

// The spacing of the smoke's samples, in pixels.
const finestStep, coarsestStep = 2, 8

// sampleRows is how many rows of samples a job blends.
const sampleRows = 8

// extent is the part of a row from left up to right.
type extent struct{ left, right int }

// ranked is a puff's place in the order of blending.
type ranked struct {
	*puff
	top, bottom int32 // rows of samples
}

// smoke blends a frame's puffs at samples some pixels apart. The more of the scene they cover, the farther apart
// those are, which bounds its work.
type smoke struct {
	view  *view
	wells []scene.Well

	step          int
	stepPx        float32
	perStep       int // with 16 bits of fraction, rounded up
	columns, rows int // none, if there are no puffs
	keys          []uint64
	order         []ranked
	wisps         []wisp
	extents       []extent   // of the wisps in each row that are not empty
	scratch       [][]sample // a row for each worker
	job           job
}

func newSmoke(v *view, workers, room int) *smoke {
	s := &smoke{view: v, step: finestStep, scratch: make([][]sample, workers), keys: make([]uint64, 0, room), order: make([]ranked, 0, room)}
	s.job = s.blendRows
	return s
}

// blend works out the wisps.
func (s *smoke) blend(w *workers, sheaves []sheaf, sun vec, detail float32) {
	s.keys, s.order, s.rows = s.keys[:0], s.order[:0], 0
	var coverPx float32
	for i := range sheaves {
		coverPx += sheaves[i].puffPx
		for nth := range sheaves[i].puffs {
			s.keys = append(s.keys, uint64(math.Float32bits(max(sheaves[i].puffs[nth].aheadM, 0)))<<32|uint64(i<<16|nth))
		}
	}
	if len(s.keys) == 0 {
		return
	}
	s.space(coverPx, detail)
	slices.Sort(s.keys)
	for _, key := range s.keys {
		p := &sheaves[uint16(key>>16)].puffs[uint16(key)]
		reachPx := p.fit(s.stepPx, s.view.seen(sun))
		s.order = append(s.order, ranked{p, int32(within((p.y-0.5-reachPx)/s.stepPx+1, s.rows)), int32(within((p.y-0.5+reachPx)/s.stepPx+1, s.rows))})
	}
	w.run(partsOf(s.rows, sampleRows), s.job)
}

// space chooses the step. It takes a finer one only with work to spare, so that it does not flicker between two.
func (s *smoke) space(coverPx, detail float32) {
	const fewestBlends, mostBlends, spare = 100_000, 280_000, 0.75
	v := s.view
	wanted := sqrt((coverPx + 2*min(coverPx, float32(v.width*v.height))) / mix(fewestBlends, mostBlends, detail))
	if wanted > float32(s.step) || wanted < spare*float32(s.step-1) {
		s.step = int(clamp(wanted+1, finestStep, coarsestStep))
	}
	s.stepPx, s.perStep = float32(s.step), partsOf(1<<16, s.step)
	s.columns, s.rows = v.width/s.step+3, v.height/s.step+3
	columns, rows := v.width/finestStep+3, v.height/finestStep+3
	s.wisps, s.extents = world.Resized(s.wisps, columns*rows), world.Resized(s.extents, rows)
	for i := range s.scratch {
		s.scratch[i] = world.Resized(s.scratch[i], columns*sampleRows)
	}
}

func (s *smoke) blendRows(worker, part int) {
	top, bottom := part*sampleRows, min((part+1)*sampleRows, s.rows)
	var touched, open [sampleRows]extent
	row := func(y int) []sample { return s.scratch[worker][(y-top)*s.columns:][:s.columns] }
	for _, p := range s.order {
		for y := max(top, int(p.top)); y < min(bottom, int(p.bottom)); y++ {
			samples, t, o := row(y), &touched[y-top], &open[y-top]
			if *t == (extent{}) {
				s.begin(samples, y)
				*t, *o = extent{s.columns, 0}, extent{0, s.columns}
			}
			for o.left < o.right && samples[o.left].open <= 0 {
				o.left++
			}
			if o.left < o.right {
				left, right := p.blendRow(s, samples, float32(y*s.step)+0.5)
				*t = extent{min(t.left, left), max(t.right, right)}
			}
		}
	}
	for y := top; y < bottom; y++ {
		s.finish(row(y), y, touched[y-top])
	}
}

func (s *smoke) begin(row []sample, y int) {
	v := s.view
	nearness := v.nearnessRow(min(y*s.step, v.height-1))
	for i := range row {
		row[i] = sample{open: 1, solidM: 1 / (nearness[min(i*s.step, v.width-1)] + 1e-9)}
	}
}

// finish tones each sample over the pixel that is behind it, so that smoke and fire blend as light does, though the scene
// holds only what is shown.
func (s *smoke) finish(row []sample, y int, touched extent) {
	v, wisps := s.view, s.wisps[y*s.columns:][:s.columns]
	behind, nearness := v.row(min(y*s.step, v.height-1)), v.nearnessRow(min(y*s.step, v.height-1))
	for i := range wisps {
		wisps[i] = wisp{solid: nearness[min(i*s.step, v.width-1)]}
	}
	if s.extents[y] = touched; touched.left >= touched.right {
		s.extents[y] = extent{s.columns, 0}
	}
	for i := touched.left; i < touched.right; i++ {
		at, w := &row[i], &wisps[i]
		if at.frontM == 0 {
			continue
		}
		under, alpha := behind[min(i*s.step, v.width-1)], clamp(1-at.open, 0, 1)
		hidden := uint64(alpha*255 + 0.5)
		const borrow = 0x0100_0100_0100_0100
		ink := spread(under.under(at.light, alpha)) + borrow - dimmed(under, hidden)
		ink &= ink & borrow >> 8 * 0xFF // a channel that would be negative is 0
		w.ink, w.front, w.mean = ink&^(0xFF<<48)|hidden<<48, 1/at.frontM, alpha/(at.sumM+1e-9)
	}
}

// dimmed is what an alpha out of 255 leaves of a pixel, spread.
func dimmed(p pixel, alpha uint64) uint64 {
	return spread(p) * (whole - alpha - alpha>>7) >> 8 & evenBytes
}

// clearTo is the share of a point's light that gets through the smoke to its pixel.
func (s *smoke) clearTo(x, y int, nearness float32) float32 {
	if s.rows == 0 {
		return 1
	}
	w := &s.wisps[(y+s.step/2)*s.perStep>>16*s.columns+(x+s.step/2)*s.perStep>>16]
	if w.mean <= nearness {
		return 1
	}
	return 1 - float32(w.alpha())/255*clamp(25*(w.mean/nearness-1), 0, 1)
}
