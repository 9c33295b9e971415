package gpu

import (
	"maps"
	"slices"
	"sync"

	"voxelstrike/gpu/vulkan"
	"voxelstrike/shaders"
)

// reloader builds pipelines from saved shaders on the watcher's goroutine, and leaves them for the
// renderer to swap in between frames. A nil reloader does nothing.
type reloader struct {
	passes  []*vulkan.Pass
	watcher *shaders.Watcher
	code    shaders.Change // all that has been accepted; the watcher's goroutine owns it

	mutex sync.Mutex
	built map[*vulkan.Pass]vulkan.Pipeline
	fault string
}

// WatchShaders draws with the GLSL in a folder from now on, and follows it as it is saved.
func (r *Renderer) WatchShaders(folder string) error {
	l := &reloader{passes: r.passes, code: shaders.Change{}, built: map[*vulkan.Pass]vulkan.Pipeline{}}
	watcher, err := shaders.Watch(shaders.Sources(folder), l.build, l.report)
	if err == nil {
		l.watcher, r.reload = watcher, l
	}
	return err
}

// ShaderFault says why the last save was not taken up, with file and line. It is empty if it was.
func (r *Renderer) ShaderFault() string {
	if r.reload == nil {
		return ""
	}
	r.reload.mutex.Lock()
	defer r.reload.mutex.Unlock()
	return r.reload.fault
}

// build takes all of a change or none, so that passes which share an include always agree.
func (l *reloader) build(change shaders.Change) error {
	next := maps.Clone(l.code)
	maps.Copy(next, change)
	code := func(shader string) []uint32 {
		if words, saved := next[shader]; saved {
			return words
		}
		return shaders.Code(shader)
	}
	built := map[*vulkan.Pass]vulkan.Pipeline{}
	for _, pass := range l.passes {
		if !slices.ContainsFunc(pass.Shaders, func(shader string) bool { return change[shader] != nil }) {
			continue
		}
		pipeline, err := pass.Build(code)
		if err != nil {
			discard(built)
			return err
		}
		built[pass] = pipeline
	}
	l.code = next
	l.mutex.Lock()
	defer l.mutex.Unlock()
	for pass, pipeline := range built {
		if overtaken, waiting := l.built[pass]; waiting {
			pass.Discard(overtaken)
		}
		l.built[pass] = pipeline
	}
	return nil
}

func discard(built map[*vulkan.Pass]vulkan.Pipeline) {
	for pass, pipeline := range built {
		pass.Discard(pipeline)
	}
}

func (l *reloader) report(err error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.fault = ""; err != nil {
		l.fault = err.Error()
	}
}

// swap reports whether it changed any pipeline.
func (l *reloader) swap() bool {
	if l == nil {
		return false
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	swapped := len(l.built) > 0
	for pass, pipeline := range l.built {
		pass.Swap(pipeline)
	}
	clear(l.built)
	return swapped
}

func (l *reloader) close() {
	if l != nil {
		l.watcher.Close()
		discard(l.built)
	}
}
