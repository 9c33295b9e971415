package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// A cargo is somebody else's work that a Go package brings with it, and that its module's licence does not cover.
type cargo struct {
	heading string
	file    string // that has its terms, from the package's folder
	excerpt string // a regular expression for the terms in that file; empty for all of it
	note    string // what to say first
}

const (
	vulkanBinding = "github.com/vkngwrapper/core/v3"
	goFonts       = "golang.org/x/image/font/gofont/"
)

// carried is by import path. Every package of another module that has C files must be here, if only to say that they are
// the module's own. The folder of the Go fonts stands for each of them.
var carried = map[string][]cargo{
	"github.com/go-gl/glfw/v3.3/glfw": {
		{heading: "GLFW", file: "glfw/LICENSE.md"},
		{heading: "SDL_GameControllerDB, in GLFW", file: "glfw/src/mappings.h", excerpt: `(?s)// Simple DirectMedia Layer.*?source distribution\.`},
	},
	"github.com/gen2brain/malgo": {
		{heading: "miniaudio", file: "miniaudio.h", excerpt: `(?s)This software is available as a choice of the following licenses.*SOFTWARE\.`},
	},
	vulkanBinding + "/common": {{
		heading: "The Vulkan headers", file: "vulkan_core.h", excerpt: `(?s)\*\* Copyright.*?Apache-2\.0 OR MIT`,
		note: "Used under the MIT licence, whose terms are those given for " + vulkanBinding + ".",
	}},
	vulkanBinding + "/loader": nil,
	goFonts:                   {{heading: "The Go fonts", file: "../ttfs/README"}},
	"golang.org/x/image/font/basicfont": {
		{heading: "The 7x13 fixed font", file: "data.go", excerpt: `(?s)// This data is derived.*?font files\.`},
	},
	"voxelstrike/audio/speech": {{
		heading: "The spoken lines",
		note: "They were synthesised with Carnegie Mellon University's Flite and its voices slt,\n" +
			"rms, awb and kal16, whose licence sets no terms for the sound that they make.\n" +
			"The game holds none of Flite's code or data.",
	}},
}

// mingwTerms are where Debian, Fedora and Arch keep the terms of the C runtime that MinGW-w64 links into a program.
var mingwTerms = []string{
	"/usr/share/doc/mingw-w64-common/copyright",
	"/usr/share/licenses/mingw64-crt/COPYING",
	"/usr/share/licenses/mingw-w64-crt/COPYING.MinGW-w64-runtime.txt",
}

func (n notices) addCarried(p program, l linked) error {
	if l.ImportPath == "runtime/cgo" && p.setting("GOOS") == "windows" {
		return n.addMingw()
	}
	key := l.ImportPath
	if strings.HasPrefix(key, goFonts) {
		key = goFonts
	}
	all, known := carried[key]
	if !known && !l.Standard && !l.Module.Main && len(l.CgoFiles) > 0 && len(l.CFiles)+len(l.HFiles) > 0 {
		return fmt.Errorf("%s brings C, which may have terms of its own; say where they are in tools/package/carried.go", l.ImportPath)
	}
	for _, c := range all {
		terms, err := c.terms(l.Dir)
		if err != nil {
			return fmt.Errorf("the terms of %s have moved; correct tools/package/carried.go: %w", c.heading, err)
		}
		n[c.heading] = c.note + "\n\n" + terms
	}
	return nil
}

var commentMark = regexp.MustCompile(`(?m)^(//|\*\*) ?`)

func (c cargo) terms(dir string) (string, error) {
	if c.file == "" {
		return "", nil
	}
	text, err := os.ReadFile(filepath.Join(dir, c.file))
	if err != nil || c.excerpt == "" {
		return string(text), err
	}
	if text = regexp.MustCompile(c.excerpt).Find(text); text == nil {
		return "", fmt.Errorf("nothing in %s matches %s", c.file, c.excerpt)
	}
	return string(commentMark.ReplaceAll(text, nil)), nil
}

func (n notices) addMingw() error {
	for _, path := range mingwTerms {
		if text, err := os.ReadFile(path); err == nil {
			n["The MinGW-w64 runtime"] = string(text)
			return nil
		}
	}
	return fmt.Errorf("the terms of MinGW-w64's runtime are in none of %v; install its package with its documentation", mingwTerms)
}
