// Command voxelstrike-server runs VoxelStrike's simulation with no window and no GPU.
package main

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"strconv"
	"syscall"

	"github.com/alecthomas/kong"

	"voxelstrike/cmd/flags"
	"voxelstrike/netplay/match"
	"voxelstrike/netplay/transport"
	"voxelstrike/sim"
	"voxelstrike/version"
)

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`
	flags.ModFlags

	Serve    serveCommand    `cmd:"" help:"Hold a dedicated match. Takes 'players', 'kick NAME', 'say TEXT' and 'next' on standard input."`
	Bot      botCommand      `cmd:"" help:"Join a match with players that the computer flies."`
	Simulate simulateCommand `cmd:"" help:"Play a computer-against-computer battle and print its figures as JSON."`
	Soak     soakCommand     `cmd:"" help:"Play a long match over simulated lines on a virtual clock, and print its figures as JSON."`
}

// console is where a command reads and writes. progress is nil unless a person is watching.
type console struct {
	out, progress io.Writer
	in            io.Reader
	log           *slog.Logger
}

// matchLimits lets the help text quote the limits.
var matchLimits = kong.Vars{
	"port": strconv.Itoa(transport.DefaultPort), "seats": strconv.Itoa(sim.MaxPlayers), "members": strconv.Itoa(match.MaxMembers),
}

func main() {
	to := console{out: os.Stdout, in: os.Stdin, log: slog.New(slog.NewTextHandler(os.Stderr, nil))}
	if info, err := os.Stderr.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
		to.progress = os.Stderr
	}
	if err := run(os.Args[1:], to); err != nil {
		fmt.Fprintln(os.Stderr, "voxelstrike-server:", err)
		os.Exit(1)
	}
}

func run(args []string, to console) error {
	line := new(commands)
	parser, err := kong.New(line,
		kong.Name("voxelstrike-server"),
		kong.Description("VoxelStrike's simulation, with no window and no GPU."),
		kong.Writers(to.out, os.Stderr),
		kong.Vars{"version": "voxelstrike-server " + version.Running()},
		simulateLimits, matchLimits,
	)
	if err != nil {
		return err
	}
	command, err := parser.Parse(args)
	if err != nil {
		return fmt.Errorf("%w (see --help)", err)
	}
	if err := line.InstallMods(""); err != nil {
		return err
	}
	return command.Run(to)
}

// untilStopped is a context that ends at Ctrl-C or SIGTERM. A second signal ends the process at once.
func untilStopped() (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}
