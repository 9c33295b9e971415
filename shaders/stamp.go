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
		stamp.WriteString(stampLine(name, spirv, s.Text(name)))
	}
	return stamp.String(), nil
}

func stampLine(name string, spirv []byte, text string) string {
	return fmt.Sprintf("%x %s\n", sha256.Sum256(append(spirv, text...)), name)
}

// builtIn gives the Text of each shader in the folder that the embedded SPIR-V was compiled from.
func (s Sources) builtIn(names []string) map[string]string {
	stamp, _ := compiled.ReadFile("spirv/" + StampFile) // it is embedded
	texts := map[string]string{}
	for _, name := range names {
		spirv, _ := compiled.ReadFile("spirv/" + name + ".spv") // a new shader has none, and so no line
		if text := s.Text(name); strings.Contains(string(stamp), stampLine(name, spirv, text)) {
			texts[name] = text
		}
	}
	return texts
}
