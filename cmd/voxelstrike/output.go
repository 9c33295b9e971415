package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"

	"voxelstrike/cmd/flags"
)

// checkOutputs refuses, before any work is done, files that could not be saved or would be saved over
// one that the world is read from.
func checkOutputs(f flags.WorldFlags, paths ...string) error {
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

// lateFile is made at its first write, so a run that is refused leaves any old one as it was.
type lateFile struct {
	path string
	file *os.File
}

func (f *lateFile) Write(data []byte) (n int, err error) {
	if f.file == nil {
		if f.file, err = os.Create(f.path); err != nil {
			return 0, err
		}
	}
	return f.file.Write(data)
}

func (f *lateFile) close() error {
	if f.file == nil {
		return nil
	}
	return f.file.Close()
}
