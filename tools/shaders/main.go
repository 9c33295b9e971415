// Command shaders compiles shaders/src into shaders/spirv. Run it from the root of the checkout.
package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"voxelstrike/shaders"
)

const (
	sources = shaders.Sources("shaders/src")
	output  = "shaders/spirv"
)

func main() {
	if err := compile(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func compile() error {
	names, err := sources.Shaders()
	if err != nil {
		return err
	}
	spirv, err := sources.Compile(names)
	if err != nil {
		return err
	}
	for i, name := range names {
		if err := os.WriteFile(filepath.Join(output, name+".spv"), spirv[i], 0o644); err != nil {
			return err
		}
	}
	if err := removeOrphans(names); err != nil {
		return err
	}
	stamp, err := sources.Stamp(output)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(output, shaders.StampFile), []byte(stamp), 0o644)
}

// removeOrphans deletes the SPIR-V of shaders that are gone.
func removeOrphans(names []string) error {
	files, err := filepath.Glob(filepath.Join(output, "*.spv"))
	for _, file := range files {
		if err == nil && !slices.Contains(names, strings.TrimSuffix(filepath.Base(file), ".spv")) {
			err = os.Remove(file)
		}
	}
	return err
}
