package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

// ErrNewer is the cause of refusing a file that a later release wrote.
var ErrNewer = errors.New("it is from a newer version of the game, and is left as it is")

// File is one of the player's files, which need not exist. Any goroutine and any copy of the game may use it.
type File struct {
	Path string
	Format
}

// Exists reports whether the file has been saved.
func (f File) Exists() bool {
	_, err := os.Stat(f.Path)
	return err == nil
}

// contents is the whole file. It makes nothing, and waits for nobody.
func (f File) contents() ([]byte, error) {
	switch info, err := os.Stat(f.Path); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a plain file; move it away")
	case info.Size() > f.MostBytes:
		return nil, fmt.Errorf("it is over %d KB, which is too big to be the game's; move it away", f.MostBytes>>10)
	}
	file, err := os.Open(f.Path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, f.MostBytes))
	return data, errors.Join(err, file.Close())
}

// A revision gives a file's next contents from its present ones, and says whether those are so damaged that they must
// be set aside.
type revision func(old []byte) (next []byte, damaged bool, err error)

// revise replaces the file while no other copy of the game can. Once it returns, the new contents survive a power cut.
func (f File) revise(revise revision) (err error) {
	defer func() { err = f.failure("save", err) }()
	if f.Path == "" {
		return errNowhere
	}
	unlock, err := lock(filepath.Dir(f.Path))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, unlock()) }()
	old, err := f.contents()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	next, damaged, err := revise(old)
	switch {
	case err != nil || bytes.Equal(next, old):
		return err
	case int64(len(next)) > f.MostBytes:
		return fmt.Errorf("it would be over %d KB", f.MostBytes>>10)
	case damaged:
		if err := f.keepCopy(old); err != nil {
			return err
		}
	}
	return Replace(f.Path, next)
}

// lock makes a folder, and has it to itself until unlock. The system frees the lock of a process that is killed.
func lock(folder string) (unlock func() error, err error) {
	const patience, retry = 3 * time.Second, 2 * time.Millisecond
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	waiting, stop := context.WithTimeout(context.Background(), patience)
	defer stop()
	held := flock.New(filepath.Join(folder, ".lock"))
	if _, err = held.TryLockContext(waiting, retry); errors.Is(err, context.DeadlineExceeded) {
		err = errors.New("another copy of the game is busy with the folder")
	}
	return held.Unlock, err
}

// keepCopy stores damaged contents beside the file, under a name that nothing else has.
func (f File) keepCopy(damaged []byte) error {
	aside := File{Path: f.Path + ".damaged"}
	for n := 2; aside.Exists(); n++ {
		aside.Path = fmt.Sprintf("%s.damaged-%d", f.Path, n)
	}
	return Replace(aside.Path, damaged)
}

// Replace writes beside a file and renames over it. A link is followed, and a read-only file respected. The part's name
// is fixed, so that what a kill leaves is gone after the next save. It takes no lock.
func Replace(path string, data []byte) error {
	mode := fs.FileMode(0o644)
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil {
		if mode = info.Mode().Perm(); mode&0o200 == 0 {
			return errors.New("it is read-only")
		}
	}
	part, err := os.OpenFile(path+".part", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err != nil {
		return err
	}
	_, err = part.Write(data)
	if err = errors.Join(err, part.Sync(), part.Close()); err == nil {
		err = rename(part.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(part.Name()))
	}
	// The new name is the folder's to flush. Windows cannot, and writes the rename through instead.
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_, _ = folder.Sync(), folder.Close()
	}
	return nil
}

// rename tries for a moment, since Windows refuses while a reader or a virus scanner has either file open.
func rename(from, to string) (err error) {
	const tries, pause = 10, 20 * time.Millisecond
	for range tries {
		if err = atomic.ReplaceFile(from, to); err == nil {
			break
		}
		time.Sleep(pause)
	}
	return err
}

// failure names the file once.
func (f File) failure(verb string, err error) error {
	if err == nil {
		return nil
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	if f.Path == "" {
		return fmt.Errorf("cannot %s %s: %w", verb, f.Name, err)
	}
	return fmt.Errorf("cannot %s %s: %w", verb, f.Path, err)
}
