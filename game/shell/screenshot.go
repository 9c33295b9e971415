package shell

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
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

// savePicture replaces no file, and leaves none that is not whole.
func savePicture(folder string, at time.Time, picture *image.RGBA) (path string, err error) {
	for alpha := 3; alpha < len(picture.Pix); alpha += 4 {
		picture.Pix[alpha] = 255
	}
	file, err := createFresh(folder, at.Format("2006-01-02 15.04.05"))
	if err != nil {
		return "", err
	}
	if err = errors.Join(png.Encode(file, picture), file.Close()); err != nil {
		return "", errors.Join(err, os.Remove(file.Name()))
	}
	return file.Name(), nil
}

func createFresh(folder, stem string) (*os.File, error) {
	if folder == "" {
		return nil, errors.New("there is no folder for pictures")
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return nil, err
	}
	for name, n := stem, 2; ; name, n = fmt.Sprintf("%s (%d)", stem, n), n+1 {
		file, err := os.OpenFile(filepath.Join(folder, name+".png"), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if !errors.Is(err, fs.ErrExist) {
			return file, err
		}
	}
}
