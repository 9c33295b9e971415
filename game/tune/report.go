package tune

import (
	"fmt"
	"io"
	"text/tabwriter"

	"voxelstrike/game/settings"
	"voxelstrike/hw"
)

// Report is what `probe` prints, and the options show.
type Report struct {
	GPUs   []hw.GPU `json:"gpus"`
	Chosen string   `json:"chosen"`
	Why    string   `json:"why"`
	Advice string   `json:"advice,omitempty"`
	hw.Machine
	Power hw.Power `json:"power"`
	// FrameCap is the one that the power source imposes.
	FrameCap int    `json:"frame_cap,omitempty"`
	Preset   string `json:"preset"`
	Basis    Basis  `json:"preset_basis"`
	// WorkMS is what a frame took when the preset was measured.
	WorkMS float64 `json:"work_ms,omitempty"`
}

// Basis is where a preset comes from.
type Basis string

// The bases.
const (
	ByHand   Basis = "set by hand"
	Measured Basis = "measured"
	Guessed  Basis = "not measured yet"
)

// Describe reports on a GPU that is chosen for a reason, to draw under some conditions.
func (v *Survey) Describe(m hw.Machine, s *settings.Settings, tunings hw.Tunings, chosen hw.GPU, why string, c hw.Conditions) Report {
	r := Report{
		GPUs: v.GPUs, Chosen: chosen.Name, Why: why, Advice: hw.Advice(m, v.GPUs, chosen, s.GPU != settings.Auto),
		Machine: m, Power: c.Power, FrameCap: Cap(c.Power, s),
	}
	tuning, lack := tunings.Nearest(drawn(c, s))
	switch preset, byHand := s.ChosenPreset(); {
	case byHand:
		r.Preset, r.Basis = Key(preset), ByHand
	case lack <= hw.NewDisplay:
		r.Preset, r.Basis, r.WorkMS = Key(tuning.Preset), Measured, tuning.WorkMS
	default:
		r.Preset, r.Basis = Key(tuning.Preset), Guessed
	}
	return r
}

// Fact is a line of a report.
type Fact struct{ Label, Value string }

// Facts are all but the GPUs, and why one was chosen.
func (r *Report) Facts() []Fact {
	power, preset := string(r.Power), fmt.Sprintf("%s, %s", r.Preset, r.Basis)
	if r.FrameCap != 0 {
		power += fmt.Sprintf(", capped at %d frames a second", r.FrameCap)
	}
	if r.WorkMS != 0 {
		preset += fmt.Sprintf(" at %.1f ms", r.WorkMS)
	}
	return []Fact{{"Processor", r.Processor}, {"Cores", fmt.Sprint(r.Cores)}, {"Power", power}, {"Preset", preset}}
}

// FactsOf are a GPU's.
func FactsOf(g hw.GPU) []Fact {
	met, timers := 0, "yes"
	for _, c := range g.Capabilities {
		if c.Met {
			met++
		}
	}
	if !g.Timers {
		timers = "no, so the governor is off"
	}
	return []Fact{
		{"Kind", string(g.Kind)}, {"Driver", g.Driver}, {"Vulkan", g.Vulkan}, {"Memory", fmt.Sprintf("%d MB", g.MemoryMB)},
		{"Timers", timers}, {"Needs met", fmt.Sprintf("%d of %d", met, len(g.Capabilities))},
	}
}

// WriteTable prints the report for a person.
func (r *Report) WriteTable(out io.Writer) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, g := range r.GPUs {
		fmt.Fprintf(w, "%s (%s)\n", g.Name, g.ID)
		for _, f := range FactsOf(g) {
			fmt.Fprintf(w, "  %s\t%s\n", f.Label, f.Value)
		}
		for _, c := range g.Capabilities {
			if fmt.Fprintf(w, "  \t%-6s", map[bool]string{true: "has", false: "LACKS"}[c.Met]); c.Needs == 0 {
				fmt.Fprintln(w, c.Name)
			} else {
				fmt.Fprintf(w, "%d %s (its limit is %d)\n", c.Needs, c.Name, c.Has)
			}
		}
		fmt.Fprintln(w)
	}
	for _, f := range append([]Fact{{"Chosen", r.Chosen}, {"Because", r.Why}}, r.Facts()...) {
		fmt.Fprintf(w, "%s\t%s\n", f.Label, f.Value)
	}
	if r.Advice != "" {
		fmt.Fprintf(w, "\n%s\n", r.Advice)
	}
	return w.Flush()
}
