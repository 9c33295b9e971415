package meter

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// FullScreenSize is the latest size in pixels that the log in a folder has for the full screen. It only reads.
func FullScreenSize(folder string) (width, height int, found bool) {
	const mostSide = 8192
	column := slices.Index(strings.Split(heading, ","), "size") // No quoted field comes before it.
	for _, name := range []string{LogName, OldLogName} {
		path := filepath.Join(folder, name)
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > 2*MostLogBytes {
			continue
		}
		text, _ := os.ReadFile(path)
		for _, line := range slices.Backward(strings.Split(string(text), "\n")) {
			fields := strings.SplitN(line, ",", column+1)
			if _, err := fmt.Sscanf(fields[len(fields)-1], "%dx%d,true,", &width, &height); err == nil && min(width, height) > 0 && max(width, height) <= mostSide {
				return width, height, true
			}
		}
	}
	return 0, 0, false
}
