package main

import (
	"bytes"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// A fake is a machine made of a list of what it has: programs, files, headers and libraries.
type fake struct {
	windows, root bool
	has           []string
	env           map[string]string

	ran      []command
	onRun    func(command) error
	out, log bytes.Buffer
	checkout string
}

// everything is what a fully equipped Linux machine has, but for a package manager.
var everything = strings.Fields(`
	stdlib.h GL/gl.h GL vulkan X11 Xcursor Xrandr Xinerama Xi Xxf86vm X11/Xcursor/Xcursor.h
	X11/extensions/Xrandr.h X11/extensions/Xinerama.h X11/extensions/XInput2.h
	glslc flite sox opusenc Xvfb xdotool openbox ip ffmpeg qemu-aarch64 x86_64-w64-mingw32-gcc` + " " + driverManifest + " " + layerManifest)

const (
	driverManifest = "/usr/share/vulkan/icd.d/lvp_icd.json"
	layerManifest  = "/usr/share/vulkan/explicit_layer.d/VkLayer_khronos_validation.json"
)

func linuxWithout(lacks ...string) *fake {
	return &fake{has: slices.DeleteFunc(slices.Clone(everything), func(thing string) bool {
		return slices.Contains(lacks, thing)
	})}
}

func (f *fake) with(things ...string) *fake {
	f.has = append(f.has, things...)
	return f
}

func (f *fake) machine() machine {
	lacks := func(thing string) bool { return !slices.Contains(f.has, thing) }
	return machine{
		windows:    f.windows,
		root:       f.root,
		getenv:     func(name string) string { return f.env[name] },
		hasProgram: func(name string) bool { return !lacks(name) },
		hasFile: func(pattern string) bool {
			return slices.ContainsFunc(f.has, func(file string) bool {
				matches, _ := path.Match(filepath.ToSlash(pattern), file)
				return matches
			})
		},
		canLink: func(headers, libraries []string) bool {
			return !slices.ContainsFunc(slices.Concat(headers, libraries), lacks)
		},
	}
}

// do runs a command line in an empty checkout, noting the commands instead of running them.
func (f *fake) do(t *testing.T, args ...string) error {
	t.Helper()
	f.checkout = filepath.Join(t.TempDir(), "my games")
	execute := func(c command) error {
		f.ran = append(f.ran, c)
		if f.onRun == nil {
			return nil
		}
		return f.onRun(c)
	}
	return builder{root: f.checkout, machine: f.machine(), execute: execute, out: &f.out, log: &f.log}.dispatch(args)
}

// lines returns the commands that ran, with the checkout's path as ROOT.
func (f *fake) lines() []string {
	var lines []string
	for _, c := range f.ran {
		lines = append(lines, filepath.ToSlash(strings.ReplaceAll(c.String(), f.checkout, "ROOT")))
	}
	return lines
}
