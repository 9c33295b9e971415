// Package meter keeps the times of the frames that are played: in a log among the player's files, and on the screen.
package meter

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"voxelstrike/measure"
)

// The log is LogName, until that would pass MostLogBytes and takes the place of OldLogName.
const (
	LogName      = "frames.csv"
	OldLogName   = "frames.old.csv"
	MostLogBytes = 1 << 20
)

const heading = "time,frames,frame_ms_p50,frame_ms_p99,frame_ms_max,prepare_ms_p50,passes_ms_p50,scale,size,full_screen,preset,power,vsync,cap,showing,device\n"

// Frame is what one frame took.
type Frame struct {
	// Interval is since the frame before. Prepare is the drawing goroutine's work, and Passes the renderer's.
	Interval, Prepare, Passes time.Duration
	Scale                     float32
}

// Conditions are the settings in force.
type Conditions struct {
	Device, Preset, Power string
	Showing               string // "play", "menu", "film" or "loading"
	Width, Height         int
	FullScreen, VSync     bool
	Cap                   int // in frames a second, or 0
}

// row is up to a second of frames under the same conditions.
type row struct {
	Conditions
	began  time.Time
	count  int
	frames [512]Frame
}

// Log writes on a goroutine of its own. Whatever cannot be written, or not in time, is dropped. Its methods belong to one
// goroutine, and a nil Log keeps nothing.
type Log struct {
	filling row
	full    chan row
	written chan struct{}
}

// OpenLog adds to the log in a folder, which it makes if it must. Close it.
func OpenLog(folder string) *Log {
	const waiting = 4 // rows
	l := &Log{full: make(chan row, waiting), written: make(chan struct{})}
	go func() {
		defer close(l.written)
		for r := range l.full {
			_ = appendLine(folder, r.line())
		}
	}()
	return l
}

// Add neither waits nor allocates.
func (l *Log) Add(now time.Time, f Frame, under Conditions) {
	if l == nil {
		return
	}
	r := &l.filling
	if r.Conditions != under || r.count == len(r.frames) || now.Sub(r.began) >= time.Second {
		l.handOver()
		r.Conditions, r.began = under, now
	}
	r.frames[r.count] = f
	r.count++
}

func (l *Log) handOver() {
	if l.filling.count == 0 {
		return
	}
	select {
	case l.full <- l.filling:
	default:
	}
	l.filling.count = 0
}

// Close writes what is left, unless the disk has stalled.
func (l *Log) Close() {
	const patience = 2 * time.Second
	if l == nil {
		return
	}
	l.handOver()
	close(l.full)
	select {
	case <-l.written:
	case <-time.After(patience):
	}
}

func (r *row) line() []byte {
	var intervals, prepares, passes []time.Duration
	var scale float64
	for _, f := range r.frames[:r.count] {
		intervals, prepares, passes = append(intervals, f.Interval), append(prepares, f.Prepare), append(passes, f.Passes)
		scale += float64(f.Scale) / float64(r.count)
	}
	figure := func(x float64) string { return strconv.FormatFloat(x, 'f', 2, 64) }
	median := func(of []time.Duration) string { return figure(measure.SpreadOf(of, time.Millisecond).P50) }
	spread := measure.SpreadOf(intervals, time.Millisecond)
	var line bytes.Buffer
	_ = csv.NewWriter(&line).WriteAll([][]string{{ // A buffer takes anything.
		r.began.Format(time.RFC3339), strconv.Itoa(r.count), figure(spread.P50), figure(spread.P99), figure(spread.Max),
		median(prepares), median(passes), figure(scale), fmt.Sprintf("%dx%d", r.Width, r.Height),
		strconv.FormatBool(r.FullScreen), r.Preset, r.Power, strconv.FormatBool(r.VSync), strconv.Itoa(r.Cap), r.Showing, r.Device,
	}})
	return line.Bytes()
}

// appendLine holds the file for no longer than it must, so that it may be deleted, or shared by two copies of the game. It
// leaves no part of a line on a full disk.
func appendLine(folder string, line []byte) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	path, size := filepath.Join(folder, LogName), int64(0)
	if info, err := os.Stat(path); err == nil {
		size = info.Size()
	}
	if size+int64(len(line)) > MostLogBytes {
		if err := os.Rename(path, filepath.Join(folder, OldLogName)); err != nil {
			return err
		}
		size = 0
	}
	if size == 0 {
		line = append([]byte(heading), line...)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(line)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Truncate(path, size))
	}
	return nil
}
