package shell

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// takeScreenshot reads back the frame that was last drawn, which is the only time that play does, and has it saved.
func (s *Shell) takeScreenshot() error {
	picture, err := s.Renderer().Picture()
	if err != nil {
		return err
	}
	folder, at := s.options.Pictures, s.now
	s.disk.start(func() func() {
		path, err := savePicture(folder, at, picture)
		if err != nil {
			return func() { s.notices.addFault(fmt.Errorf("cannot save the screenshot: %w", err)) }
		}
		return func() { s.notices.add("Saved " + path) }
	})
	return nil
}

// A picture is named for its moment, and has partEnding until it is whole.
const pictureName, partEnding = "2006-01-02 15.04.05", ".png.part"

// savePicture replaces no file, and leaves none that is not whole.
func savePicture(folder string, at time.Time, picture *image.RGBA) (path string, err error) {
	for alpha := 3; alpha < len(picture.Pix); alpha += 4 {
		picture.Pix[alpha] = 255
	}
	if folder == "" {
		return "", errors.New("there is no folder for pictures")
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return "", err
	}
	sweepParts(folder)
	part, path, err := reserve(filepath.Join(folder, at.Format(pictureName)))
	if err != nil {
		return "", err
	}
	if err = errors.Join(png.Encode(part, picture), part.Sync(), part.Close()); err == nil {
		err = os.Rename(part.Name(), path)
	}
	if err != nil {
		return "", errors.Join(err, os.Remove(part.Name()))
	}
	return path, nil
}

// reserve finds a path that no picture has, and holds it against other copies of the game by making its part.
func reserve(stem string) (part *os.File, path string, err error) {
	for name, n := stem, 2; ; name, n = fmt.Sprintf("%s (%d)", stem, n), n+1 {
		if part, err = os.OpenFile(name+partEnding, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666); errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return nil, "", err
		}
		if _, err := os.Lstat(name + ".png"); err != nil {
			return part, name + ".png", nil
		}
		_, _ = part.Close(), os.Remove(part.Name()) // or else it is swept
	}
}

// sweepParts removes what games that were killed have left of their pictures.
func sweepParts(folder string) {
	const longestSave = time.Minute
	files, _ := os.ReadDir(folder)
	for _, file := range files {
		name, isPart := strings.CutSuffix(file.Name(), partEnding)
		if _, err := time.Parse(pictureName, name[:min(len(name), len(pictureName))]); !isPart || err != nil {
			continue
		}
		if info, err := file.Info(); err == nil && time.Since(info.ModTime()) > longestSave {
			_ = os.Remove(filepath.Join(folder, file.Name()))
		}
	}
}
