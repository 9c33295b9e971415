package shell

import (
	"strings"

	"voxelstrike/game/menu"
	"voxelstrike/game/settings"
	"voxelstrike/game/tune"
	"voxelstrike/hw"
)

func (s *Shell) hardwarePage() menu.Page {
	page := menu.Page{Kicker: "OPTIONS", Title: "Hardware"}
	if s.options.System == nil {
		page.Lead = "This picture is not tuned to any machine."
		return page
	}
	report := s.hardwareReport()
	page.Card = menu.Card{Title: report.Chosen, Text: "It draws the game, since " + report.Why + ".", Rows: rowsOf(report.Facts())}
	if report.Advice != "" {
		page.Card.Rows = append(page.Card.Rows, menu.Row{Label: "NOTE", Kind: menu.Heading}, menu.Row{Label: report.Advice})
	}
	page.Items = []menu.Item{s.gpuItem("Automatic", settings.Auto, "Draw with the best that this machine has.")}
	for _, g := range report.GPUs {
		item := s.gpuItem(g.Name, s.surveyed().Setting(g), "Draw with this device.")
		if item.Card = (menu.Card{Title: g.Name, Rows: rowsOf(tune.FactsOf(g))}); g.Lacks != "" {
			item.Card.Text, item.Hint, item.Press = "It lacks "+g.Lacks+".", "This device cannot draw the game.", nil
		}
		page.Items = append(page.Items, item)
	}
	page.Items = append(page.Items,
		s.gpuItem(hw.CPURenderer.Name, settings.CPU, "Draw on the processor, with no graphics card."),
		menu.Item{Label: "Retune", Hint: "Forget what was measured, set the quality to Auto, and time this machine again.", Press: func() {
			s.change(func(to *settings.Settings) { to.Preset = settings.Auto })
			s.tuning.Forget()
		}},
	)
	if s.tuning.Timing() && report.Basis != tune.ByHand {
		page.Items[len(page.Items)-1].Value = "Timing…"
	}
	return page
}

func (s *Shell) gpuItem(label, setting, hint string) menu.Item {
	chosen := strings.EqualFold(s.prefs.GPU, setting)
	return menu.Item{Label: label, Hint: hint, Done: chosen, Press: func() {
		if t := &s.tuning; !chosen || !t.automatic {
			s.change(func(to *settings.Settings) { to.GPU = setting })
			t.automatic, t.judged = true, false
			s.drawWith(setting == settings.CPU)
		}
	}}
}

// hardwareReport is on the renderer in use.
func (s *Shell) hardwareReport() tune.Report {
	t, machine := &s.tuning, s.options.System.Machine
	chosen, why := s.surveyed().Choose(machine, &s.prefs.Settings, t.Tunings)
	switch {
	case chosen.Name == t.inUse.Name:
	case !t.automatic:
		why = "the command line asked for it"
	case t.Racing && t.Timing():
		why = "it is being timed"
	default:
		why = "the " + chosen.Name + " could not"
	}
	return s.surveyed().Describe(machine, &s.prefs.Settings, t.Tunings, t.inUse, why, t.conditions)
}

func rowsOf(facts []tune.Fact) (rows []menu.Row) {
	for _, f := range facts {
		rows = append(rows, menu.Row{Label: f.Label, Value: f.Value})
	}
	return rows
}
