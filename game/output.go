package game

import (
	"errors"
	"fmt"

	"voxelstrike/gpu"
	"voxelstrike/scene"
	"voxelstrike/voxelspace"
	"voxelstrike/world"
)

// Choice is one of the renderers, or leaves it to the machine.
type Choice int

// The choices of renderer.
const (
	Vulkan    Choice = iota // or an error
	CPU                     // package voxelspace
	Automatic               // Vulkan, or the CPU if that cannot be had
)

func (c Choice) String() string { return [...]string{"vulkan", "cpu", "auto"}[c] }

// Output says what draws the frames, and where.
type Output struct {
	gpu.Options
	Renderer Choice
	// Display is nil to draw off-screen.
	Display Display
	// FellBack, which may be nil, is told in one line why the CPU has taken over by itself, and what would help.
	FellBack func(why error)
}

// TakeOver tells the player that the CPU draws, and why.
func TakeOver(why error) error { return fmt.Errorf("the processor draws the picture, since %w", why) }

func (o Output) open(land *world.Windows, assets scene.Assets) (Renderer, error) {
	if o.Renderer == CPU {
		return o.openCPU(land, assets)
	}
	r, why := o.openVulkan(land, assets)
	if why == nil || o.Renderer == Vulkan {
		return r, why
	}
	r, err := o.openCPU(land, assets)
	if err != nil {
		return nil, errors.Join(why, err)
	}
	if o.FellBack != nil {
		o.FellBack(TakeOver(why))
	}
	return r, nil
}

func (o Output) openVulkan(land *world.Windows, assets scene.Assets) (Renderer, error) {
	if o.Display != nil {
		if err := o.Display.BeginVulkan(); err != nil {
			return nil, err
		}
		o.Window = o.Display
	}
	r, err := gpu.New(o.Options, land, assets)
	if err != nil {
		return nil, err
	}
	return r, nil
}

func (o Output) openCPU(land *world.Windows, assets scene.Assets) (Renderer, error) {
	if o.Display != nil {
		o.Width, o.Height = 1, 1 // until Ready finds the window's size
	}
	r, err := voxelspace.New(voxelspace.Options{Width: o.Width, Height: o.Height}, land, assets)
	if err != nil {
		return nil, err
	}
	if o.Display == nil {
		return r, nil
	}
	if err := o.Display.BeginPictures(); err != nil {
		r.Close()
		return nil, err
	}
	return &displayed{Renderer: r, display: o.Display}, nil
}
