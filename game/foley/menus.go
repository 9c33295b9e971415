package foley

import (
	"voxelstrike/audio"
	"voxelstrike/audio/effect"
	"voxelstrike/audio/speech"
)

// SetVolumes takes the player's sliders. Each is squared, so that its steps sound about even.
func (f *Foley) SetVolumes(master, effects, music, speech float64) {
	gain := func(slider float64) float32 { return float32(slider * slider) }
	f.mixer.SetVolumes(audio.Volumes{Master: gain(master), Effects: gain(effects), Music: gain(music), Speech: gain(speech)})
}

// Signal sounds in a menu, whatever the game behind that is doing.
func (f *Foley) Signal(signal effect.Signal) {
	sound := f.signal(signal)
	sound.Bus = audio.Menus
	f.mixer.Play(sound)
}

// TryEffects fires a shot, to set their volume by.
func (f *Foley) TryEffects() {
	shot := f.bank.Fired(&f.catalogue.Weapons[0], nil)
	f.mixer.Play(audio.Sound{Clip: shot.Clip(0), Gain: shot.Gain, Priority: audio.Vital, Bus: audio.Menus})
}

// TrySpeech says a few words for the same end, unless the radio is speaking already.
func (f *Foley) TrySpeech() {
	if clip := f.radioCheck.Load(); clip != nil && f.Radio.coming == nil && f.Radio.now >= f.Radio.ends {
		f.mixer.Say(*clip)
	}
}

func radioCheck() speech.Line {
	call := &radioCalls[callKill]
	return speech.Line{Speaker: call.speaker, Words: call.words[0]}
}
