package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
)

const packagesDir = "build/packages"

// release is a target for the oldest processors of its kind, whatever the caller's environment asks for.
func release(system, arch string, env ...string) target {
	return target{
		windows: system == "windows", release: true, dir: "build/release/" + system + "-" + arch,
		env: append([]string{"GOOS=" + system, "GOARCH=" + arch, "GOAMD64=v1", "GOARM64=v8.0"}, env...),
	}
}

// packages builds the programs for other machines, and has tools/package wrap them. It leaves no package of an earlier run.
func (b builder) packages([]string) error {
	if b.machine.windows {
		return errors.New("package builds the Linux game too, so run it on Linux or in WSL")
	}
	needs, linuxFormats := slices.Concat(compileNeeds, []need{crossCompiler}), []string{"tar.gz"}
	if b.machine.hasProgram(apt.program) {
		needs, linuxFormats = append(needs, debianTools), append(linuxFormats, "deb")
	} else {
		fmt.Fprintln(b.log, "There will be no .deb: only Debian, Ubuntu and their kin can work out what it depends on.")
	}
	if err := b.provide(needs); err != nil {
		return err
	}
	if err := os.RemoveAll(filepath.Join(b.root, packagesDir)); err != nil {
		return err
	}
	if err := b.packageGame(release("linux", runtime.GOARCH), linuxFormats...); err != nil {
		return err
	}
	if err := b.packageGame(release("windows", "amd64", "CC="+mingwCompiler), "zip"); err != nil {
		return err
	}
	if err := b.packageServer(release("linux", "amd64")); err != nil {
		return err
	}
	return b.packageServer(release("linux", "arm64"))
}

func (b builder) packageGame(t target, formats ...string) error {
	if err := b.compile(t); err != nil {
		return err
	}
	args := []string{b.program(t, gameName), b.program(t, serverName)}
	if t.windows {
		args = append(args, "--with", filepath.Join(b.root, t.dir, benchName))
	}
	return b.wrap(formats, args...)
}

func (b builder) packageServer(t target) error {
	if err := b.compileServer(t); err != nil {
		return err
	}
	return b.wrap([]string{"tar.gz"}, b.program(t, serverName))
}

func (b builder) wrap(formats []string, files ...string) error {
	args := []string{"run", "./tools/package", "--out", packagesDir}
	for _, format := range formats {
		args = append(args, "--format", format)
	}
	return b.goWithoutCgo(b.native(), append(args, files...)...)
}
