package heightmap

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// format is what a file's first bytes say that it is, in the words of a message.
type format string

const (
	formatUnknown format = ""
	formatPNG     format = "a PNG picture"
	formatJPEG    format = "a JPEG picture"
	formatZip     format = "a zip archive"
	formatGzip    format = "a gzip archive"
	formatTIFF    format = "a TIFF picture"
	formatGIF     format = "a GIF picture"
	formatPage    format = "a web page"
)

// signatures are all of three bytes or more, so that the first samples of a raw file are not taken for one.
var signatures = []struct {
	start  string
	format format
}{
	{"\x89PNG", formatPNG}, {"\xff\xd8\xff", formatJPEG}, {"PK\x03\x04", formatZip}, {"\x1f\x8b\x08", formatGzip},
	{"II*\x00", formatTIFF}, {"MM\x00*", formatTIFF}, {"GIF8", formatGIF},
	{"<!DOCTYPE", formatPage}, {"<!doctype", formatPage}, {"<html", formatPage},
}

// file is an ordinary file that is not empty.
type file struct {
	source *os.File
	size   int64
	head   [32]byte
	format format
}

func openFile(path string) (*file, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, errors.New("there is no such file; check its name and folder")
	case err != nil:
		return nil, unreadable(err)
	case info.IsDir():
		return nil, errors.New("it is a folder; name a file inside it")
	case !info.Mode().IsRegular():
		return nil, errors.New("it is a pipe or a device; save it as an ordinary file first")
	case info.Size() == 0:
		return nil, errors.New("it is empty; save or download it again")
	}
	f := &file{size: info.Size()}
	if f.source, err = os.Open(path); err != nil {
		return nil, unreadable(err)
	}
	if _, err := f.source.ReadAt(f.head[:min(int64(len(f.head)), f.size)], 0); err != nil {
		f.close()
		return nil, unreadable(err)
	}
	for _, s := range signatures {
		if bytes.HasPrefix(f.head[:], []byte(s.start)) {
			f.format = s.format
		}
	}
	return f, nil
}

func unreadable(err error) error {
	return fmt.Errorf("it cannot be read (%w); check its path and permissions", cmp.Or(errors.Unwrap(err), err))
}

// close loses nothing if it fails, since the file was only read.
func (f *file) close() { _ = f.source.Close() }

// fromStart gives a reader of its own over the whole file.
func (f *file) fromStart() io.Reader { return io.NewSectionReader(f.source, 0, f.size) }

// refuse says what the file is, and what is wanted in its place.
func (f *file) refuse(wanted string) error {
	switch f.format {
	case formatZip, formatGzip:
		return fmt.Errorf("it is %s; unpack it and give the file inside", f.format)
	case formatPage:
		return fmt.Errorf("it is %s, perhaps a site's login or error page; download the file again", f.format)
	case formatUnknown:
		return fmt.Errorf("its format is unknown; give %s", wanted)
	}
	return fmt.Errorf("it is %s; convert it to %s", f.format, wanted)
}
