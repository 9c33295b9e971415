package shell

// HastenAutosave makes a conquest's next save due now.
func (o *Offscreen) HastenAutosave() { o.shown.savedAt -= autosaveTicks }

// Stall steps while the disk and the making of games get nowhere, and calls before ahead of each step.
func (o *Offscreen) Stall(steps int, before func()) {
	over := make(chan struct{})
	defer close(over)
	for _, e := range []*errands{&o.making, &o.disk} {
		e.wait()
		e.start(func() func() { <-over; return nil })
	}
	for range steps {
		before()
		o.tick()
		o.overlay(o.Size.X, o.Size.Y)
	}
}
