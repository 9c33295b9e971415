package flags

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// PasswordVariable keeps a password off the command line, which others on the machine can read.
const PasswordVariable = "VOXELSTRIKE_PASSWORD"

// PasswordFlags give a match's password.
type PasswordFlags struct {
	Password     string `group:"Match" placeholder:"TEXT" xor:"password" help:"The match's password. Others on this computer can read a flag, so prefer --password-file or VOXELSTRIKE_PASSWORD."`
	PasswordFile string `group:"Match" placeholder:"FILE" xor:"password" help:"A file whose first line is the password."`
}

// ReadPassword gives that of a flag, or else of the environment.
func (f PasswordFlags) ReadPassword() (string, error) {
	const longest = 1024 // bytes
	if f.PasswordFile == "" {
		return cmp.Or(f.Password, os.Getenv(PasswordVariable)), nil
	}
	file, err := os.Open(f.PasswordFile)
	if err != nil {
		return "", fmt.Errorf("cannot read the password: %w", err)
	}
	defer func() { _ = file.Close() }() // it was only read
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), longest+1))
	if err != nil {
		return "", fmt.Errorf("cannot read the password: %w", err)
	}
	line, _, _ := strings.Cut(string(text), "\n")
	if line = strings.TrimSuffix(line, "\r"); line == "" || len(line) > longest {
		return "", fmt.Errorf("the first line of %s must be the password, of 1 to %d bytes", f.PasswordFile, longest)
	}
	return line, nil
}
