package match

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// maxReports is how many reports of desyncs a folder keeps, and reportName how each is called.
const (
	maxReports = 10
	reportName = "desync-%d.txt"
)

func (g *Guest) reportDesync(report string) {
	const mended = "Your game had drifted from the host's, and has been put right. "
	path, err := saveReport(g.options.Reports, report)
	g.options.Log.Warn("desync", "report", Plain(report, maxNotice), "file", path)
	if err != nil {
		g.notice(mended + "No report was saved: " + err.Error())
		return
	}
	g.notice(mended + "A report is in " + path)
}

// saveReport numbers a report after the folder's last, and removes the oldest to make room.
func saveReport(folder, report string) (path string, err error) {
	if folder == "" {
		return "", errors.New("there is no folder for it")
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	files, err := os.ReadDir(folder)
	if err != nil {
		return "", err
	}
	numbered := func(n int) string { return filepath.Join(folder, fmt.Sprintf(reportName, n)) }
	var numbers []int
	next := 1
	for _, file := range files {
		var n int
		if _, err := fmt.Sscanf(file.Name(), reportName, &n); err == nil && file.Name() == filepath.Base(numbered(n)) {
			numbers, next = append(numbers, n), max(next, n+1)
		}
	}
	slices.Sort(numbers)
	for _, n := range numbers[:max(len(numbers)+1-maxReports, 0)] {
		if err := os.Remove(numbered(n)); err != nil {
			return "", err
		}
	}
	return numbered(next), os.WriteFile(numbered(next), []byte(report+"\n"), 0o600)
}
