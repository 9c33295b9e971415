// Package studio renders each of the game's sounds by its key, and whole fights, with no picture and no sound device.
package studio

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"voxelstrike/audio"
	"voxelstrike/audio/effect"
	"voxelstrike/audio/music"
	"voxelstrike/game"
	"voxelstrike/game/bench"
	"voxelstrike/game/foley"
	"voxelstrike/sim/catalogue"
)

// Sound is something that can be rendered.
type Sound struct {
	Key, Name string
	render    func(Take) ([]audio.Stereo, error)
}

// Take says how to render a sound.
type Take struct {
	// Seconds is the length of music, weather or a fight, and the most of anything else. 0 leaves it to the sound.
	Seconds float64
	// Seed makes the music, and the land of a fight.
	Seed     uint64
	Progress game.Progress // may be nil
}

// samples is the length of something that has no end.
func (t Take) samples(usualSec float64) int { return audio.Samples(cmp.Or(t.Seconds, usualSec)) }

// Render gives the same samples for the same take.
func (s Sound) Render(t Take) ([]audio.Stereo, error) {
	const fade = audio.Rate / 100
	sound, err := s.render(t)
	if t.Seconds > 0 {
		sound = sound[:min(len(sound), audio.Samples(t.Seconds))]
	}
	for i := range min(fade, len(sound)) { // so that what is cut short does not click
		last, gain := &sound[len(sound)-1-i], float32(i)/fade
		last[0], last[1] = last[0]*gain, last[1]*gain
	}
	return sound, err
}

// Sounds lists them all, and renders none.
func Sounds() []Sound {
	definitions := catalogue.Current()
	bank := foley.NewBank(definitions)
	return slices.Concat(fights(), machines(definitions, bank), effects(bank), ambiences(), moods(), lines())
}

// Find gives the sound with a key, or else suggests the nearest key.
func Find(key string) (Sound, error) {
	const longest = 40
	sounds := Sounds()
	if i := slices.IndexFunc(sounds, func(s Sound) bool { return s.Key == key }); i >= 0 {
		return sounds[i], nil
	}
	key = key[:min(len(key), longest)]
	typed := strings.ToLower(key)
	cost := func(s Sound) int {
		if strings.Contains(s.Key, typed) {
			return 0
		}
		return levenshtein.ComputeDistance(typed, s.Key)
	}
	nearest := slices.MinFunc(sounds, func(a, b Sound) int { return cmp.Compare(cost(a), cost(b)) })
	return Sound{}, fmt.Errorf("there is no sound called %q; did you mean %s? 'list sounds' names them all", key, nearest.Key)
}

func mono(key, name string, clip func(Take) audio.Clip) Sound {
	return Sound{key, name, func(t Take) ([]audio.Stereo, error) { return clip(t).Stereo(), nil }}
}

func fights() (sounds []Sound) {
	for _, key := range slices.Sorted(maps.Keys(bench.Fights)) {
		sounds = append(sounds, Sound{key, "The benchmark's scene, as its player hears it", func(t Take) ([]audio.Stereo, error) { return record(key, t) }})
	}
	return sounds
}

func machines(definitions *catalogue.Catalogue, bank *foley.Bank) (sounds []Sound) {
	for i := range definitions.Vehicles {
		if v := &definitions.Vehicles[i]; foley.EngineLoudness(v) > 0 {
			sounds = append(sounds, mono("engine-"+v.Key, v.Name+", from idle to full power and back", func(Take) audio.Clip { return foley.EngineRun(v) }))
		}
	}
	for i := range definitions.Weapons {
		w := &definitions.Weapons[i]
		sounds = append(sounds, mono("weapon-"+w.Key, w.Name+", fired once", func(Take) audio.Clip { return bank.Fired(w, nil).Takes()[0] }))
		if w.Look == catalogue.Missile {
			sounds = append(sounds, mono("motor-"+w.Key, w.Name+", in flight", func(Take) audio.Clip { return foley.MotorRun(w) }))
		}
	}
	return sounds
}

func effects(bank *foley.Bank) (sounds []Sound) {
	for _, e := range bank.Effects {
		sounds = append(sounds, mono(e.Key, "Effect: "+strings.ReplaceAll(e.Key, "-", " "), func(Take) audio.Clip { return e.Takes()[0] }))
	}
	return sounds
}

func ambiences() (sounds []Sound) {
	const usualSec, step = 12, audio.Rate / 60
	for a := range effect.Ambiences {
		sounds = append(sounds, mono("ambience-"+a.String(), "The "+a.String()+", rising to its height", func(t Take) audio.Clip {
			clip, drone := make(audio.Clip, t.samples(usualSec)), a.Drone(int(t.Seed))
			for at := 0; at < len(clip); at += step {
				drone.Render(clip[at:min(at+step, len(clip))], audio.Drive{Load: min(2*float32(at)/float32(len(clip)), 1)}, 1)
			}
			return clip
		}))
	}
	return sounds
}

func moods() (sounds []Sound) {
	const usualSec, intensity = 60, 0.75
	for mood, name := range [...]string{
		music.Title: "title", music.Calm: "calm", music.Fight: "fight", music.Boss: "boss", music.Victory: "victory", music.Defeat: "defeat",
	} {
		sounds = append(sounds, Sound{"music-" + name, "Music: " + name, func(t Take) ([]audio.Stereo, error) {
			player, sound := music.New(t.Seed), make([]audio.Stereo, t.samples(usualSec))
			player.Follow(music.Mood(mood), intensity)
			player.Render(sound)
			return sound, nil
		}})
	}
	return sounds
}

// lines are named by their speaker and their first words, with a number after any that would share a name.
func lines() (sounds []Sound) {
	const keyWords = 4
	taken := map[string]int{}
	for _, line := range foley.Script() {
		plain := func(text string) []string {
			return strings.FieldsFunc(strings.ToLower(strings.ReplaceAll(text, "'", "")), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') })
		}
		words := plain(line.Words)
		key := strings.Join(slices.Concat([]string{"speech"}, plain(line.Speaker), words[:min(len(words), keyWords)]), "-")
		if taken[key]++; taken[key] > 1 {
			key = fmt.Sprintf("%s-%d", key, taken[key])
		}
		sounds = append(sounds, mono(key, line.Speaker+": "+strings.Join(strings.Fields(line.Words), " "), func(Take) audio.Clip {
			clip, _ := line.Clip()
			return clip
		}))
	}
	return sounds
}
