package main

import (
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
)

// A command is a program to run, as plain data.
type command struct {
	args   []string // the program, then its arguments
	env    []string // NAME=value, over the caller's environment
	dir    string   // empty for the caller's directory
	output string   // a file that takes its standard output; empty for the terminal
}

func (c command) String() string { return strings.Join(c.args, " ") }

// run runs the command on this terminal. A request to stop is passed on, so the program ends in its
// own way and never outlives the script.
func (c command) run() error {
	stop := make(chan os.Signal, 1)
	signal.Notify(stop, os.Interrupt, syscall.SIGTERM)
	defer close(stop)
	defer signal.Stop(stop)

	cmd := exec.Command(c.args[0], c.args[1:]...)
	cmd.Dir = c.dir
	cmd.Env = append(cmd.Environ(), c.env...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stdout, os.Stderr
	if c.output != "" {
		file, err := os.Create(c.output)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }()
		cmd.Stdout = file
	}
	if err := cmd.Start(); err != nil {
		return fmt.Errorf("cannot start %s: %w", c.args[0], err)
	}
	go func() {
		for request := range stop {
			_ = cmd.Process.Signal(request) // On Windows the console has told it already.
		}
	}()
	if err := cmd.Wait(); err != nil {
		return fmt.Errorf("%s: %w", c, err)
	}
	return nil
}
