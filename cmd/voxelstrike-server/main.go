// Command voxelstrike-server runs VoxelStrike's simulation with no window and no GPU.
package main

import (
	"fmt"
	"io"
	"os"

	"github.com/alecthomas/kong"
)

type commands struct {
	Simulate simulateCommand `cmd:"" help:"Play a computer-against-computer battle and print its figures as JSON."`
}

// console is where a command writes. progress is nil unless a person is watching.
type console struct{ out, progress io.Writer }

func main() {
	to := console{out: os.Stdout}
	if info, err := os.Stderr.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
		to.progress = os.Stderr
	}
	if err := run(os.Args[1:], to); err != nil {
		fmt.Fprintln(os.Stderr, "voxelstrike-server:", err)
		os.Exit(1)
	}
}

func run(args []string, to console) error {
	parser, err := kong.New(new(commands),
		kong.Name("voxelstrike-server"),
		kong.Description("VoxelStrike's simulation, with no window and no GPU."),
		kong.Writers(to.out, os.Stderr),
		simulateLimits,
	)
	if err != nil {
		return err
	}
	command, err := parser.Parse(args)
	if err != nil {
		return fmt.Errorf("%w (see --help)", err)
	}
	return command.Run(to)
}
