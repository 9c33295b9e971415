package meter

import (
	"cmp"
	"slices"
	"time"

	"voxelstrike/game/canvas"
	"voxelstrike/measure"
	"voxelstrike/scene"
)

// The panel's measures, in the canvas's units.
const (
	bars, barWidth, graphHeight = 120, 2, 48
	padding, lineHeight         = 10, 17
	belowTop                    = 170 // clear of the HUD's corner
)

// The figures are means over readTime, so that they stand still for long enough to be read.
const (
	readTime    = time.Second / 2
	shownPasses = 8
)

var (
	caption = canvas.Style{Size: 13, Colour: canvas.Dim, Flat: true}
	figure  = canvas.Style{Size: 13, Colour: canvas.Ink, Flat: true, Bold: true, Align: canvas.Right}
)

// Panel shows the latest frames. Once it has met each pass, it allocates nothing. The zero value is empty.
type Panel struct {
	intervals      [bars]time.Duration // a ring
	next           int
	summing, shown sums
	under          Conditions
}

type sums struct {
	Frame  // its Scale is the latest
	frames int
	worst  time.Duration
	passes []scene.Timing
}

// Add takes up a frame.
func (p *Panel) Add(f Frame, passes []scene.Timing, under Conditions) {
	p.intervals[p.next], p.next, p.under = f.Interval, (p.next+1)%bars, under
	s := &p.summing
	s.Frame = Frame{s.Interval + f.Interval, s.Prepare + f.Prepare, s.Passes + f.Passes, f.Scale}
	s.frames, s.worst = s.frames+1, max(s.worst, f.Interval)
	for _, pass := range passes {
		if i := slices.IndexFunc(s.passes, func(t scene.Timing) bool { return t.Name == pass.Name }); i >= 0 {
			s.passes[i].Time += pass.Time
		} else {
			s.passes = append(s.passes, pass)
		}
	}
	if s.Interval >= readTime {
		slices.SortFunc(s.passes, func(a, b scene.Timing) int { return cmp.Compare(b.Time, a.Time) })
		p.shown, p.summing = *s, sums{passes: p.shown.passes[:0]}
	}
}

// Draw puts it at the right of the picture, with the slowest passes first.
func (p *Panel) Draw(c *canvas.Canvas) {
	const width, otherLines = bars * barWidth, 6
	s := &p.shown
	if s.frames == 0 {
		return
	}
	passes := s.passes[:min(len(s.passes), shownPasses)]
	area := canvas.Box(c.Safe.Right-padding-width, c.Safe.Top+belowTop, width, graphHeight+float32(otherLines+len(passes))*lineHeight)
	c.Panel(area.Inset(-padding), 6, canvas.Faded(canvas.Night, 0.88))
	p.graph(c, canvas.Box(area.Left, area.Top, width, graphHeight))
	y := area.Top + graphHeight + lineHeight*0.75
	line := func(indent float32, t time.Duration) {
		c.Print(area.Left+indent, y, caption)
		c.Decimal(measure.Milliseconds(t), 2).Add(" ms").Print(area.Right, y, figure)
		y += lineHeight
	}
	frames := time.Duration(s.frames)
	c.Add("Frame, ").Number(float64(s.frames) / s.Interval.Seconds()).Add(" a second")
	line(0, s.Interval/frames)
	c.Add("Slowest frame")
	line(0, s.worst)
	c.Add("Preparing")
	line(0, s.Prepare/frames)
	c.Add("All passes")
	line(0, s.Passes/frames)
	for _, pass := range passes {
		c.Add(pass.Name)
		line(padding, pass.Time/frames)
	}
	u := &p.under
	c.Number(float64(u.Width)).Add(" x ").Number(float64(u.Height)).Add(" at ").Number(100 * float64(s.Scale))
	c.Add("%, ").Add(u.Preset).Add(", ").Add(u.Power).Print(area.Left, y, caption)
	c.Fit(area.Left, y+lineHeight, width, u.Device, caption)
}

// graph has the newest frame at the right. The mean is half way up, and a frame that a player would notice is red.
func (p *Panel) graph(c *canvas.Canvas, area canvas.Rect) {
	const hitch = 1.5 // times the mean
	mean := p.shown.Interval / time.Duration(p.shown.frames)
	for i := range bars {
		times, colour := float32(p.intervals[(p.next+i)%bars])/float32(mean), canvas.Good
		if times > hitch {
			colour = canvas.Hostile
		}
		height := graphHeight * min(times/2, 1)
		c.Panel(canvas.Box(area.Left+float32(i)*barWidth, area.Bottom-height, barWidth, height), 0, colour)
	}
	c.Panel(canvas.Box(area.Left, area.Centre()[1], area.Width(), 1), 0, canvas.Faint)
}
