package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// A linked is a Go package in a program, as `go list` describes it.
type linked struct {
	ImportPath, Dir, Root             string
	Standard                          bool
	GoFiles, CgoFiles, CFiles, HFiles []string
	Module                            struct {
		Path, Version, Dir string
		Main               bool
	}
}

// packages lists those that were linked into the program, on its platform.
func (p program) packages() (all []linked, err error) {
	var env []string
	for _, key := range []string{"GOOS", "GOARCH", "CGO_ENABLED"} {
		env = append(env, key+"="+p.setting(key))
	}
	said, err := output("", env, "go", "list", "-deps", "-json=ImportPath,Dir,Root,Standard,GoFiles,CgoFiles,CFiles,HFiles,Module", p.build.Path)
	for list := json.NewDecoder(bytes.NewReader(said)); err == nil && list.More(); {
		var next linked
		err = list.Decode(&next)
		all = append(all, next)
	}
	return all, err
}

// notices holds texts by their headings.
type notices map[string]string

// thirdPartyLicences gives the terms of everything in some programs that is not ours. It fails if any cannot be found.
func thirdPartyLicences(programs []program) (string, error) {
	all := notices{}
	for _, p := range programs {
		packages, err := p.packages()
		if err != nil {
			return "", err
		}
		for _, l := range packages {
			if err := all.addPackage(p, l); err != nil {
				return "", err
			}
			if err := all.addCarried(p, l); err != nil {
				return "", err
			}
		}
	}
	return all.String(), nil
}

// addPackage takes the licences in a package's folder, and in each above it as far as the top of its module.
func (n notices) addPackage(p program, l linked) error {
	switch {
	case l.Module.Main:
		return nil
	case l.Standard:
		return n.addFolders("The Go runtime and standard library, "+p.build.GoVersion, l.Root, l.Root)
	}
	owner := l.Module.Path + " " + l.Module.Version
	return errors.Join(n.addFolders(owner, l.Module.Dir, l.Dir), n.addReuse(owner, l))
}

var licenceName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|copyright|notice|patents)([-_]\w+)?(\.txt|\.md)?$`)

func (n notices) addFolders(owner, top, dir string) error {
	found := false
	for ; len(dir) >= len(top); dir = filepath.Dir(dir) {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if entry.IsDir() || !licenceName.MatchString(entry.Name()) {
				continue
			}
			path := filepath.Join(dir, entry.Name())
			text, err := os.ReadFile(path)
			if err != nil {
				return err
			}
			n[owner+": "+filepath.ToSlash(path[len(top)+1:])], found = string(text), true
		}
	}
	if !found {
		return fmt.Errorf("%s has no licence in %s, so it cannot be passed on; use another module", owner, top)
	}
	return nil
}

var copyrightTag = regexp.MustCompile(`(?m)^// SPDX-FileCopyrightText: (.*)$`)

// addReuse serves a module that follows the REUSE convention: its terms are in a folder, and each file names its own holders.
func (n notices) addReuse(owner string, l linked) error {
	terms, _ := os.ReadDir(filepath.Join(l.Module.Dir, "LICENSES"))
	if len(terms) == 0 {
		return nil
	}
	for _, entry := range terms {
		text, err := os.ReadFile(filepath.Join(l.Module.Dir, "LICENSES", entry.Name()))
		if err != nil {
			return err
		}
		n[owner+": LICENSES/"+entry.Name()] = string(text)
	}
	heading := owner + ": holders"
	for _, name := range l.GoFiles {
		source, err := os.ReadFile(filepath.Join(l.Dir, name))
		if err != nil {
			return err
		}
		for _, tag := range copyrightTag.FindAllSubmatch(source, -1) {
			if line := fmt.Sprintf("Copyright %s\n", tag[1]); !strings.Contains(n[heading], line) {
				n[heading] += line
			}
		}
	}
	return nil
}

func (n notices) String() string {
	var text strings.Builder
	headings := slices.Sorted(maps.Keys(n))
	fmt.Fprintf(&text, "These programs hold the work of others, whose terms follow.\n\n  %s\n", strings.Join(headings, "\n  "))
	for _, heading := range headings {
		fmt.Fprintf(&text, "\n%s\n%s\n%[1]s\n\n%[3]s\n", strings.Repeat("=", 80), heading, strings.Trim(n[heading], "\r\n"))
	}
	return text.String()
}
