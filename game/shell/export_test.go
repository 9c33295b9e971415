package shell

// HastenAutosave makes a conquest's next save due now.
func (o *Offscreen) HastenAutosave() { o.shown.savedAt -= autosaveTicks }
