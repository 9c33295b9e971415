package main

import (
	"fmt"
	"os"

	"voxelstrike/game"
)

type rendererFlag struct {
	Renderer *string `placeholder:"R" enum:"vulkan,cpu" help:"One of ${enum}. Without it Vulkan draws if it can, and otherwise the CPU."`
}

func (f rendererFlag) cpu() bool { return f.Renderer != nil && *f.Renderer == game.CPU.String() }

// output is where a command draws. To validate Vulkan is to ask for it.
func (f rendererFlag) output(to *console, s size) game.Output {
	output := game.Output{Width: s.width, Height: s.height, Validate: to.validate, Renderer: game.Automatic, FellBack: to.fellBack}
	if f.cpu() {
		output.Renderer = game.CPU
	} else if f.Renderer != nil || to.validate != nil {
		output.Renderer = game.Vulkan
	}
	return output
}

// fellBack says why only once, however many renderers a command opens.
func (c *console) fellBack(why error) {
	c.toldWhy.Do(func() {
		c.clearProgress()
		fmt.Fprintln(os.Stderr, "voxelstrike:", why)
	})
}
