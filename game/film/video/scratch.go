package video

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const scratchPrefix = ".unfinished-film-"

// newScratch makes a folder for an unfinished film. It first removes those that were left there by a kill, and have lain
// untouched for longer than any film that is still being made.
func newScratch(beside string) (string, error) {
	const longestRest = 12 * time.Hour
	recent := func(file fs.DirEntry) bool {
		info, err := file.Info()
		return err != nil || time.Since(info.ModTime()) < longestRest
	}
	neighbours, _ := os.ReadDir(beside)
	for _, old := range neighbours {
		if !old.IsDir() || !strings.HasPrefix(old.Name(), scratchPrefix) || recent(old) {
			continue
		}
		path := filepath.Join(beside, old.Name())
		if files, err := os.ReadDir(path); err == nil && !slices.ContainsFunc(files, recent) {
			_ = os.RemoveAll(path)
		}
	}
	return os.MkdirTemp(beside, scratchPrefix)
}
