// Command build is the logic behind build.sh and build.ps1: it finds what the machine lacks,
// installs or names it, and runs the Go tools. It uses only the standard library and no cgo, so it
// starts on a machine that has nothing but Go.
//
// The scripts call it as
//
//	build ROOT VERB [ARGUMENT...]
//
// where ROOT is the checkout.
package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
)

func main() {
	err := start(os.Args[1:])
	if err == nil {
		return
	}
	if !errors.Is(err, errGameFailed) {
		fmt.Fprintln(os.Stderr, "build:", err)
	}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() > 0 {
		os.Exit(exit.ExitCode())
	}
	os.Exit(1)
}

func start(args []string) error {
	if len(args) == 0 {
		return errors.New("no checkout given; start this program through build.sh or build.ps1")
	}
	host, err := thisMachine()
	if err != nil {
		return err
	}
	b := builder{root: args[0], machine: host, execute: command.run, out: os.Stdout, log: os.Stderr}
	return b.dispatch(args[1:])
}
