package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"os"
	"path/filepath"

	"voxelstrike/cmd/flags"
	"voxelstrike/game/store"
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
	if err := replace(path, content); err != nil {
		return fmt.Errorf("cannot save %s: %w", path, err)
	}
	return nil
}

// replace leaves an old file whole until the new one is.
func replace(path string, content []byte) error {
	if isStream(path) {
		return os.WriteFile(path, content, 0o666)
	}
	return store.Replace(path, content)
}

// isStream reports whether a path is a pipe or a device, which can only be written to.
func isStream(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular()
}

// lateFile replaces any old one at its first write, so a run that is refused leaves that as it was. It keeps all of each
// write or none.
type lateFile struct {
	path string
	file *os.File
	size int64
}

func (f *lateFile) Write(data []byte) (n int, err error) {
	if f.file == nil {
		err = f.begin(data)
	} else if _, err = f.file.Write(data); err != nil {
		_ = f.file.Truncate(f.size) // A stream cannot be.
	}
	if err != nil {
		return 0, err
	}
	f.size += int64(len(data))
	return len(data), nil
}

func (f *lateFile) begin(data []byte) (err error) {
	stream := isStream(f.path)
	if !stream {
		err = store.Replace(f.path, data)
	}
	if err == nil {
		f.file, err = os.OpenFile(f.path, os.O_WRONLY, 0)
	}
	if err != nil {
		return err
	}
	if stream {
		_, err = f.file.Write(data)
	} else {
		_, err = f.file.Seek(0, io.SeekEnd)
	}
	return err
}

func (f *lateFile) close() error {
	if f.file == nil {
		return nil
	}
	return f.file.Close()
}
