package shaders

import (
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

// Compile runs glslc over shaders. Its error gives the file, line and message of each fault.
func (s Sources) Compile(names []string) ([][]byte, error) {
	output, err := os.MkdirTemp("", "voxelstrike-spirv-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(output) }() // it is in the system's temporary folder

	// Most of glslc's time goes on starting, so each core starts it once.
	shares := slices.Collect(slices.Chunk(names, len(names)/runtime.NumCPU()+1))
	failures := make([]error, len(shares))
	var running sync.WaitGroup
	for i, share := range shares {
		running.Go(func() { failures[i] = s.compileInto(output, share) })
	}
	running.Wait()

	spirv, err := make([][]byte, len(names)), cmp.Or(failures...)
	for i := 0; i < len(names) && err == nil; i++ {
		spirv[i], err = os.ReadFile(filepath.Join(output, names[i]+".spv"))
	}
	return spirv, err
}

func (s Sources) compileInto(output string, names []string) error {
	folder, err := filepath.Abs(string(s))
	if err != nil {
		return err
	}
	args := append(defines(), "--target-env=vulkan1.0", "-O", "-Werror", "-c")
	for _, name := range names {
		args = append(args, filepath.Join(folder, name))
	}
	glslc := exec.Command("glslc", args...)
	glslc.Dir = output
	said, err := glslc.CombinedOutput()
	if _, ran := errors.AsType[*exec.ExitError](err); ran {
		return errors.New(tidy(strings.ReplaceAll(string(said), folder+string(filepath.Separator), "")))
	} else if err != nil {
		return fmt.Errorf("compiling shaders needs glslc, from the glslc package or the Vulkan SDK: %w", err)
	}
	return nil
}

// tidy keeps one copy of each line, since a fault in an include is told once for each of its users.
func tidy(messages string) string {
	var kept []string
	for line := range strings.Lines(messages) {
		if line = strings.TrimSpace(line); !slices.Contains(kept, line) {
			kept = append(kept, line)
		}
	}
	return strings.Join(kept, "\n")
}
