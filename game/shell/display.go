package shell

import (
	"fmt"
	"slices"

	"voxelstrike/game/menu"
	"voxelstrike/game/settings"
	"voxelstrike/game/window"
)

func (s *Shell) shape() window.Shape {
	return window.Shape{Width: s.prefs.Window.Width, Height: s.prefs.Window.Height, FullScreen: s.prefs.FullScreen, Monitor: s.prefs.Monitor}
}

// followDesktop gives the window its shape, and takes up what has become of it and of the monitors.
func (s *Shell) followDesktop(w *window.Window) {
	w.SetShape(s.shape())
	w.SetVSync(s.prefs.VSync)
	p, was := &s.pacing, s.pacing.desktop.Monitors
	width, _ := w.PixelSize()
	p.desktop = w.Status()
	p.idle = !p.desktop.Focused || width == 0
	if slices.EqualFunc(was, p.desktop.Monitors, func(a, b window.Monitor) bool { return a.Name == b.Name }) {
		return
	}
	s.Menu.Refresh()
	if chosen := s.prefs.Monitor; !slices.Contains(s.monitorChoices(), chosen) && (was == nil || hasMonitor(was, chosen)) {
		s.notices.add(fmt.Sprintf("The monitor “%s” is not connected, so the game uses another.", chosen))
	}
}

func hasMonitor(monitors []window.Monitor, name string) bool {
	return slices.ContainsFunc(monitors, func(m window.Monitor) bool { return m.Name == name })
}

// monitorChoices begins with no choice.
func (s *Shell) monitorChoices() []string {
	names := []string{""}
	for _, m := range s.pacing.desktop.Monitors {
		names = append(names, m.Name)
	}
	return names
}

func (s *Shell) monitorItem(o settings.Option) menu.Item {
	names := s.monitorChoices()
	at := slices.Index(names, s.prefs.Monitor)
	item := menu.Item{Label: o.Title, Hint: o.Help, Value: s.prefs.Monitor, Turn: func(by int) {
		s.change(func(to *settings.Settings) { to.Monitor = names[(max(at, 0)+by+len(names))%len(names)] })
	}}
	if at == 0 {
		item.Value = "Auto"
	} else if at < 0 {
		item.Hint = "This monitor is not connected. The game remembers it, and uses another meanwhile."
	}
	return item
}
