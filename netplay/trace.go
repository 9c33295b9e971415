package netplay

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"sync/atomic"

	"voxelstrike/sim"
)

// A trace is games as their inputs: a heading, and then for each game its setup and a stretch for each second, all in
// encoding/gob. It is a diagnostic, which only a build with the same rules can replay.
type heading struct{ Rules uint64 }

type stretch struct {
	// Setup, in place of all else, begins a game. It is whatever the recorder needs to make the same one again.
	Setup    []byte
	Controls []sim.Control
	Hash     uint64 // of the state after them
}

// Recorder writes a trace of one player's games. It writes once a second, so a crash loses no more than that. A trace that
// ends with any of its writes is whole.
type Recorder struct {
	to      io.Writer
	encoder *gob.Encoder
	encoded bytes.Buffer // and not yet written
	pending stretch
	failure atomic.Pointer[error]
}

// NewRecorder writes nothing until a game begins.
func NewRecorder(to io.Writer) *Recorder {
	r := &Recorder{to: to}
	r.encoder = gob.NewEncoder(&r.encoded)
	r.note(r.encoder.Encode(heading{Rules()}))
	return r
}

// Begin begins a game, once any before it is finished. The setup must not be empty.
func (r *Recorder) Begin(setup []byte) { r.write(stretch{Setup: setup}) }

// Add takes a tick's control, and the state that it led to.
func (r *Recorder) Add(control sim.Control, after *sim.State) {
	if r.pending.Controls = append(r.pending.Controls, control); len(r.pending.Controls) == sim.TicksPerSecond {
		r.flush(after)
	}
}

// Finish writes a game's last ticks, and gives [Recorder.Err].
func (r *Recorder) Finish(last *sim.State) error {
	r.flush(last)
	return r.Err()
}

func (r *Recorder) flush(after *sim.State) {
	r.pending.Hash = after.Hash()
	r.write(r.pending)
	r.pending.Controls = r.pending.Controls[:0]
}

// Err is why the recording has stopped, if it has. Any goroutine may ask, and a nil Recorder has none.
func (r *Recorder) Err() error {
	if r == nil || r.failure.Load() == nil {
		return nil
	}
	return *r.failure.Load()
}

func (r *Recorder) write(next stretch) {
	if r.Err() != nil {
		return
	}
	err := r.encoder.Encode(next)
	if err == nil {
		_, err = r.encoded.WriteTo(r.to)
	}
	r.note(err)
}

func (r *Recorder) note(err error) {
	if err != nil {
		r.failure.Store(new(fmt.Errorf("cannot write the trace: %w", err)))
	}
}

// Trace is a recording that is being read.
type Trace struct {
	// Setup is that of the game that Replay will play next, or nil if there is none.
	Setup []byte
	from  *gob.Decoder
	// allowed is what one message may yet take of the file. Left alone, gob believes a length of gigabytes.
	allowed io.LimitedReader
}

// decoder is good for one message.
func (t *Trace) decoder() *gob.Decoder {
	const mostBytes = 32 << 20 // which holds the largest saved conquest
	t.allowed.N = mostBytes
	return t.from
}

// OpenTrace reads a trace's heading, and refuses one that other rules made.
func OpenTrace(from io.Reader) (*Trace, error) {
	var h heading
	t := &Trace{allowed: io.LimitedReader{R: from}}
	t.from = gob.NewDecoder(&t.allowed)
	if err := t.decoder().Decode(&h); err != nil {
		return nil, errors.New("it is not a trace; record one with 'play --trace FILE'")
	}
	if h.Rules != Rules() {
		return nil, fmt.Errorf("it was recorded under the rules %016x, and this build has %016x; replay it with the build that made it", h.Rules, Rules())
	}
	if _, _, err := t.read(); err != nil || t.Setup == nil {
		return nil, errors.New("no game was begun in it")
	}
	return t, nil
}

// Skip passes over one game, unplayed and unchecked.
func (t *Trace) Skip() error {
	for {
		if _, over, err := t.read(); err != nil {
			return fmt.Errorf("it is cut short or damaged: %w", err)
		} else if over {
			return nil
		}
	}
}

// read gives the next stretch of a game, or says that the game is over.
func (t *Trace) read() (next stretch, over bool, err error) {
	err = t.decoder().Decode(&next)
	if t.Setup = next.Setup; errors.Is(err, io.EOF) {
		return next, true, nil
	}
	if len(next.Controls) > sim.TicksPerSecond {
		err = errors.New("a second of it has too many ticks")
	}
	return next, next.Setup != nil, err
}

// Replay hands each control of one game to play, which must step the state by it. It fails where the state first
// differs from the recorded one.
func (t *Trace) Replay(state *sim.State, play func(sim.Control) error) error {
	for {
		next, over, err := t.read()
		if err != nil {
			return fmt.Errorf("it is cut short or damaged after tick %d: %w", state.Tick, err)
		} else if over {
			return nil
		}
		for _, control := range next.Controls {
			if err := play(control); err != nil {
				return err
			}
		}
		if state.Hash() != next.Hash {
			return fmt.Errorf("by tick %d the game differs from the one recorded; if it was played on a recipe or a height map, has that file changed?", state.Tick)
		}
	}
}
