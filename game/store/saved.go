package store

import (
	"bytes"
	"errors"
	"fmt"
)

// Write saves a body of any kind under a first line that says the format's version. It never replaces a newer file.
// Where sound, which may be nil, finds the body that it replaces damaged, that file is kept as NAME.damaged.
func (f File) Write(body []byte, sound func(body []byte, version int) bool) error {
	return f.revise(func(old []byte) ([]byte, bool, error) {
		was, version, err := f.split(old)
		if errors.Is(err, ErrNewer) {
			return nil, false, err
		}
		damaged := len(old) > 0 && (err != nil || sound != nil && !sound(was, version))
		return append(fmt.Appendf(nil, "version = %d\n", f.Version), body...), damaged, nil
	})
}

// Read gives what Write saved, and the version that it had then. With no file, the error is an fs.ErrNotExist.
func (f File) Read() (body []byte, version int, err error) {
	data, err := f.contents()
	if err == nil {
		body, version, err = f.split(data)
	}
	return body, version, f.failure("read", err)
}

func (f File) split(data []byte) (body []byte, version int, err error) {
	first, body, _ := bytes.Cut(data, []byte("\n"))
	switch version = parseSheet(first[:min(len(first), 100)]).version(); {
	case version == 0:
		return nil, 0, errors.New("it is damaged: its first line gives no version")
	case version > f.Version:
		return nil, version, ErrNewer
	}
	return body, version, nil
}
