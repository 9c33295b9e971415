package video

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"
)

// ffmpeg runs in the scratch folder, and is told only of files there, so no name of the player's is taken for an option.
type ffmpeg struct {
	program, scratch, path string
	format                 Format
	container
	// stem, if it is set, is that of a vacant name to take in place of path.
	stem string
}

func (f *ffmpeg) wholeName() string { return "film" + endingOf(f.path) }

func (f *ffmpeg) pictureName() string {
	switch {
	case f.whole == "":
		return f.wholeName()
	case f.animation:
		return "picture.nut"
	}
	return "picture" + endingOf(f.path)
}

func (f *ffmpeg) command(ctx context.Context, options string) (*exec.Cmd, *bytes.Buffer) {
	options = strings.NewReplacer("SAMPLING", f.format.sampling(), "PICTURE", f.pictureName()).Replace(options)
	cmd, said := exec.CommandContext(ctx, f.program, strings.Fields("-nostdin -hide_banner -loglevel error "+options)...), new(bytes.Buffer)
	cmd.Dir, cmd.Stderr, cmd.SysProcAttr = f.scratch, said, windowless()
	return cmd, said
}

// failure quotes the first thing that ffmpeg said, which is the cause of the rest.
func (f *ffmpeg) failure(err error, said *bytes.Buffer) error {
	if err == nil {
		return nil
	}
	first, _, _ := strings.Cut(strings.TrimSpace(said.String()), "\n")
	if err = fmt.Errorf("%s failed: %s", f.program, cmp.Or(strings.TrimSpace(first), err.Error())); f.stem != "" {
		return err // its name was not the player's to choose
	}
	return fmt.Errorf("%w; a name with no ending saves PNG frames without it", err)
}

// check finds out now what would otherwise fail once the whole film was drawn.
func (f *ffmpeg) check(ctx context.Context) error {
	cmd, said := f.command(ctx, "-encoders")
	listed, err := cmd.Output()
	if err != nil {
		return f.failure(err, said)
	}
	for _, needed := range strings.Fields(f.encoders) {
		if !slices.Contains(strings.Fields(string(listed)), needed) {
			return fmt.Errorf("%s has no %s encoder, which a %s needs; install a full build of it, or choose another ending", f.program, needed, endingOf(f.path))
		}
	}
	return nil
}

func (f *ffmpeg) encode(ctx context.Context, frames <-chan frame) error {
	cmd, said := f.command(ctx, f.format.raw()+f.picture+" PICTURE")
	pipe, err := cmd.StdinPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		return f.failure(err, said)
	}
	err = each(ctx, frames, func(next frame) error {
		_, err := pipe.Write(next.picture.Pix)
		return err
	})
	closed := pipe.Close()
	return f.failure(cmp.Or(cmd.Wait(), err, closed), said)
}

func (f *ffmpeg) finish(ctx context.Context) (string, error) {
	if f.whole != "" {
		cmd, said := f.command(ctx, "-i PICTURE "+f.whole+" "+f.wholeName())
		if err := cmd.Run(); err != nil {
			return "", f.failure(err, said)
		}
	}
	if f.stem != "" {
		f.path = vacant(f.stem, filepath.Ext(f.path))
	}
	if err := atomic.ReplaceFile(filepath.Join(f.scratch, f.wholeName()), f.path); err != nil {
		return "", fmt.Errorf("cannot save %s: %w", f.path, err)
	}
	return f.path, nil
}
