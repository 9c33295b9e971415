package world

// Logged is an edit exactly as the log holds it.
type Logged struct {
	Edit
	// Tick is that of the harm.
	Tick uint32
}

func (e *edit) logged() Logged { return Logged{Edit{e.Crater, e.damage, e.fatal}, e.tick} }

func (e *Logged) edit() edit { return edit{e.Crater, e.Damage, e.Tick, e.Fatal} }

// Log returns a copy of the edits up to a mark that the land has made and not been rewound past.
func (l *Land) Log(to Mark) []Logged {
	log := make([]Logged, to.Count)
	for i := range log {
		log[i] = l.log.entries[i].logged()
	}
	return log
}

// MarkOf returns the mark of a land that has just these edits.
func MarkOf(log []Logged) Mark {
	mark := Mark{Count: uint32(len(log))}
	for i := range log {
		mark.Hash = log[i].edit().after(mark.Hash)
	}
	return mark
}

// Adopt makes the land's edits those of a log. What the two begin with alike stays, and so do its caches.
func (l *Land) Adopt(log []Logged) {
	shared := 0
	for shared < min(len(log), len(l.log.entries)) && l.log.entries[shared].edit == log[shared].edit() {
		shared++
	}
	l.log.truncate(shared, l.forget)
	for i := shared; i < len(log); i++ {
		l.add(log[i].edit())
	}
}
