package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"voxelstrike/cmd/flags"
	"voxelstrike/game/film"
	"voxelstrike/game/film/rig"
	"voxelstrike/game/film/video"
	"voxelstrike/sim"
)

// latestSec is as far into a game as a film can begin.
const latestSec = 4 * 60 * 60

// Numbers that refuse to be read from outside their ranges.
type (
	nth      int
	filmRate float64
	moment   float64 // in seconds
	span     float64 // in seconds
	speed    float64
)

func (n *nth) UnmarshalText(text []byte) error { return readBetween(n, text, 1, 1000) }

func (r *filmRate) UnmarshalText(text []byte) error {
	return readBetween(r, text, video.LeastFPS, video.MostFPS)
}

func (m *moment) UnmarshalText(text []byte) error { return readBetween(m, text, 0, latestSec) }

func (s *span) UnmarshalText(text []byte) error { return readBetween(s, text, 0.01, film.LongestSec) }

func (s *speed) UnmarshalText(text []byte) error { return readBetween(s, text, film.Slowest, 1) }

// slow is a stretch of slow motion, written as 4:5.5 or 4:5.5:0.1.
type slow film.Slow

func (s *slow) UnmarshalText(text []byte) error {
	const usualSpeed = "0.2"
	var from, to moment
	var share speed
	parts := strings.Split(string(text), ":")
	if len(parts) == 2 {
		parts = append(parts, usualSpeed)
	}
	if len(parts) != 3 {
		return fmt.Errorf("%q is not two seconds and perhaps a speed, such as 4:5.5 or 4:5.5:0.1", text)
	}
	if err := cmp.Or(from.UnmarshalText([]byte(parts[0])), to.UnmarshalText([]byte(parts[1])), share.UnmarshalText([]byte(parts[2]))); err != nil {
		return err
	}
	if to <= from {
		return fmt.Errorf("%q does not end after it begins; give the earlier second first", text)
	}
	*s = slow{float64(from), float64(to), float64(share)}
	return nil
}

// releases is one file, or one for each camera.
func (c *filmCommand) releases() (releases []release) {
	cameras := c.Camera
	if len(cameras) == 0 {
		cameras = []rig.Kind{rig.Chase}
	}
	if !c.Each {
		return []release{{path: c.Out, cameras: cameras}}
	}
	out := filepath.Clean(c.Out)
	for _, kind := range slices.Compact(slices.Sorted(slices.Values(cameras))) {
		path := strings.TrimSuffix(out, filepath.Ext(out)) + "-" + kind.String() + filepath.Ext(out)
		releases = append(releases, release{path: path, cameras: []rig.Kind{kind}})
	}
	return releases
}

// check refuses, before any work is done, flags that would be ignored and files that are needed.
func (c *filmCommand) check(releases []release) error {
	sources := slices.DeleteFunc([]bool{c.File != "", c.Trace != "", c.Scene != "", c.Trailer}, func(given bool) bool { return !given })
	usualGame := flags.GameFlags{From: sim.Air, WorldFlags: flags.WorldFlags{Seed: 1}}
	switch {
	case c.Out == "":
		return errors.New("--out is empty; give a name such as film.mp4")
	case len(sources) > 1:
		return errors.New("a film is of one trace, one --scene or the --trailer; give only one")
	case (c.trace() != "" || c.Trailer) && !reflect.DeepEqual(c.GameFlags, usualGame):
		return errors.New("a trace and the trailer have their own games; leave out the flags for the game, the world and the sky")
	case c.Trailer && !reflect.DeepEqual(c.direction, direction{}):
		return errors.New("the trailer has its own cameras and slow motion; leave out --camera, --cut, --each, --hud, --speed and --slow")
	case c.Game != nil && c.trace() == "":
		return errors.New("--game chooses among the games of a trace; name one, or leave it out")
	case c.Cut != nil && len(releases[0].cameras) < 2:
		return errors.New("--cut needs several cameras, such as --camera chase,orbit, and no --each")
	case c.HUD && !slices.Contains(c.Camera, rig.Cockpit) && !slices.Contains(c.Camera, rig.Player):
		return errors.New("only the cockpit and player cameras have a HUD; add --camera player, or leave out --hud")
	}
	for _, p := range releases {
		output, _ := os.Stat(p.path)
		if trace, _ := os.Stat(c.trace()); os.SameFile(trace, output) {
			return fmt.Errorf("saving %s would overwrite the trace; choose another name", p.path)
		}
		if err := checkOutputs(c.WorldFlags, filepath.Clean(p.path)); err != nil {
			return err
		}
	}
	return nil
}
