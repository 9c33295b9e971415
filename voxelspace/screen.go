package voxelspace

import "voxelstrike/scene"

// screen does to the scene what grade.glsl does for a blast's flash, lightning and the red of a hit. A calm
// frame costs nothing.
type screen struct {
	flashed bool
	flashes [3][256]uint8 // what the flash makes of each channel's values
	hurt    float32
}

func (s *screen) aim(f *scene.Frame) {
	const faint = 0.004
	veil := vecOf(f.Screen.Veil())
	s.flashed, s.hurt = veil.x > faint && !f.Bare, 0
	if !f.Bare {
		s.hurt = clamp(f.Screen.Hurt, 0, 1)
	}
	if s.flashed {
		for value, light := range lights {
			p := tonedSteps(grey(light).along(veil, 0.25+light).scaled(toneSteps))
			s.flashes[0][value], s.flashes[1][value], s.flashes[2][value] = uint8(p), uint8(p>>8), uint8(p>>16)
		}
	}
}

func (s *screen) grade(v *view, top, bottom int) {
	if s.flashed {
		rows := v.colour[top*v.width : bottom*v.width]
		for i, p := range rows {
			rows[i] = pixelOf(s.flashes[0][uint8(p)], s.flashes[1][uint8(p>>8)], s.flashes[2][uint8(p>>16)])
		}
	}
	if s.hurt > 0.02 {
		for y := top; y < bottom; y++ {
			s.rim(v.row(y), (float32(y)+0.5)/v.middleY-1, v.middleX)
		}
	}
}

// rim reddens a row towards the picture's edges, a few pixels at a time.
func (s *screen) rim(row []pixel, down, middleX float32) {
	const stride = 4
	blood := pixelOf(158, 8, 5)
	for x := 0; x < len(row); x += stride {
		across := (float32(x)+stride/2)/middleX - 1
		rim := smoothstep(0.15, 1.9, across*across+down*down)
		red, run := uint32(s.hurt*(0.04+0.7*rim)*whole), row[x:min(x+stride, len(row))]
		for i, p := range run {
			run[i] = p.towards(blood, red)
		}
	}
}
