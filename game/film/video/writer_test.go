//go:build linux

package video_test

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/audio"
	"voxelstrike/game/film/video"
)

var (
	small = video.Format{Width: 32, Height: 18, FPS: 10}
	// paints have no alpha, since a renderer's means nothing.
	paints = []color.RGBA{{R: 200, G: 40, B: 40}, {R: 40, G: 200, B: 40}, {R: 40, G: 40, B: 200}}
)

// shoot adds a frame of each paint.
func shoot(w *video.Writer) error {
	for _, paint := range paints {
		frame := image.NewRGBA(image.Rect(0, 0, w.Format().Width, w.Format().Height))
		draw.Draw(frame, frame.Rect, image.NewUniform(paint), image.Point{}, draw.Src)
		if err := w.Add(frame); err != nil {
			return err
		}
	}
	return nil
}

func save(ctx context.Context, path string, format video.Format) (string, error) {
	w, err := video.Create(ctx, path, format)
	if err != nil {
		return "", err
	}
	defer w.Close()
	if err := shoot(w); err != nil {
		return "", err
	}
	return w.Finish(make([]audio.Stereo, audio.Samples(0.3)))
}

func names(t *testing.T, folder string) (names []string) {
	entries, err := os.ReadDir(folder)
	require.NoError(t, err)
	for _, e := range entries {
		names = append(names, e.Name())
	}
	return names
}

func read(t *testing.T, path string) []byte {
	content, err := os.ReadFile(path)
	require.NoError(t, err)
	return content
}

func TestEachKindOfFilmPlaysBackInItsOwnColours(t *testing.T) {
	for name, width := range map[string]int{"-a film.MP4": 32, "odd.mkv": 33, "a.webm": 32, "a.gif": 32} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			require.NoError(t, os.WriteFile(name, []byte("old"), 0o644))
			_, err := save(t.Context(), name, video.Format{Width: width, Height: 18, FPS: 10})
			require.NoError(t, err)
			assert.Equal(t, []string{name}, names(t, "."))
			var said bytes.Buffer
			play := exec.Command("ffmpeg", "-i", "./"+name, "-f", "rawvideo", "-pix_fmt", "rgb24", "-fps_mode", "passthrough", "-")
			play.Stderr = &said
			pixels, err := play.Output()
			require.NoError(t, err)
			require.Len(t, pixels, len(paints)*width*18*3)
			for i, paint := range paints {
				assert.InDeltaSlice(t, []uint8{paint.R, paint.G, paint.B}, pixels[i*width*18*3:][:3], 4)
			}
			assert.Equal(t, !video.IsAnimation(name), bytes.Contains(said.Bytes(), []byte("48000 Hz, stereo")))
		})
	}
	path, err := save(t.Context(), filepath.Join(t.TempDir(), "a.webp"), small)
	require.NoError(t, err)
	assert.Equal(t, len(paints), bytes.Count(read(t, path), []byte("ANMF")), "ffmpeg cannot read an animated WebP back")
}

func TestWithNoFFmpegItSavesFramesAndAWAVInAFolderOfTheirOwn(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("PATH", "")
	for _, want := range []string{"a-frames", "a-frames-2"} {
		path, err := save(t.Context(), "a.mp4", small)
		require.NoError(t, err)
		require.Equal(t, want, path)
		assert.Equal(t, []string{"000000.png", "000001.png", "000002.png", "sound.wav"}, names(t, path))
	}
	assert.Equal(t, []string{"a-frames", "a-frames-2"}, names(t, "."))
	last, err := png.Decode(bytes.NewReader(read(t, "a-frames/000002.png")))
	require.NoError(t, err)
	assert.Equal(t, color.RGBA{R: 40, G: 40, B: 200, A: 255}, color.RGBAModel.Convert(last.At(5, 5)))
	assert.Len(t, read(t, "a-frames/sound.wav"), 44+4*audio.Samples(0.3))
}

func TestAFilmThatFailsOrIsAbandonedLeavesTheOldOneAndNothingElse(t *testing.T) {
	const prologue = "#!/bin/sh\nfor last; do :; done\n[ $last = -encoders ] && exec /bin/echo "
	for script, want := range map[string]string{
		"aac": "no libx264 encoder",
		"libx264 aac\necho half >$last; echo No space left >&2; exit 1":                                             "No space left",
		"libx264 aac\necho half >$last; [ $last = picture.mp4 ] && exec /bin/cat >>$last; echo Bad mux >&2; exit 1": "Bad mux",
		"libx264 aac\necho half >$last; exec /bin/sleep 60":                                                         "canceled",
	} {
		bin, folder := t.TempDir(), t.TempDir()
		path := filepath.Join(folder, "a.mp4")
		require.NoError(t, os.WriteFile(filepath.Join(bin, "ffmpeg"), []byte(prologue+script+"\n"), 0o755))
		require.NoError(t, os.WriteFile(path, []byte("old"), 0o644))
		t.Setenv("PATH", bin)
		ctx, stop := context.WithCancel(t.Context())
		w, err := video.Create(ctx, path, small)
		if err == nil {
			if err = shoot(w); want == "canceled" {
				stop()
			}
			if err == nil {
				_, err = w.Finish(nil)
			}
			w.Close()
		}
		stop()
		assert.ErrorContains(t, err, want)
		assert.Equal(t, []string{"a.mp4"}, names(t, folder), want)
		assert.Equal(t, "old", string(read(t, path)), want)
	}
}

func TestAFreshFilmReplacesNothingThatTookItsNameMeanwhile(t *testing.T) {
	stem := filepath.Join(t.TempDir(), "clip")
	w, err := video.CreateFresh(t.Context(), stem, small)
	require.NoError(t, err)
	defer w.Close()
	require.NoError(t, shoot(w))
	require.NoError(t, os.WriteFile(stem+".mp4", []byte("old"), 0o644))
	path, err := w.Finish(make([]audio.Stereo, audio.Samples(0.3)))
	require.NoError(t, err)
	assert.Equal(t, stem+"-2.mp4", path)
	assert.Equal(t, "old", string(read(t, stem+".mp4")))
}

func TestAFilmClearsAwayWhatAKillLeftOfAnother(t *testing.T) {
	folder, longAgo := t.TempDir(), time.Now().Add(-24*time.Hour)
	for name, touched := range map[string]time.Time{".unfinished-film-1": longAgo, ".unfinished-film-2": time.Now(), "mine": longAgo} {
		file := filepath.Join(folder, name, "picture.mp4")
		require.NoError(t, os.Mkdir(filepath.Dir(file), 0o700))
		require.NoError(t, os.WriteFile(file, nil, 0o600))
		require.NoError(t, os.Chtimes(file, touched, touched))
		require.NoError(t, os.Chtimes(filepath.Dir(file), longAgo, longAgo))
	}
	_, err := save(t.Context(), filepath.Join(folder, "frames"), small)
	require.NoError(t, err)
	assert.NoDirExists(t, filepath.Join(folder, ".unfinished-film-1"))
	assert.DirExists(t, filepath.Join(folder, ".unfinished-film-2"), "it is still being made")
	assert.DirExists(t, filepath.Join(folder, "mine"))
}
