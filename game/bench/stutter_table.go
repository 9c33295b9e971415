package bench

import (
	"fmt"
	"io"
	"strings"
)

func (h *Hunt) write(w io.Writer) {
	pace, drawing := "at 60 a second", "drawn"
	if !h.Paced {
		pace = "unpaced"
	}
	if !h.Drawn {
		drawing = "not drawn"
	}
	fmt.Fprintf(w, "Two runs of %d frames, %s, %s. A slow frame works for over %d times the median.\n", h.Frames, pace, drawing, slowTimes)
	if !h.ThreadClock {
		fmt.Fprintln(w, "This system has no fine clock for a thread, so CPU times include any time for which the game was pre-empted.")
	}
	for i := range h.Runs {
		fmt.Fprintf(w, "\nrun %d\n", i+1)
		h.Runs[i].write(w)
	}
	fmt.Fprintf(w, "\nboth runs\nthe lesser CPU ms\t%v\nslow frames\t%d, and %d over %v\n", h.LesserMS, h.SlowInBoth, h.LongInBoth, longWork)

	fmt.Fprintln(w, "\nCPU ms\tmedian\t99th\tworst\tslow frames\tin both runs")
	for _, p := range h.Phases {
		fmt.Fprintf(w, "%s\t%.3f\t%.3f\t%.3f\t%d\t%d\n", p.Name, p.CPUMS.P50, p.CPUMS.P99, p.CPUMS.Max, p.Blamed, p.Recurring)
	}
	writeWorst(w, "both runs", h.Slow[:h.SlowInBoth], 12)
	writeWorst(w, "one run", h.Slow[h.SlowInBoth:], 4)
}

func (r *HuntRun) write(w io.Writer) {
	fmt.Fprintf(w, "CPU ms\t%v\nwall ms\t%v\n99th percentile\t%.2f times the median\n", r.CPUMS, r.WallMS, r.Ratio)
	fmt.Fprintf(w, "slow frames\t%d, and %d over %v; %d more were pre-empted\n", r.Slow, r.Long, longWork, r.Preempted)
	fmt.Fprintf(w, "garbage collections\t%d\npipelines built\t%d\nlate strips\t%d\n", r.Collections, r.Pipelines, r.LateStrips)
	fmt.Fprintf(w, "games\t%d: %.1f km flown, %d edits to the land, alive in %.0f%% of frames and shots flying in %.0f%%\n",
		r.Games, r.FlownKM, r.Edits, 100*r.AliveShare, 100*r.FiringShare)
}

func writeWorst(w io.Writer, in string, frames []SlowFrame, most int) {
	if len(frames) == 0 {
		return
	}
	fmt.Fprintf(w, "\nthe worst in %s\tCPU ms\twall ms\twhat ran\n", in)
	for _, f := range frames[:min(len(frames), most)] {
		fmt.Fprintf(w, "frame %d\t%.2f, %.2f\t%.2f, %.2f\t%s\n", f.Frame, f.CPUMS[0], f.CPUMS[1], f.WallMS[0], f.WallMS[1], f.ran())
	}
}

func (f *SlowFrame) ran() string {
	var parts []string
	for _, c := range f.Ran {
		parts = append(parts, fmt.Sprintf("%s %.2f", c.Phase, c.CPUMS))
	}
	if f.AllocatedBytes > 0 {
		parts = append(parts, fmt.Sprintf("%d KB allocated", (f.AllocatedBytes+999)/1000))
	}
	if f.Collected {
		parts = append(parts, "garbage collection")
	}
	return strings.Join(parts, "; ")
}
