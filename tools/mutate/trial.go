package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

const (
	noticed    = "noticed"
	notNoticed = "NOT noticed"
	notBuilt   = "does not compile"
	untried    = "cannot be tried"
)

type verdict struct{ outcome, detail string }

// try runs a mutation's tests on the broken game, as far as the first that fails.
func try(ctx context.Context, m mutation, timeout time.Duration) (verdict, error) {
	scratch, err := os.MkdirTemp("", "voxelstrike-mutate-")
	if err != nil {
		return verdict{}, err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // it is in the system's temporary folder
	o, err := overlayOf(m, scratch)
	if fault, ok := errors.AsType[compileError](err); ok {
		return verdict{notBuilt, fault.Error()}, nil
	} else if err != nil {
		return verdict{}, err
	}
	tests := suite{m.packages(), m.Run, timeout}
	if err := tests.reach(ctx, o); err != nil {
		return verdict{}, err
	}
	flag, err := o.write(scratch)
	if err != nil {
		return verdict{}, err
	}
	broken, err := tests.play(ctx, flag)
	if err != nil {
		return verdict{}, err
	}
	// The compiler names the copy, which is about to go.
	copied := regexp.MustCompile(`\S*` + regexp.QuoteMeta(filepath.Join(filepath.Base(scratch), filepath.Base(m.File))))
	broken.complaints = copied.ReplaceAllLiteralString(broken.complaints, m.File)
	return tests.judge(ctx, broken)
}

// reach fails if no file of an overlay is built into the tests, which then could not notice it however good they were.
func (s suite) reach(ctx context.Context, o overlay) error {
	sources, err := s.sources(ctx)
	if err == nil && !slices.ContainsFunc(sources, func(path string) bool { return o[path] != nil }) {
		err = fmt.Errorf("the file is neither compiled nor embedded into the tests of %s", strings.Join(s.packages, " "))
	}
	return err
}

// judge counts a failure only if the game as it stands is without it.
func (s suite) judge(ctx context.Context, broken result) (verdict, error) {
	switch {
	case broken.failedIn == "" && broken.passed == 0:
		return verdict{}, errors.New("no test ran")
	case broken.failedIn == "":
		return verdict{notNoticed, fmt.Sprintf("%d passed", broken.passed)}, nil
	case broken.unbuilt:
		return verdict{notBuilt, strings.TrimSpace(broken.complaints)}, nil
	}
	s.packages = []string{broken.failedIn}
	if broken.failed != "" {
		s.run = "^" + regexp.QuoteMeta(broken.failed) + "$"
	}
	witness := strings.TrimSpace(broken.failedIn + " " + broken.failed)
	whole, err := s.play(ctx)
	if err == nil && whole.failedIn != "" {
		err = fmt.Errorf("%s fails without it too", witness)
	}
	return verdict{noticed, witness}, err
}
