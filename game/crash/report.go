package crash

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"voxelstrike/hw"
	"voxelstrike/version"
)

// MostReports is how many are kept.
const MostReports = 10

const (
	reportsFolder = "crashes"
	reportPrefix  = "voxelstrike-crash-"
	unseenName    = "unseen" // holds the name of a report that the game has not yet mentioned
)

const silentEnd = "The game ended with no word from Go's runtime. Either a driver failed on a thread of its own, or the game was killed.\n"

func compose(facts, trace string) string {
	return fmt.Sprintf("VoxelStrike crashed at %s.\n\nVersion: %s\nMachine: %s\n%s\n%s",
		time.Now().Format(time.RFC3339), version.Running(), hw.ReadMachine(), facts, cmp.Or(withoutValues(trace), silentEnd))
}

// withoutValues drops each call's arguments and the processor's registers, where a piece of a key or a password could be.
func withoutValues(trace string) string {
	trace = regexp.MustCompile(`(?m)\([{0_][{}0-9a-fx_?., ]*\)$`).ReplaceAllString(trace, "(...)")
	return regexp.MustCompile(`(?m)^[a-z][a-z0-9]{1,5} +0x[0-9a-f]+\r?\n`).ReplaceAllString(trace, "")
}

// keep saves a report in a player's folder or, failing that, among the system's temporary files.
func keep(folder, report string) (path string, err error) {
	if folder != "" {
		reports := filepath.Join(folder, reportsFolder)
		if path, err = write(reports, report); err == nil {
			_ = os.WriteFile(filepath.Join(reports, unseenName), []byte(filepath.Base(path)), 0o600) // It costs only the notice.
			return path, nil
		}
	}
	return write(os.TempDir(), report)
}

// write makes room first, by deleting the oldest reports.
func write(folder, report string) (path string, err error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	old, _ := os.ReadDir(folder) // by name, and so by age
	old = slices.DeleteFunc(old, func(e os.DirEntry) bool { return !strings.HasPrefix(e.Name(), reportPrefix) })
	for _, e := range old[:max(len(old)+1-MostReports, 0)] {
		_ = os.Remove(filepath.Join(folder, e.Name()))
	}
	file, err := os.CreateTemp(folder, reportPrefix+time.Now().UTC().Format("20060102-150405")+"-*.txt")
	if err != nil {
		return "", err
	}
	_, err = file.WriteString(report)
	if err = errors.Join(err, file.Close()); err != nil {
		return "", errors.Join(err, os.Remove(file.Name()))
	}
	return file.Name(), nil
}

// TakeUnseen gives the path of the latest report in a player's folder, once.
func TakeUnseen(folder string) (path string, found bool) {
	mark := filepath.Join(folder, reportsFolder, unseenName)
	name, err := os.ReadFile(mark)
	if folder == "" || err != nil || os.Remove(mark) != nil {
		return "", false
	}
	path = filepath.Join(folder, reportsFolder, filepath.Base(string(name)))
	info, err := os.Stat(path)
	return path, err == nil && info.Mode().IsRegular()
}
