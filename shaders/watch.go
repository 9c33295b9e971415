package shaders

import (
	"fmt"
	"time"

	"github.com/fsnotify/fsnotify"
)

// Watcher compiles the shaders of a folder as they are saved.
type Watcher struct {
	sources  Sources
	notify   *fsnotify.Watcher
	accepted map[string]string // the Text of each shader in use
	stopped  chan struct{}
}

// Change is the SPIR-V of the shaders that differ from those in use.
type Change map[string][]uint32

// Watch compiles the shaders in a folder that differ from the embedded ones, and then those that each save affects, on a
// goroutine of its own. It hands each change to apply, and then the outcome to report: nil, the compiler's
// messages or apply's error. After a failure, the next change holds all that the failed one did.
func Watch(folder Sources, apply func(Change) error, report func(error)) (*Watcher, error) {
	names, err := folder.Shaders()
	if err != nil || len(names) == 0 {
		return nil, fmt.Errorf("there are no shaders in %q; name a copy of the game's shaders/src folder", folder)
	}
	notify, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fmt.Errorf("watching %q: %w", folder, err)
	}
	w := &Watcher{folder, notify, folder.builtIn(names), make(chan struct{})}
	if err := notify.Add(string(folder)); err != nil {
		_ = notify.Close()
		return nil, fmt.Errorf("watching %q: %w", folder, err)
	}
	go w.run(apply, report)
	return w, nil
}

// Close stops watching, and waits for a compilation that is under way.
func (w *Watcher) Close() {
	_ = w.notify.Close() // it fails only if it is closed already
	<-w.stopped
}

func (w *Watcher) run(apply func(Change) error, report func(error)) {
	// Editors save in several steps, so wait for the folder to go quiet.
	const quiet = 30 * time.Millisecond
	defer close(w.stopped)
	settled := time.NewTimer(0)
	for {
		select {
		case _, open := <-w.notify.Events:
			if !open {
				return
			}
			settled.Reset(quiet)
		case <-w.notify.Errors: //nolint:errcheck // events were lost, which a fresh look at every file makes good
			settled.Reset(quiet)
		case <-settled.C:
			report(w.refresh(apply))
		}
	}
}

func (w *Watcher) refresh(apply func(Change) error) error {
	all, err := w.sources.Shaders()
	if err != nil {
		return err
	}
	var names, texts []string
	for _, name := range all {
		if text := w.sources.Text(name); text != w.accepted[name] {
			names, texts = append(names, name), append(texts, text)
		}
	}
	spirv, err := w.sources.Compile(names)
	if err != nil {
		return err
	}
	change := Change{}
	for i, name := range names {
		change[name] = words(spirv[i])
	}
	if err := apply(change); err != nil {
		return err
	}
	for i, name := range names {
		w.accepted[name] = texts[i]
	}
	return nil
}
