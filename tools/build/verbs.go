package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
)

const golangciLint = "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0"

// errGameFailed marks a failure that the game has already explained to the player.
var errGameFailed = errors.New("the game failed")

// A builder carries out verbs on one checkout.
type builder struct {
	root    string
	machine machine
	execute func(command) error
	out     io.Writer // help
	log     io.Writer // progress, kept apart from what the game prints
}

// A verb is one thing that the scripts can be asked to do.
type verb struct {
	name      string
	arguments string // as help shows them; empty if it takes none
	summary   string
	needs     []need
	do        func(b builder, args []string) error
}

var verbs = []verb{
	{"run", "[game arguments]", "build the game and start it", compileNeeds, builder.run},
	{"build", "", "build the game and the server into build/", compileNeeds, builder.build},
	{"test", "[packages] [flags]", "run the tests, shuffled; flags are go test's", testNeeds, builder.test},
	{"lint", "", "run go vet and golangci-lint", compileNeeds, builder.lint},
	{"shaders", "", "compile the shaders to the committed SPIR-V", []need{shaderCompiler}, builder.shaders},
	{"voices", "", "record the spoken lines that have changed", voiceNeeds, builder.voices},
	{"windows", "", "build for 64-bit Windows into build/windows/", []need{crossCompiler}, builder.windows},
	{"package", "", "make what players download, into build/packages/", nil, builder.packages},
	{"platforms", "[--wine]", "check that amd64 v1, amd64 v3 and arm64 play one battle alike", []need{emulator}, builder.platforms},
}

func usage() string {
	text := "Usage: ./build.sh VERB, or ./build.ps1 VERB on Windows\n"
	for _, v := range verbs {
		text += fmt.Sprintf("\n  %-26s%s", v.name+" "+v.arguments, v.summary)
	}
	return text
}

// dispatch meets the needs of the verb that args starts with, and does it.
func (b builder) dispatch(args []string) error {
	if len(args) == 0 || slices.Contains([]string{"help", "--help", "-h"}, args[0]) {
		fmt.Fprintln(b.out, usage())
		return nil
	}
	found := slices.IndexFunc(verbs, func(v verb) bool { return v.name == args[0] })
	if found < 0 {
		return fmt.Errorf("unknown verb %q\n%s", args[0], usage())
	}
	v, args := verbs[found], args[1:]
	if v.arguments == "" && len(args) > 0 {
		return fmt.Errorf("%s takes no arguments; leave out %q", v.name, strings.Join(args, " "))
	}
	if err := b.provide(v.needs); err != nil {
		return err
	}
	return v.do(b, args)
}

func (b builder) run(args []string) error {
	if err := b.build(nil); err != nil {
		return err
	}
	game := b.program(b.native(), gameName)
	err := b.execute(command{args: append([]string{game}, args...)})
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.Exited() {
		return errors.Join(errGameFailed, err)
	}
	return err
}

func (b builder) build([]string) error { return b.compile(b.native()) }

func (b builder) windows([]string) error { return b.compile(windowsTarget) }

func (b builder) test(args []string) error {
	if len(args) == 0 || strings.HasPrefix(args[0], "-") {
		// Go starts packages in the order given. The longest goes first, so that it does not end up running alone.
		args = append([]string{"./testsuite", "./..."}, args...)
	}
	t := b.native()
	t.env = []string{"RAPID_SEED=" + cmp.Or(b.machine.getenv("RAPID_SEED"), "1")}
	// Go's cache of results cannot see the driver, or the program that some tests build and run. On a
	// software device the picture tests come near Go's usual time limit. Vetting is lint's job.
	return b.goWithCgo(t, append([]string{"test", "-count=1", "-shuffle=on", "-vet=off", "-timeout=45m"}, args...)...)
}

func (b builder) lint([]string) error {
	if err := b.goWithCgo(b.native(), "vet", "./..."); err != nil {
		return err
	}
	return b.goWithCgo(b.native(), "run", golangciLint, "run")
}

func (b builder) shaders([]string) error {
	return b.goWithoutCgo(b.native(), "run", "./tools/shaders")
}

func (b builder) voices([]string) error {
	return b.goWithoutCgo(b.native(), "run", "./tools/voices")
}
