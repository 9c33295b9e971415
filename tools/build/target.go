package main

import (
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const (
	gameName   = "voxelstrike"
	serverName = "voxelstrike-server"
	benchName  = "bench.bat"
)

// A target is a platform to build for.
type target struct {
	windows bool
	release bool     // its programs are for other machines: they hold their version, but no symbols and no paths of this one
	dir     string   // where the programs go, under the checkout
	env     []string // what makes Go build for it
}

var windowsTarget = target{
	windows: true,
	dir:     "build/windows",
	env:     []string{"GOOS=windows", "GOARCH=amd64", "CC=" + mingwCompiler},
}

func (b builder) native() target {
	return target{windows: b.machine.windows, dir: "build"}
}

// program returns the path of a built program.
func (b builder) program(t target, name string) string {
	if t.windows {
		name += ".exe"
	}
	return filepath.Join(b.root, t.dir, name)
}

// compile builds the game, and the server without cgo so that it runs on a bare machine.
func (b builder) compile(t target) error {
	fmt.Fprintf(b.log, "Building into %s (the first build takes a few minutes)\n", filepath.Join(b.root, t.dir))
	var link []string
	if t.windows {
		link = []string{"-H=windowsgui"} // so that a double-click opens no console
	}
	if err := b.goWithCgo(t, b.buildArguments(t, gameName, link...)...); err != nil {
		return err
	}
	if err := b.compileServer(t); err != nil || !t.windows {
		return err
	}
	return b.writeBenchScript(t)
}

func (b builder) compileServer(t target) error {
	return b.goWithoutCgo(t, b.buildArguments(t, serverName)...)
}

// buildArguments are Go's for one of the programs, with some flags for the linker.
func (b builder) buildArguments(t target, name string, link ...string) []string {
	args := []string{"build", "-o", b.program(t, name)}
	if t.release {
		args, link = append(args, "-trimpath", "-buildvcs=auto"), append(link, "-s", "-w")
	}
	if len(link) > 0 {
		args = append(args, "-ldflags="+strings.Join(link, " "))
	}
	return append(args, "./cmd/"+name)
}

//go:embed bench.bat
var benchScript string

// writeBenchScript puts it beside the game, with the line endings that cmd.exe needs to find a label.
func (b builder) writeBenchScript(t target) error {
	dir := filepath.Join(b.root, t.dir)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, benchName), []byte(strings.ReplaceAll(benchScript, "\n", "\r\n")), 0o666)
}

func (b builder) goWithCgo(t target, args ...string) error {
	env := []string{"CGO_ENABLED=1"}
	if t.windows {
		dir, err := b.writeEmptyVulkanLibrary()
		if err != nil {
			return fmt.Errorf("cannot write into the checkout; check its permissions and free space: %w", err)
		}
		env = append(env, strings.TrimSpace(`CGO_LDFLAGS="-L`+filepath.ToSlash(dir)+`" `+b.machine.getenv("CGO_LDFLAGS")))
	}
	return b.goTool(slices.Concat(t.env, env), args)
}

func (b builder) goWithoutCgo(t target, args ...string) error {
	return b.goTool(slices.Concat(t.env, []string{"CGO_ENABLED=0"}), args)
}

func (b builder) goTool(env, args []string) error {
	return b.execute(command{args: append([]string{"go"}, args...), env: env, dir: b.root})
}

// writeEmptyVulkanLibrary returns a folder for the link path. The Vulkan binding links -lvulkan, yet
// on Windows it loads vulkan-1.dll itself, so an archive with no members does instead of the SDK.
func (b builder) writeEmptyVulkanLibrary() (string, error) {
	dir := filepath.Join(b.root, "build", "link")
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", err
	}
	return dir, os.WriteFile(filepath.Join(dir, "libvulkan.a"), []byte("!<arch>\n"), 0o666)
}
