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
		mark.Hash += log[i].edit().digest()
	}
	return mark
}

// Adopt makes the land's edits those of a log, which may be in any order. Its own stay, with their caches, up to the
// first that the log lacks.
func (l *Land) Adopt(log []Logged) {
	// unmatched counts, by digest, those of its own edits that have not been found in the log.
	unmatched := make(map[uint64]int32, len(l.log.entries))
	for i := range l.log.entries {
		unmatched[l.log.entries[i].digest()]++
	}
	var gained []edit
	for i := range log {
		if e := log[i].edit(); len(unmatched) > 0 && unmatched[e.digest()] > 0 {
			unmatched[e.digest()]--
		} else {
			gained = append(gained, e)
		}
	}
	for lacking := len(l.log.entries) + len(gained) - len(log); lacking > 0; {
		l.log.truncate(len(l.log.entries)-1, func(e edit) {
			if l.takeBack(e); unmatched[e.digest()] > 0 {
				unmatched[e.digest()]--
				lacking--
			} else {
				gained = append(gained, e)
			}
		})
	}
	for _, e := range gained {
		l.add(e)
	}
}
