package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A suite is a choice of tests.
type suite struct {
	packages []string
	run      string
	timeout  time.Duration
}

// A result is what came of one go test.
type result struct {
	passed int
	// failedIn is the first package that failed, and failed its test. A hang, or a crash at the start, names no test.
	failedIn, failed string
	unbuilt          bool
	complaints       string // the compiler's
}

// An event is a line of go test -json.
type event struct{ Action, Package, Test, Output, FailedBuild string }

func (r *result) note(e event) {
	switch {
	case e.Action == "build-output" && !strings.HasPrefix(e.Output, "#"):
		r.complaints += e.Output
	case e.Action == "pass" && e.Test != "":
		r.passed++
	case e.Action == "fail" && r.failedIn == "":
		r.failed, _, _ = strings.Cut(e.Test, "/")
		r.failedIn, r.unbuilt = e.Package, e.FailedBuild != ""
	}
}

func (s suite) play(ctx context.Context, flags ...string) (r result, err error) {
	usual := []string{"test", "-json", "-failfast", "-vet=off", "-timeout=" + s.timeout.String(), "-run=" + s.run}
	events, err := askGo[event](ctx, slices.Concat(usual, flags, s.packages))
	for _, e := range events {
		r.note(e)
	}
	if r.failedIn != "" {
		return r, nil
	}
	return r, err
}

// sources lists the files that are compiled or embedded into the tests.
func (s suite) sources(ctx context.Context) (paths []string, err error) {
	type listed struct {
		Dir                                           string
		GoFiles, CgoFiles, CFiles, HFiles, EmbedFiles []string
	}
	packages, err := askGo[listed](ctx, append([]string{"list", "-deps", "-test", "-json=Dir,GoFiles,CgoFiles,CFiles,HFiles,EmbedFiles"}, s.packages...))
	for _, p := range packages {
		for _, name := range slices.Concat(p.GoFiles, p.CgoFiles, p.CFiles, p.HFiles, p.EmbedFiles) {
			paths = append(paths, filepath.Join(p.Dir, name))
		}
	}
	return paths, err
}

// askGo gives the JSON values that a go command prints, even if it then fails.
func askGo[T any](ctx context.Context, args []string) (values []T, err error) {
	var complaints bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	// A property test must not leave its failing case in the checkout, where every later run would begin with it.
	cmd.Env = append(cmd.Environ(), "RAPID_SEED="+cmp.Or(os.Getenv("RAPID_SEED"), "1"), "RAPID_NOFAILFILE=true", "RAPID_SHRINKTIME=1ms")
	cmd.Stderr, cmd.WaitDelay = &complaints, 2*time.Second
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) } // so that Go clears its own scratch
	said, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(complaints.Bytes()))
	}
	for stream := json.NewDecoder(bytes.NewReader(said)); stream.More(); {
		var next T
		if fault := stream.Decode(&next); fault != nil {
			return values, cmp.Or(err, fault)
		}
		values = append(values, next)
	}
	return values, err
}
