package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"sync"
	"sync/atomic"

	"voxelstrike/game/crash"
)

// console is where a command reports what is not its result.
type console struct {
	validate   func(complaint string) // nil unless asked for
	complaints atomic.Int32
	toldWhy    sync.Once // that the CPU draws
	crashes    *crash.Watch
	terminal   bool
	shown      int // the length of the progress line
}

func newConsole(validate bool) *console {
	info, err := os.Stderr.Stat()
	c := &console{terminal: err == nil && info.Mode()&os.ModeCharDevice != 0}
	if validate {
		c.validate = func(complaint string) {
			c.complaints.Add(1)
			fmt.Fprintln(os.Stderr, complaint)
		}
	}
	return c
}

func (c *console) progress(doing string, done, total int) {
	if c.terminal {
		n, _ := fmt.Fprintf(os.Stderr, "\r%-10s %3d%%", doing, 100*done/total)
		c.shown = n - 1
	}
}

func (c *console) clearProgress() {
	if c.shown > 0 {
		fmt.Fprintf(os.Stderr, "\r%s\r", bytes.Repeat([]byte{' '}, c.shown))
		c.shown = 0
	}
}

// finish gives a command's outcome, once it has closed its devices.
func (c *console) finish(err error) error {
	c.clearProgress()
	if n := c.complaints.Load(); err == nil && n > 0 {
		return fmt.Errorf("the validation layer complained %d times; see above", n)
	}
	return err
}

func printJSON[T any](value T) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
