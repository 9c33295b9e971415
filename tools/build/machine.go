package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// A machine is the facts that every decision rests on. The functions look afresh on each call, so
// they see what was installed in between.
type machine struct {
	windows    bool // Linux otherwise
	root       bool
	getenv     func(name string) string
	hasProgram func(name string) bool
	hasFile    func(pattern string) bool
	canLink    func(headers, libraries []string) bool // with the C compiler that cgo uses
}

func thisMachine() (machine, error) {
	if runtime.GOOS != "linux" && runtime.GOOS != "windows" {
		return machine{}, fmt.Errorf("VoxelStrike builds on Linux and Windows, and this is %s", runtime.GOOS)
	}
	compiler, err := exec.Command("go", "env", "CC").Output()
	if err != nil {
		return machine{}, fmt.Errorf("cannot ask Go for its C compiler; check that `go env CC` works: %w", err)
	}
	return machine{
		windows: runtime.GOOS == "windows",
		root:    os.Geteuid() == 0,
		getenv:  os.Getenv,
		hasProgram: func(name string) bool {
			_, err := exec.LookPath(name)
			return err == nil
		},
		hasFile: func(pattern string) bool {
			matches, err := filepath.Glob(pattern)
			return err == nil && len(matches) > 0
		},
		canLink: func(headers, libraries []string) bool {
			return canLink(strings.Fields(string(compiler)), headers, libraries)
		},
	}, nil
}

// canLink reports whether an empty C program builds with the given headers and libraries.
func canLink(compiler, headers, libraries []string) bool {
	scratch, err := os.MkdirTemp("", "voxelstrike-probe")
	if err != nil {
		return false
	}
	defer func() { _ = os.RemoveAll(scratch) }()

	args := slices.Concat(compiler[1:], []string{"-x", "c", "-", "-o", filepath.Join(scratch, "probe")})
	for _, header := range headers {
		args = append(args, "-include", header)
	}
	for _, library := range libraries {
		args = append(args, "-l"+library)
	}
	cmd := exec.Command(compiler[0], args...)
	cmd.Stdin = strings.NewReader("int main(void) { return 0; }")
	return cmd.Run() == nil
}
