package shaders

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// StampFile lies beside the SPIR-V, and holds the Stamp that it was compiled under.
const StampFile = "stamp.txt"

// Stamp has a line for each shader, with one hash of its Text and its SPIR-V in a folder. Unlike
// compiling again, checking it does not depend on the compiler's version.
func (s Sources) Stamp(spirvFolder string) (string, error) {
	names, err := s.Shaders()
	if err != nil {
		return "", err
	}
	var stamp strings.Builder
	for _, name := range names {
		spirv, err := os.ReadFile(filepath.Join(spirvFolder, name+".spv"))
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&stamp, "%x %s\n", sha256.Sum256(append(spirv, s.Text(name)...)), name)
	}
	return stamp.String(), nil
}
