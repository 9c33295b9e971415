package main

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"voxelstrike/shaders"
)

const (
	glsl  = shaders.Sources("shaders/src")
	spirv = "shaders/spirv"
)

// An overlay holds what Go is to read in place of some files, by their absolute paths.
type overlay map[string][]byte

// compileError is what glslc said of a broken shader.
type compileError struct{ error }

// overlayOf gives a mutation's broken file or, if that is GLSL, the SPIR-V of each shader that it reaches.
func overlayOf(m mutation, scratch string) (overlay, error) {
	text, err := m.broken()
	if err != nil {
		return nil, err
	}
	if filepath.Dir(m.File) == filepath.Clean(string(glsl)) {
		return recompile(filepath.Base(m.File), text, filepath.Join(scratch, "glsl"))
	}
	path, err := filepath.Abs(m.File)
	return overlay{path: text}, err
}

func recompile(name string, text []byte, scratch string) (overlay, error) {
	if err := os.CopyFS(scratch, os.DirFS(string(glsl))); err != nil {
		return nil, err
	}
	if err := os.WriteFile(filepath.Join(scratch, name), text, 0o600); err != nil {
		return nil, err
	}
	broken := shaders.Sources(scratch)
	names, listed := broken.Shaders()
	folder, placed := filepath.Abs(spirv)
	if err := errors.Join(listed, placed); err != nil {
		return nil, err
	}
	names = slices.DeleteFunc(names, func(name string) bool { return broken.Text(name) == glsl.Text(name) })
	code, err := broken.Compile(names)
	if err != nil {
		return nil, compileError{err}
	}
	o := overlay{}
	for i, name := range names {
		o[filepath.Join(folder, name+".spv")] = code[i]
	}
	return o, nil
}

// write lays the overlay in a folder, and returns the flag that makes Go use it.
func (o overlay) write(scratch string) (flag string, err error) {
	replace := map[string]string{}
	for path, data := range o {
		replace[path] = filepath.Join(scratch, filepath.Base(path))
		if err := os.WriteFile(replace[path], data, 0o600); err != nil {
			return "", err
		}
	}
	index, err := json.Marshal(struct{ Replace map[string]string }{replace})
	if err != nil {
		return "", err
	}
	path := filepath.Join(scratch, "overlay.json")
	return "-overlay=" + path, os.WriteFile(path, index, 0o600)
}
