package main

import (
	"bytes"
	"fmt"
	"os/exec"
)

// output runs a program in a folder, or in ours if that is empty. Its complaints are shown only if it fails.
func output(dir string, env []string, program string, args ...string) ([]byte, error) {
	var complaints bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Stderr = dir, &complaints
	cmd.Env = append(cmd.Environ(), env...)
	said, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%s", cmd, err, &complaints)
	}
	return said, nil
}
