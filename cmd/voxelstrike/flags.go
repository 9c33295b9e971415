package main

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/gpu"
	"voxelstrike/scene"
)

// size is a picture's, written as 1920x1080.
type size struct{ width, height int }

func (s *size) UnmarshalText(text []byte) error {
	across, down, _ := strings.Cut(strings.ToLower(string(text)), "x")
	width, widthErr := strconv.Atoi(across)
	height, heightErr := strconv.Atoi(down)
	if cmp.Or(widthErr, heightErr) != nil || min(width, height) < 1 || max(width, height) > gpu.MaxSide {
		return fmt.Errorf("%q is not a size such as 1920x1080, with sides from 1 to %d", text, gpu.MaxSide)
	}
	*s = size{width, height}
	return nil
}

// point is a place in the world, written as X,Y,Z.
type point mgl64.Vec3

func (p *point) UnmarshalText(text []byte) error {
	return readMetres(p[:], string(text), "XYZ", "three numbers such as 100,250.5,-40")
}

// spot is a place on the map, written as X,Z.
type spot mgl64.Vec2

func (s *spot) UnmarshalText(text []byte) error {
	return readMetres(s[:], string(text), "XZ", "two numbers such as 100,-40")
}

func readMetres(dst []float64, text, axes, form string) (err error) {
	limits := map[rune]float64{'X': 1e8, 'Y': 1e5, 'Z': 1e8}
	parts := strings.Split(text, ",")
	if len(parts) != len(dst) {
		return fmt.Errorf("%q is not %s", text, form)
	}
	for i, axis := range axes {
		if dst[i], err = strconv.ParseFloat(strings.TrimSpace(parts[i]), 64); err != nil || !within(dst[i], -limits[axis], limits[axis]) {
			return fmt.Errorf("its %c, %q, is not a number of metres within ±%.0f", axis, parts[i], limits[axis])
		}
	}
	return nil
}

// within is false for NaN.
func within(value, low, high float64) bool { return value >= low && value <= high }

type cameraFlags struct {
	At    *point   `group:"Camera" placeholder:"X,Y,Z" help:"Metres east, up and south. Without it, the camera is behind the player."`
	Yaw   *float64 `group:"Camera" placeholder:"DEG" help:"0 looks north and 90 east."`
	Pitch *float64 `group:"Camera" placeholder:"DEG" help:"Positive looks up."`
	Roll  *float64 `group:"Camera" placeholder:"DEG" help:"Positive drops the right wing."`
	Fov   *float64 `group:"Camera" placeholder:"DEG" help:"The vertical field of view, from 1 to 170 (with --at, default: 60)."`
}

func (f cameraFlags) check() error {
	for name, degrees := range map[string]*float64{"yaw": f.Yaw, "pitch": f.Pitch, "roll": f.Roll} {
		if degrees != nil && (math.IsNaN(*degrees) || math.IsInf(*degrees, 0)) {
			return fmt.Errorf("--%s must be a number of degrees, not %v", name, *degrees)
		}
	}
	if f.Fov != nil && !within(*f.Fov, 1, 170) {
		return fmt.Errorf("--fov must be from 1 to 170 degrees, not %v", *f.Fov)
	}
	return nil
}

// change gives what the flags do to the chase camera, or nil if none was given.
func (f cameraFlags) change() func(*scene.Camera) {
	if f == (cameraFlags{}) {
		return nil
	}
	return func(c *scene.Camera) {
		if f.At != nil {
			*c = scene.Camera{Position: mgl64.Vec3(*f.At), FovRad: mgl64.DegToRad(60)}
		}
		for angle, degrees := range map[*float64]*float64{&c.YawRad: f.Yaw, &c.PitchRad: f.Pitch, &c.RollRad: f.Roll, &c.FovRad: f.Fov} {
			if degrees != nil {
				*angle = mgl64.DegToRad(*degrees)
			}
		}
	}
}
