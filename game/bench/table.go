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
		case m.GPU == "":
			result.writeForCPU(w)
		default:
			result.Loop.write(w)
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

func (l *Loop) write(w io.Writer) {
	fmt.Fprintf(w, "frames\t%d\n", l.Frames)
	writeStays(w, l.Governor)
	fmt.Fprintf(w, "CPU ms\t%v\nCPU ms a strip\t%v\n", l.CPUMS, l.StripMS)
	for _, pass := range slices.Sorted(maps.Keys(l.GPUMS)) {
		fmt.Fprintf(w, "GPU ms, %s\t%.3f\n", pass, l.GPUMS[pass])
	}
	fmt.Fprintf(w, "GPU ms by kind\t%.3f compute, %.3f graphics\n", l.ComputeMS, l.GraphicsMS)
	fmt.Fprintf(w, "uploads\t%.0f bytes a frame, %d at most\n", l.UploadBytes.Mean, l.UploadBytes.Max)
	fmt.Fprintf(w, "terrain on the GPU\t%.1f MB\n", float64(l.TerrainBytes)/1e6)
	fmt.Fprintf(w, "allocations\t%.2f a frame\n", l.AllocsPerFrame)
	fmt.Fprintf(w, "draws\t%d\nlate strips\t%d\n", l.Draws, l.LateStrips)
	fmt.Fprintf(w, "in play\t%d units, %d bullets, %d particles\n", l.Units, l.Bullets, l.Particles)
	fmt.Fprintf(w, "particles\t%d in view, %.3f GPU ms\n", l.ParticlesInView, l.ParticleMS)
}

// writeForCPU leaves out what only a GPU has. The frame's time then holds all of its drawing.
func (l *Loop) writeForCPU(w io.Writer) {
	writeStays(w, l.Governor)
	fmt.Fprintf(w, "frames\t%d\nms a whole frame\t%v\nms a strip\t%v\n", l.Frames, l.CPUMS, l.StripMS)
	for _, pass := range slices.Sorted(maps.Keys(l.GPUMS)) {
		fmt.Fprintf(w, "drawing ms, %s\t%.3f\n", pass, l.GPUMS[pass])
	}
	fmt.Fprintf(w, "terrain\t%.1f MB\nlate strips\t%d\n", float64(l.TerrainBytes)/1e6, l.LateStrips)
	fmt.Fprintf(w, "allocations\t%.2f a frame\n", l.AllocsPerFrame)
	fmt.Fprintf(w, "in play\t%d units, %d bullets\n", l.Units, l.Bullets)
}
