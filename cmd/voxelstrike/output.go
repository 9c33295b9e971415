package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
)

// checkOutputs refuses, before any work is done, files that could not be saved or would be saved over
// one that the world is read from.
func (f worldFlags) checkOutputs(paths ...string) error {
	for _, path := range paths {
		if folder, err := os.Stat(filepath.Dir(path)); err != nil || !folder.IsDir() {
			return fmt.Errorf("cannot save %s: there is no folder %s; make it first", path, filepath.Dir(path))
		}
		output, _ := os.Stat(path)
		for what, name := range map[string]string{"recipe": f.World, "height map": f.Heightmap, "colour map": f.Colormap} {
			if input, _ := os.Stat(name); os.SameFile(input, output) {
				return fmt.Errorf("saving %s would overwrite the %s; choose another name", path, what)
			}
		}
	}
	return nil
}

func savePicture(path string, picture image.Image) error {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	return save(path, file.Bytes())
}

func save(path string, content []byte) error {
	if err := os.WriteFile(path, content, 0o666); err != nil {
		return fmt.Errorf("cannot save the picture: %w", err)
	}
	return nil
}
