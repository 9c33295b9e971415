package video

import (
	"context"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// stills saves each frame as a PNG file, numbered from 0.
type stills struct{ scratch, folder string }

func (s *stills) encode(ctx context.Context, frames <-chan frame) error {
	const mostAtOnce = 8
	work, ctx := errgroup.WithContext(ctx)
	for range min(runtime.GOMAXPROCS(0), mostAtOnce) {
		work.Go(func() error { return each(ctx, frames, s.save) })
	}
	return work.Wait()
}

func (s *stills) save(f frame) error {
	for alpha := 3; alpha < len(f.picture.Pix); alpha += 4 {
		f.picture.Pix[alpha] = 255
	}
	quick := png.Encoder{CompressionLevel: png.BestSpeed}
	return saveIn(s.scratch, fmt.Sprintf("%06d.png", f.number), func(file *os.File) error { return quick.Encode(file, f.picture) })
}

// finish adds a number to the folder's name if that is taken.
func (s *stills) finish(context.Context) (path string, err error) {
	path = vacant(s.folder, "")
	parent, err := os.Stat(filepath.Dir(path))
	if err == nil {
		_ = os.Chmod(s.scratch, parent.Mode().Perm()&0o755|0o700) // a scratch folder is private, which does no harm
		err = os.Rename(s.scratch, path)
	}
	if err != nil {
		return "", fmt.Errorf("cannot save the frames: %w", err)
	}
	return path, nil
}

// vacant is a name that nothing has, with a number before its ending if need be.
func vacant(stem, ending string) string {
	path := stem + ending
	for n := 2; exists(path); n++ {
		path = fmt.Sprintf("%s-%d%s", stem, n, ending)
	}
	return path
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
