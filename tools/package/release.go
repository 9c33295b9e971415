package main

import (
	"bytes"
	"debug/buildinfo"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"voxelstrike/version"
)

const (
	gameName    = "voxelstrike"
	plainMode   = 0o644
	programMode = 0o755
)

// A file is one that goes into a package.
type file struct {
	name string // with slashes
	mode fs.FileMode
	data []byte
}

// A program is a file with what Go recorded as it built it.
type program struct {
	file
	build *buildinfo.BuildInfo
}

func readProgram(path string) (program, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return program{}, err
	}
	p := program{file: file{filepath.Base(path), programMode, data}}
	if p.build, err = buildinfo.Read(bytes.NewReader(data)); err != nil {
		return p, fmt.Errorf("%s is not a Go program; give any other file to --with: %w", path, err)
	}
	if p.setting("-trimpath") != "true" {
		return p, fmt.Errorf("%s holds paths of the machine that built it; build it with -trimpath", path)
	}
	return p, nil
}

func (p program) setting(key string) string {
	for _, s := range p.build.Settings {
		if s.Key == key {
			return s.Value
		}
	}
	return ""
}

func (p program) command() string { return path.Base(p.build.Path) }

func (p program) edition() edition {
	return edition{strings.TrimPrefix(version.Of(p.build), "v"), p.setting("GOOS"), p.setting("GOARCH")}
}

// An edition is what the programs of one package have in common.
type edition struct{ version, system, arch string }

func (e edition) String() string { return e.version + "-" + e.system + "-" + e.arch }

// A release is all that goes into a package, in whichever format.
type release struct {
	edition
	name     string
	made     time.Time // the commit's, so that the same programs give the same bytes
	programs []program
	others   []file
	papers   papers
}

// undated stands for the time of a build that was made outside git. It is the earliest that a zip can hold.
var undated = time.Date(1980, time.January, 1, 0, 0, 0, 0, time.UTC)

func readRelease(programs, others []string) (*release, error) {
	r := new(release)
	for _, path := range programs {
		if err := r.addProgram(path); err != nil {
			return nil, err
		}
	}
	for _, path := range others {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		r.others = append(r.others, file{filepath.Base(path), plainMode, data})
	}
	var err error
	r.papers, err = r.gatherPapers()
	return r, err
}

func (r *release) addProgram(path string) error {
	p, err := readProgram(path)
	if err != nil {
		return err
	}
	if len(r.programs) == 0 {
		r.edition, r.name = p.edition(), p.command()
		if r.made, err = time.Parse(time.RFC3339, p.setting("vcs.time")); err != nil {
			r.made = undated
		}
	}
	if p.edition() != r.edition {
		return fmt.Errorf("%s is %s but %s is %s; build them again together", path, p.edition(), r.name, r.edition)
	}
	if r.system == "windows" {
		if p.data, err = withResources(p); err != nil {
			return fmt.Errorf("cannot put the icon into %s: %w", path, err)
		}
	}
	r.programs = append(r.programs, p)
	return nil
}

// folder names an archive, and the one folder in it.
func (r *release) folder() string { return r.name + "-" + r.String() }

func (r *release) hasGame() bool { return r.name == gameName }
