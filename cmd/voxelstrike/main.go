// Command voxelstrike is the game, and the tools that look at it and measure it.
package main

import (
	"fmt"
	"os"
	"strconv"

	"github.com/alecthomas/kong"

	"voxelstrike/cmd/flags"
	"voxelstrike/game/crash"
	"voxelstrike/game/store"
	"voxelstrike/game/terminal"
	"voxelstrike/netplay/transport"
	"voxelstrike/version"
)

type commands struct {
	Version  kong.VersionFlag `help:"Print the version."`
	Validate bool             `help:"Run under the Vulkan validation layer, and fail if it complains."`
	flags.ModFlags

	Start  startCommand  `cmd:"" default:"withargs" hidden:""`
	Play   playCommand   `cmd:"" help:"Go straight into a game. With no command, the title screen opens."`
	Join   joinCommand   `cmd:"" help:"Join a match."`
	Shot   shotCommand   `cmd:"" help:"Draw one picture, with no window."`
	Film   filmCommand   `cmd:"" help:"Make a video of a trace or a staged scene, or the trailer, with no window."`
	Replay replayCommand `cmd:"" help:"Play a trace again with no window, check it, and print its hash."`
	Map    mapCommand    `cmd:"" help:"Draw a world from above."`
	Sound  soundCommand  `cmd:"" help:"Render one sound, or a whole fight, with no window and no sound device."`
	Bench  benchCommand  `cmd:"" help:"Measure the game, with no window."`
	Probe  probeCommand  `cmd:"" help:"Say what this machine has, what draws the game and why, and at which preset."`
	List   listCommand   `cmd:"" help:"List what the game holds."`
}

func main() {
	folder, _ := store.Home() // Without one, a report goes among the temporary files.
	crashes := crash.Start(string(folder))
	err := run(os.Args[1:], crashes)
	if crashes.Finish(); err != nil {
		terminal.Tell(err.Error())
		os.Exit(1)
	}
}

func run(args []string, crashes *crash.Watch) error {
	line, command, err := parse(args)
	if err != nil {
		return err
	}
	folder, _ := store.Home() // Without one there are no mods.
	if err := line.InstallMods(folder.Mods()); err != nil {
		return err
	}
	to := newConsole(line.Validate)
	to.crashes = crashes
	return to.finish(command.Run(to))
}

func parse(args []string) (*commands, *kong.Context, error) {
	line := new(commands)
	parser, err := kong.New(line,
		kong.Name("voxelstrike"),
		kong.Description("An arcade war game over endless, destructible land."),
		kong.Vars{"port": strconv.Itoa(transport.DefaultPort), "version": "voxelstrike " + version.Running()},
		kong.WithHyphenPrefixedParameters(true), // so that --pitch -20 works
	)
	if err != nil {
		return nil, nil, err
	}
	command, err := parser.Parse(args)
	if err != nil {
		return nil, nil, fmt.Errorf("%w (see --help)", err)
	}
	return line, command, nil
}
