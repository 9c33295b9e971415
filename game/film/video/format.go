package video

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// The limits of every film.
const (
	MostSide         = 8192
	LeastFPS         = 1
	MostFPS          = 1000
	mostAnimationFPS = 50 // browsers slow down anything faster
)

// Format is a film's size in pixels, and its frames in a second.
type Format struct {
	Width, Height int
	FPS           float64
}

// container is a kind of file, and how ffmpeg makes it in two steps: the picture as it is drawn, and then the whole.
type container struct {
	encoders       string // that it needs
	picture, whole string // ffmpeg's options for each step. A picture that needs no second step has none for that
	animation      bool   // it has no sound
}

const (
	// Most players decode only 4:2:0, which takes even sides.
	colour = "-vf scale=out_color_matrix=bt709,format=SAMPLING -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 "
	h264   = colour + "-c:v libx264 -preset fast -crf 18"
	dubbed = "-i " + soundName + " -c:v copy -b:a 192k -c:a "
)

var containers = map[string]container{
	".mp4":  {encoders: "libx264 aac", picture: h264, whole: dubbed + "aac -movflags +faststart"},
	".mov":  {encoders: "libx264 aac", picture: h264, whole: dubbed + "aac -movflags +faststart"},
	".mkv":  {encoders: "libx264 aac", picture: h264, whole: dubbed + "aac"},
	".webm": {encoders: "libvpx-vp9 libopus", picture: colour + "-c:v libvpx-vp9 -crf 28 -b:v 0 -cpu-used 4 -row-mt 1", whole: dubbed + "libopus"},
	".webp": {encoders: "libwebp_anim", picture: "-c:v libwebp_anim -pix_fmt yuv420p -quality 60 -loop 0", animation: true},
	// A GIF's palette comes from all of its frames, which are read twice so as not to be held in memory.
	".gif": {
		encoders: "ffv1 gif", picture: "-c:v ffv1", animation: true,
		whole: "-i PICTURE -lavfi [0]palettegen[palette];[1][palette]paletteuse=dither=bayer:bayer_scale=4:diff_mode=rectangle -loop 0",
	},
}

func endingOf(path string) string { return strings.ToLower(filepath.Ext(path)) }

// IsAnimation reports whether a path names a looping picture, which has no sound.
func IsAnimation(path string) bool { return containers[endingOf(path)].animation }

// Check refuses a format that cannot be written to a path.
func (f Format) Check(path string) error {
	kind, known := containers[endingOf(path)]
	switch {
	case !known && endingOf(path) != "":
		endings := strings.Join(slices.Sorted(maps.Keys(containers)), ", ")
		return fmt.Errorf("%s is no kind of film that can be made; end its name in one of %s, or in nothing for a folder of PNG frames", path, endings)
	case min(f.Width, f.Height) < 1 || max(f.Width, f.Height) > MostSide:
		return fmt.Errorf("a film cannot be %dx%d; each side must be from 1 to %d", f.Width, f.Height, MostSide)
	case !(f.FPS >= LeastFPS && f.FPS <= MostFPS):
		return fmt.Errorf("a film cannot have %v frames a second; it must have from %d to %d", f.FPS, LeastFPS, MostFPS)
	case kind.animation && f.FPS > mostAnimationFPS:
		return fmt.Errorf("a %s has at most %d frames a second; ask for fewer, or for an .mp4", endingOf(path), mostAnimationFPS)
	}
	return nil
}

// raw is ffmpeg's options for reading frames from its standard input.
func (f Format) raw() string {
	return fmt.Sprintf("-f rawvideo -pix_fmt rgb0 -video_size %dx%d -framerate %s -i pipe:0 ", f.Width, f.Height, strconv.FormatFloat(f.FPS, 'f', -1, 64))
}

func (f Format) sampling() string {
	if f.Width%2 == 0 && f.Height%2 == 0 {
		return "yuv420p"
	}
	return "yuv444p"
}
