package shell

import (
	"voxelstrike/game/menu"
	"voxelstrike/game/settings"
)

func (s *Shell) optionsPage() menu.Page {
	return menu.Page{Kicker: "APPLIED AT ONCE, AND SAVED", Title: "Options", Items: []menu.Item{
		s.link("Picture", "Quality, field of view, flashes, shake and the size of the interface.", s.sectionPage(settings.Picture)),
		s.link("Display", "Window or full screen, the monitor, vsync and the frame cap.", s.sectionPage(settings.Display)),
		s.link("Hardware", "Which graphics card draws, what was measured, and retuning.", s.hardwarePage),
		s.link("Sound", "The volume of effects, music and speech.", s.sectionPage(settings.Sound)),
		s.link("Controls", "Sensitivity, inversion and assistance.", s.sectionPage(settings.Controls)),
		s.link("Keys and buttons", "What each key and button does.", s.keysPage),
		s.link("Game", "Difficulty, which counts from the next game, and subtitles.", s.sectionPage(settings.Game)),
	}}
}

func (s *Shell) sectionPage(section settings.Section) menu.Screen {
	return func() menu.Page {
		page := menu.Page{Kicker: "OPTIONS", Title: capitalised(string(section)), Width: menu.Wide}
		for _, o := range settings.Options() {
			if o.Section == section && o.Dial != nil {
				page.Items = append(page.Items, s.optionItem(o))
			} else if o.Section == section && o.Key == settings.MonitorKey {
				page.Items = append(page.Items, s.monitorItem(o))
			}
		}
		return page
	}
}

func (s *Shell) optionItem(o settings.Option) menu.Item {
	item := menu.Item{
		Label: o.Title, Hint: o.Help, Value: string(o.Append(nil, &s.prefs.Settings)),
		Turn: func(by int) { s.change(func(to *settings.Settings) { o.Step(to, by) }) },
	}
	if slider, slides := o.Dial.(settings.Slider); slides {
		item.Level = slider.Share(&s.prefs.Settings)
		item.Slide = func(level float64) { s.change(func(to *settings.Settings) { slider.SetShare(to, level) }) }
	}
	return item
}
