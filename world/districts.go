package world

import (
	"cmp"
	"slices"
	"sync/atomic"

	"voxelstrike/fixed"
	"voxelstrike/world/structure"
)

// A renderer holds the solids of the structures round the camera in pages, and is handed a page
// whenever what it should hold changes.
const (
	Pages      = 1024
	PageSolids = 128
	// StructureReachM is how far from the camera every structure is in a page.
	StructureReachM = (districtRings - 1) * districtM

	// PagesAtOnce is the most that one CollectPages hands over.
	PagesAtOnce = 6

	districtM      = 2048
	districtRings  = 7 // round the camera's own
	districtsASide = 2*districtRings + 1
	pageStructures = 48
)

// page holds some of one district's structures.
type page struct {
	district Rect // in metres; empty if the page is free
	built    []structure.Structure
	now      []structure.Structure // as the edits have left them
	changed  bool                  // since the renderer was handed it
	stale    bool                  // now is to be worked out again before then
}

// districts keeps the pages filled. A builder surveys the missing districts, nearest first; paging them
// and applying the edits is left to the owner's goroutine, a little in each frame.
type districts struct {
	pages   []page
	free    []int
	changed []int
	wanted  Rect // in metres

	state    atomic.Int32
	missing  []Rect
	surveyed []structure.Structure // district by district
	paged    int                   // of those
}

func newDistricts() *districts {
	d := &districts{
		pages: make([]page, Pages), free: make([]int, Pages), changed: make([]int, 0, Pages),
		missing:  make([]Rect, 0, districtsASide*districtsASide),
		surveyed: make([]structure.Structure, 0, 1<<14),
	}
	room := make([][2][pageStructures]structure.Structure, Pages)
	for i := range d.pages {
		d.pages[i].built, d.pages[i].now, d.free[i] = room[i][0][:0], room[i][1][:0], Pages-1-i
	}
	return d
}

func districtOf(x, z fixed.Num) Rect {
	return Square(FloorDiv(x.Floor(), districtM), FloorDiv(z.Floor(), districtM), districtM)
}

// plan frees the districts that the camera has left behind, and reports whether any are missing.
func (d *districts) plan(x, z fixed.Num) bool {
	own := districtOf(x, z)
	wanted := own.Grow(districtRings * districtM)
	if wanted == d.wanted {
		return false
	}
	for i := range d.pages {
		if p := &d.pages[i]; !p.district.Empty() && !p.district.Overlaps(wanted) {
			p.district, p.built, p.now = Rect{}, p.built[:0], p.now[:0]
			d.free = append(d.free, i)
			d.change(i)
		}
	}
	d.missing = d.missing[:0]
	for column, row := range wanted.Squares(districtM).Points {
		if district := Square(column, row, districtM); !district.Overlaps(d.wanted) {
			d.missing = append(d.missing, district)
		}
	}
	slices.SortFunc(d.missing, func(a, b Rect) int { return cmp.Compare(a.Union(own).Area(), b.Union(own).Area()) })
	d.wanted = wanted
	return true
}

// survey is the builder's part.
func (d *districts) survey(surveyor Surveyor) {
	d.surveyed, d.paged = d.surveyed[:0], 0
	for _, district := range d.missing {
		d.surveyed = surveyor.Structures(d.surveyed, district)
	}
}

// pageOut fills a few pages with what was surveyed, and reports whether that is all of it. With no
// page free, the rest is left out.
func (d *districts) pageOut(log *editLog) (done bool) {
	for len(d.changed) < PagesAtOnce && d.paged < len(d.surveyed) && len(d.free) > 0 {
		index := d.free[len(d.free)-1]
		d.free = d.free[:len(d.free)-1]
		p, first := &d.pages[index], d.surveyed[d.paged].At
		p.district = districtOf(first.X, first.Z)
		for solids := 0; d.paged < len(d.surveyed) && len(p.built) < pageStructures; d.paged++ {
			s := &d.surveyed[d.paged]
			if solids += s.SolidCount(); solids > PageSolids || districtOf(s.At.X, s.At.Z) != p.district {
				break
			}
			p.built, p.now = append(p.built, *s), append(p.now, log.settled(*s))
		}
		d.change(index)
	}
	return d.paged == len(d.surveyed) || len(d.free) == 0
}

func (d *districts) change(index int) {
	if p := &d.pages[index]; !p.changed {
		p.changed, d.changed = true, append(d.changed, index)
	}
}

// touch settles the structures under an edit that has come or gone.
func (d *districts) touch(e edit, log *editLog) {
	marked := e.footprint(fixed.One)
	for index := range d.pages {
		p := &d.pages[index]
		if !p.district.Overlaps(marked) {
			continue
		}
		for i := range p.built {
			if at := p.built[i].At; marked.Holds(at.X.Floor(), at.Z.Floor()) {
				if now := log.settled(p.built[i]); now != p.now[i] {
					p.now[i] = now
					d.change(index)
				}
			}
		}
	}
}

// renew has every page settled and handed over again.
func (d *districts) renew() {
	for index := range d.pages {
		if p := &d.pages[index]; !p.district.Empty() {
			p.stale = true
			d.change(index)
		}
	}
}

// CollectPages hands over a few of the pages that have changed. The solids of a page's structures
// number at most PageSolids, and replace all that it held.
func (w *Windows) CollectPages(take func(page int, structures []structure.Structure)) {
	d := w.districts
	if d.state.Load() == built && d.pageOut(&w.log) {
		d.state.Store(idle)
	}
	if d.state.Load() == idle && !w.layout.Bare && d.plan(w.x, w.z) {
		d.state.Store(queued)
		w.work <- struct{}{}
	}
	count := min(len(d.changed), PagesAtOnce)
	for _, index := range d.changed[:count] {
		p := &d.pages[index]
		for i := 0; p.stale && i < len(p.built); i++ {
			p.now[i] = w.log.settled(p.built[i])
		}
		p.changed, p.stale = false, false
		take(index, p.now)
	}
	d.changed = slices.Delete(d.changed, 0, count)
}

// Near appends the structures of a kind that the pages hold within a distance of the camera, east or
// west and north or south.
func (w *Windows) Near(dst []structure.Structure, kind structure.Kind, distanceM int) []structure.Structure {
	area := pointAt(w.x, w.z).Grow(distanceM)
	for index := range w.districts.pages {
		if p := &w.districts.pages[index]; p.district.Overlaps(area) {
			for i := range p.now {
				if s := &p.now[i]; s.Kind == kind && area.Holds(s.At.X.Floor(), s.At.Z.Floor()) {
					dst = append(dst, *s)
				}
			}
		}
	}
	return dst
}
