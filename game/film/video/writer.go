// Package video saves frames and sound as a film: through ffmpeg, or else as a folder of PNG files and a WAV. It encodes beside
// whoever draws. Nothing appears under the film's name, and nothing that has that name is touched, until the film is whole.
package video

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"

	"golang.org/x/sync/errgroup"

	"voxelstrike/audio"
)

const soundName = "sound.wav"

// encoder fills a scratch folder.
type encoder interface {
	// encode takes frames until there are no more.
	encode(ctx context.Context, frames <-chan frame) error
	// finish makes the film of those and the sound, and moves it to its place.
	finish(ctx context.Context) (path string, err error)
}

type frame struct {
	number  int
	picture *image.RGBA
}

// Writer saves one film. It belongs to one goroutine, and must be closed.
type Writer struct {
	// FellBack says that a video was asked for, and that there is no ffmpeg to make it.
	FellBack bool
	// Silent says that the film will have no sound, so that none need be mixed.
	Silent bool

	format  Format
	scratch string
	stem    string // of a film that replaces nothing
	encoder encoder
	frames  chan frame
	count   int

	wanted, encoding context.Context
	abandon          context.CancelFunc
	work             *errgroup.Group
}

// Create begins a film, of the kind that the path's ending names. With no ending, the path is that of a new folder of frames.
// It refuses at once what could not be saved. The film is abandoned when the context is done.
func Create(ctx context.Context, path string, format Format) (*Writer, error) {
	return create(ctx, path, "", format)
}

// CreateFresh is Create for the best kind of film that this machine can make, under a name with no dot in it. It replaces nothing:
// if the name is taken once the film is whole, it gets a number.
func CreateFresh(ctx context.Context, stem string, format Format) (w *Writer, err error) {
	for _, ending := range [...]string{".mp4", ".webm", ""} {
		if w, err = create(ctx, vacant(stem, ending), stem, format); err == nil || ctx.Err() != nil {
			break
		}
	}
	return w, err
}

func create(ctx context.Context, path, stem string, format Format) (*Writer, error) {
	const queued = 3 // frames
	path = filepath.Clean(path)
	if err := errors.Join(format.Check(path), checkPlace(path)); err != nil {
		return nil, err
	}
	scratch, err := newScratch(filepath.Dir(path))
	if err != nil {
		return nil, fmt.Errorf("cannot save %s: %w; it needs a folder that you may write in", path, errors.Unwrap(err))
	}
	w := &Writer{format: format, scratch: scratch, stem: stem, frames: make(chan frame, queued)}
	w.wanted, w.abandon = context.WithCancel(ctx)
	w.work, w.encoding = errgroup.WithContext(w.wanted)
	if err := w.choose(path); err != nil {
		w.Close()
		return nil, err
	}
	w.work.Go(func() error { return w.encoder.encode(w.encoding, w.frames) })
	return w, nil
}

func checkPlace(path string) error {
	if folder, err := os.Stat(filepath.Dir(path)); err != nil || !folder.IsDir() {
		return fmt.Errorf("cannot save %s: there is no folder %s; make it first", path, filepath.Dir(path))
	}
	switch old, err := os.Stat(path); {
	case errors.Is(err, os.ErrNotExist):
		return nil
	case err != nil:
		return fmt.Errorf("cannot save %s: %w", path, errors.Unwrap(err))
	case endingOf(path) == "":
		return fmt.Errorf("%s is there already; frames go in a new folder, so choose another name", path)
	case !old.Mode().IsRegular() || old.Mode().Perm()&0o200 == 0:
		return fmt.Errorf("%s is not a file that may be replaced; choose another name", path)
	}
	return nil
}

func (w *Writer) choose(path string) error {
	ending := filepath.Ext(path)
	program, err := exec.LookPath("ffmpeg")
	switch {
	case ending == "":
		w.encoder = &stills{w.scratch, path}
	case err != nil:
		w.encoder, w.FellBack = &stills{w.scratch, path[:len(path)-len(ending)] + "-frames"}, true
	default:
		f := &ffmpeg{program, w.scratch, path, w.format, containers[endingOf(path)], w.stem}
		w.encoder, w.Silent = f, f.animation
		return f.check(w.wanted)
	}
	return nil
}

// Format is the one that it was created with.
func (w *Writer) Format() Format { return w.format }

// Add takes the next frame, and keeps it. It waits only while the encoder is some frames behind.
func (w *Writer) Add(picture *image.RGBA) error {
	if size := picture.Rect.Size(); size != image.Pt(w.format.Width, w.format.Height) {
		return fmt.Errorf("a frame is %dx%d, in a film of %dx%d", size.X, size.Y, w.format.Width, w.format.Height)
	}
	select {
	case w.frames <- frame{w.count, picture}:
		w.count++
		return nil
	case <-w.encoding.Done():
		return w.blame(w.work.Wait())
	}
}

// blame puts any failure of an abandoned film down to that.
func (w *Writer) blame(err error) error {
	if w.wanted.Err() != nil {
		return context.Cause(w.wanted)
	}
	return err
}

// Finish adds the sound, puts the film in its place, and says where that is. No frame may follow.
func (w *Writer) Finish(sound []audio.Stereo) (path string, err error) {
	close(w.frames)
	if err := w.blame(w.work.Wait()); err != nil {
		return "", err
	}
	if w.count == 0 {
		return "", errors.New("the film has no frames")
	}
	if !w.Silent {
		if err := saveIn(w.scratch, soundName, func(file *os.File) error { return audio.WriteWAV(file, sound) }); err != nil {
			return "", err
		}
	}
	if path, err = w.encoder.finish(w.wanted); err != nil {
		return "", w.blame(err)
	}
	return path, nil
}

// Close abandons a film that is not finished, and leaves nothing of it.
func (w *Writer) Close() {
	w.abandon()
	_ = w.work.Wait()           // Add or Finish has told of any failure
	_ = os.RemoveAll(w.scratch) // and nothing depends on this
}

func saveIn(folder, name string, write func(*os.File) error) error {
	file, err := os.Create(filepath.Join(folder, name))
	if err == nil {
		err = errors.Join(write(file), file.Close())
	}
	if err != nil {
		return fmt.Errorf("cannot save the film: %w", err)
	}
	return nil
}

// each hands on frames until there are no more, or the film is abandoned.
func each(ctx context.Context, frames <-chan frame, take func(frame) error) error {
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case f, more := <-frames:
			if !more {
				return nil
			}
			if err := take(f); err != nil {
				return err
			}
		}
	}
}
