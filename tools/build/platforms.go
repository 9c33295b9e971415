package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
)

// The battle has every machine of the roster on both sides. Each half is 20 s of it.
const (
	battleUnits = 72
	halfTicks   = 1200
)

// A platform is a target whose programs this machine can be made to run.
type platform struct {
	name string
	target
	through command // what runs its programs, if they do not run by themselves
}

func linux(name, arch, level, emulator string) platform {
	p := platform{name: name, dir: "build/platforms/" + name, env: []string{"GOOS=linux", "GOARCH=" + arch, level}}
	if arch != runtime.GOARCH {
		p.through.args = []string{emulator}
	}
	return p
}

// platforms plays one battle on each platform. Each plays the first half, and then the second from the snapshot that
// another made. All must end with the hash of a battle that was played straight through.
func (b builder) platforms(args []string) error {
	all, err := b.choosePlatforms(args)
	if err != nil {
		return err
	}
	for _, p := range all {
		if err := b.compileServer(p.target); err != nil {
			return err
		}
	}
	// A relative path means the same under Wine.
	saved := func(p platform) string { return "../" + p.name + "/half.snapshot" }
	half := ""
	for _, p := range all {
		if half, err = b.agree(half, p, "the first half", halfTicks, "--save", saved(p)); err != nil {
			return err
		}
	}
	whole, err := b.agree("", all[0], "both halves", 2*halfTicks)
	for i := 0; i < len(all) && err == nil; i++ {
		maker := all[(i+1)%len(all)]
		_, err = b.agree(whole, all[i], "the second half, from the snapshot of "+maker.name, halfTicks, "--resume", saved(maker))
	}
	return err
}

func (b builder) choosePlatforms(args []string) ([]platform, error) {
	all := []platform{
		linux("amd64-v1", "amd64", "GOAMD64=v1", "qemu-x86_64"),
		linux("amd64-v3", "amd64", "GOAMD64=v3", "qemu-x86_64"),
		linux("arm64", "arm64", "GOARM64=v8.0", "qemu-aarch64"),
	}
	switch {
	case b.machine.windows:
		return nil, errors.New("platforms needs qemu-user, so run it on Linux or in WSL")
	case len(args) == 0:
		return all, nil
	case !slices.Equal(args, []string{"--wine"}):
		return nil, fmt.Errorf("platforms takes only --wine, not %q", args)
	}
	windows, err := b.underWine()
	return append(all, windows), err
}

// agree plays some of the battle and returns its hash, which must be the one wanted unless that is empty.
func (b builder) agree(want string, p platform, part string, ticks int, flags ...string) (hash string, err error) {
	dir := filepath.Join(b.root, p.dir)
	battle := []string{b.program(p.target, serverName), "simulate", "--units", strconv.Itoa(battleUnits), "--ticks", strconv.Itoa(ticks)}
	c := command{args: slices.Concat(p.through.args, battle, flags), env: p.through.env, dir: dir, output: filepath.Join(dir, "report.json")}
	if err := b.execute(c); err != nil {
		return "", err
	}
	var report struct{ Hash string }
	text, err := os.ReadFile(c.output)
	if err = errors.Join(err, json.Unmarshal(text, &report)); err != nil || report.Hash == "" {
		return "", errors.Join(fmt.Errorf("%s holds no hash", c.output), err)
	}
	fmt.Fprintf(b.out, "%s  %-9s %s\n", report.Hash, p.name, part)
	if want != "" && report.Hash != want {
		return "", fmt.Errorf("%s played %s to hash %s, not %s: its players would fall out of step with the others", p.name, part, report.Hash, want)
	}
	return report.Hash, nil
}
