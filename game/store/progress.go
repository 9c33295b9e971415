package store

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"voxelstrike/sim"
)

var progressFormat = Format{Name: "progress.toml", Version: 1, MostBytes: 256 << 10}

const blankProgress = `# VoxelStrike progress: the best score in each game, by its kind and difficulty.
# A mission or a lesson that has a score is done.
version = 1
`

// Kind is a kind of game that is scored.
type Kind string

// The kinds, as the file names them.
const (
	Mission       Kind = "mission"
	Lesson        Kind = "lesson"
	InstantAction Kind = "instant_action"
)

// DifficultyNames is what files call the difficulties, from [sim.Easy].
var DifficultyNames = [...]string{"easy", "normal", "hard"}

// slot is a place for a score. Its key is a mission's or a lesson's own, and whatever instant action is ranked by.
type slot struct {
	kind            Kind
	difficulty, key string
}

func slotFor(kind Kind, key string, difficulty sim.Difficulty) slot {
	return slot{kind, DifficultyNames[difficulty-sim.Easy], strings.ToLower(key)}
}

func slotOf(e Entry) slot {
	kind, difficulty, _ := strings.Cut(strings.ToLower(e.Table), ".")
	return slot{Kind(kind), difficulty, strings.ToLower(e.Key)}
}

func (s slot) table() string { return string(s.kind) + "." + s.difficulty }

func (s slot) known() bool {
	return slices.Contains([]Kind{Mission, Lesson, InstantAction}, s.kind) && slices.Contains(DifficultyNames[:], s.difficulty)
}

func scoreOf(e Entry) (int32, bool) {
	number, ok := e.Number()
	if !ok || math.Abs(number) > math.MaxInt32 {
		return 0, false
	}
	return int32(number), true
}

// Progress is what the player has done. Scores only rise, so two copies of the game merge theirs by taking the greater.
// It is safe on any goroutine, and reading it neither allocates nor waits for the disk.
type Progress struct {
	file  File
	mutex sync.Mutex
	best  map[slot]int32
	// behind says that the last save failed.
	behind atomic.Bool
}

// OpenProgress always gives a Progress, with all that could be read.
func OpenProgress(folder Folder) (p *Progress, faults []error) {
	p = &Progress{file: folder.File(progressFormat), best: map[slot]int32{}}
	return p, p.file.ReadSheet(func(e Entry) error {
		if !slotOf(e).known() {
			return nil
		}
		score, ok := scoreOf(e)
		if !ok {
			return errors.New("a score is a whole number")
		}
		p.raise(slotOf(e), score)
		return nil
	})
}

// Best is the best score in a game at a difficulty, if there is one.
func (p *Progress) Best(kind Kind, key string, difficulty sim.Difficulty) (score int32, found bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	score, found = p.best[slotFor(kind, key, difficulty)]
	return score, found
}

// Done reports whether a game has a score at any difficulty.
func (p *Progress) Done(kind Kind, key string) bool {
	for difficulty := sim.Easy; difficulty <= sim.Hard; difficulty++ {
		if _, found := p.Best(kind, key, difficulty); found {
			return true
		}
	}
	return false
}

// Record notes a mission or a lesson won, or the end of an instant action, and saves. It reports whether the score is
// the best yet. A score that cannot be saved still counts until the game ends, and is saved with the next.
func (p *Progress) Record(kind Kind, key string, difficulty sim.Difficulty, score int32) (best bool, err error) {
	best = p.raise(slotFor(kind, key, difficulty), score)
	return best, p.save()
}

// Flush tries again to save any score that could not be.
func (p *Progress) Flush() error {
	if !p.behind.Load() {
		return nil
	}
	return p.save()
}

func (p *Progress) save() error {
	err := p.file.EditSheet(blankProgress, p.merge)
	p.behind.Store(err != nil)
	return err
}

func (p *Progress) raise(s slot, score int32) bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if was, found := p.best[s]; found && was >= score {
		return false
	}
	p.best[s] = score
	return true
}

// merge leaves both the sheet and p with the greater of each score.
func (p *Progress) merge(sheet *Sheet) {
	p.mutex.Lock()
	unsaved := maps.Clone(p.best)
	p.mutex.Unlock()
	for _, e := range sheet.Entries {
		if score, ok := scoreOf(e); ok && slotOf(e).known() {
			if p.raise(slotOf(e), score); score >= unsaved[slotOf(e)] {
				delete(unsaved, slotOf(e))
			}
		}
	}
	byName := func(a, b slot) int { return cmp.Or(cmp.Compare(a.table(), b.table()), cmp.Compare(a.key, b.key)) }
	for _, s := range slices.SortedFunc(maps.Keys(unsaved), byName) {
		if i := slices.IndexFunc(sheet.Entries, func(e Entry) bool { return slotOf(e) == s }); i >= 0 {
			_, sound := scoreOf(sheet.Entries[i])
			sheet.Replace(sheet.Entries[i], strconv.Itoa(int(unsaved[s])), !sound)
		} else {
			sheet.Add(s.table(), fmt.Sprintf("%s = %d", Quoted(s.key), unsaved[s]))
		}
	}
}
