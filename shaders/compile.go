package shaders

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
)

// Sources is a folder of GLSL. Files that end in .comp, .vert and .frag are shaders, and the rest are
// includes.
type Sources string

// Shaders lists the folder's shaders.
func (s Sources) Shaders() ([]string, error) {
	entries, err := os.ReadDir(string(s))
	var names []string
	for _, entry := range entries {
		// Editors keep their lock files under names that start with a dot.
		if name := entry.Name(); name[0] != '.' && slices.Contains([]string{".comp", ".vert", ".frag"}, filepath.Ext(name)) {
			names = append(names, name)
		}
	}
	return names, err
}

var includeLine = regexp.MustCompile(`(?m)^\s*#\s*include\s+"([^"]+)"`)

// Text is all that decides what a shader compiles to: the shared constants, its own source and all
// that it includes. A file that cannot be read counts as empty, and is left for Compile to name.
func (s Sources) Text(name string) string {
	var text strings.Builder
	text.WriteString(strings.Join(defines(), " "))
	files := []string{name}
	for i := 0; i < len(files); i++ {
		source, _ := os.ReadFile(filepath.Join(string(s), files[i]))
		text.Write(source)
		for _, match := range includeLine.FindAllSubmatch(source, -1) {
			if include := string(match[1]); !slices.Contains(files, include) {
				files = append(files, include)
			}
		}
	}
	return text.String()
}

// Compile runs glslc over shaders, on all cores. Its error gives the file, line and message of the
// first that fails.
func (s Sources) Compile(names []string) ([][]byte, error) {
	spirv, failures := make([][]byte, len(names)), make([]error, len(names))
	cores := make(chan struct{}, runtime.NumCPU())
	var running sync.WaitGroup
	for i, name := range names {
		cores <- struct{}{}
		running.Go(func() {
			spirv[i], failures[i] = s.compile(name)
			<-cores
		})
	}
	running.Wait()
	return spirv, cmp.Or(failures...)
}

func (s Sources) compile(name string) ([]byte, error) {
	glslc := exec.Command("glslc", append(defines(), "--target-env=vulkan1.0", "-O", "-Werror", name, "-o", "-")...)
	glslc.Dir = string(s)
	spirv, err := glslc.Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		return nil, errors.New(string(bytes.TrimSpace(failed.Stderr)))
	} else if err != nil {
		return nil, fmt.Errorf("compiling shaders needs glslc, from the glslc package or the Vulkan SDK: %w", err)
	}
	return spirv, nil
}
