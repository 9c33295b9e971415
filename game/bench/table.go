package bench

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"text/tabwriter"

	"voxelstrike/gpu/vulkan"
)

// WriteTable prints the report for a person.
func (r Report) WriteTable(out io.Writer) error {
	w, m := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0), r.Machine
	drawer := "The CPU renderer"
	if m.GPU != "" {
		drawer = fmt.Sprintf("%s (%s, Vulkan %s)", m.GPU, m.GPUKind, m.Vulkan)
	}
	fmt.Fprintf(w, "%s; %s, %d cores; %s, %s\n", drawer, m.CPU, m.Cores, m.System, m.Go)
	fmt.Fprintf(w, "Preset %s, at a scale of %.2f\n", r.Preset, r.Scale)
	if m.GPUKind == vulkan.Software.String() {
		fmt.Fprintln(w, "This device is software: its counts carry over to a graphics card, and its times do not.")
	}
	for _, name := range slices.Sorted(maps.Keys(r.Scenes)) {
		result := r.Scenes[name]
		fmt.Fprintf(w, "\n%s, %s, seed %d\n", name, result.Size, result.Seed)
		switch {
		case result.March != nil:
			result.March.write(w)
		case result.Hunt != nil:
			result.Hunt.write(w)
		default:
			result.Loop.write(w, m.GPU != "")
		}
	}
	return w.Flush()
}

func (m *March) write(w io.Writer) {
	fmt.Fprintln(w, "view\tland\tms\tbaseline\tspeed\treads a pixel\tbaseline\twrong\tbaseline")
	for _, view := range views {
		v := m.Views[view.name]
		fmt.Fprintf(w, "%s\t%.0f%%\t%.3f\t%.3f\t%.1fx\t%.1f\t%.1f\t%.4f%%\t%.4f%%\n", view.name, 100*v.LandShare,
			v.MS, v.BaselineMS, v.speedup(), v.ReadsPerPixel, v.BaselineReadsPerPixel, 100*v.WrongShare, 100*v.BaselineWrongShare)
	}
	fmt.Fprintf(w, "geometric mean of the speeds: %.1fx\n", m.Speedup)
}

// write leaves out, for the CPU renderer, what only a GPU has. The frame's time then holds all of its drawing.
func (l *Loop) write(w io.Writer, onGPU bool) {
	frame, strip, drawing, terrain := "ms a whole frame", "ms a strip", "drawing ms", "terrain"
	if onGPU {
		frame, strip, drawing, terrain = "CPU ms", "CPU ms a strip", "GPU ms", "terrain on the GPU"
	}
	fmt.Fprintf(w, "frames\t%d\n", l.Frames)
	writeStays(w, l.Governor)
	fmt.Fprintf(w, "%s\t%v\n%s\t%v\n", frame, l.CPUMS, strip, l.StripMS)
	for _, pass := range slices.Sorted(maps.Keys(l.GPUMS)) {
		fmt.Fprintf(w, "%s, %s\t%.3f\n", drawing, pass, l.GPUMS[pass])
	}
	if onGPU {
		fmt.Fprintf(w, "GPU ms by kind\t%.3f compute, %.3f graphics\n", l.ComputeMS, l.GraphicsMS)
		fmt.Fprintf(w, "uploads\t%.0f bytes a frame, %d at most\ndraws\t%d\n", l.UploadBytes.Mean, l.UploadBytes.Max, l.Draws)
		fmt.Fprintf(w, "particles\t%d, %d in view, %.3f GPU ms\n", l.Particles, l.ParticlesInView, l.ParticleMS)
	}
	fmt.Fprintf(w, "%s\t%.1f MB\nlate strips\t%d\n", terrain, float64(l.TerrainBytes)/1e6, l.LateStrips)
	fmt.Fprintf(w, "allocations\t%.2f a frame\n", l.AllocsPerFrame)
	fmt.Fprintf(w, "in play\t%d units, %d bullets\n", l.Units, l.Bullets)
}
