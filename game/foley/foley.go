// Package foley is to sound what package stage is to the picture: it decides what each frame's states and events sound like.
// Nothing flows back.
package foley

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/audio"
	"voxelstrike/audio/music"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/mission"
)

// Foley tells a mixer what is to be heard, of one game after another. It belongs to the goroutine that builds the frames.
type Foley struct {
	Radio *Radio
	// Briefing, if set, is read out while no fight is running.
	Briefing *mission.Mission
	// Slowed is the share of its speed that the game has lost, in slow motion.
	Slowed float32

	mixer      *audio.Mixer
	music      *music.Player
	bank       *Bank
	radioCheck atomic.Pointer[audio.Clip]
	making     sync.WaitGroup
	stopMaking context.CancelFunc

	engines, motors, fires, windups choir
	engineSizesM                    []float32 // by catalogue.VehicleID
	weather                         weather
	hearing
}

// hearing is all that a change of game forgets.
type hearing struct {
	stage     *stage.Stage
	catalogue *catalogue.Catalogue
	role      Role

	// The frame being heard. It shows the ticks after since, and subject is nil if the camera follows no unit.
	state   *sim.State
	since   sim.Tick
	stepSec float32
	subject *sim.Unit
	ear     ear

	din     din
	events  events
	passing passing
	cockpit cockpit
	drama   drama
}

// Role is what a game is to the player just now.
type Role uint8

// The roles.
const (
	// Fight is a game that runs, and that they play or watch.
	Fight Role = iota
	// Held is one that is paused, or has yet to start.
	Held
	// Backdrop runs behind the menus, and is heard from afar.
	Backdrop
	// Filmed is a fight that is heard by a camera outside it: no machine is the ear's own, and no cockpit sounds.
	Filmed
)

// FilmedFrom is the role of a fight for a film's camera, which is in the cockpit only if it is one of the game's own views.
func FilmedFrom(view input.View) Role {
	if view == input.Orbit {
		return Filmed
	}
	return Fight
}

// New starts the music, which a seed composes. Give it a game with [Foley.Show], and close it.
func New(mixer *audio.Mixer, seed uint64) *Foley {
	f := &Foley{Radio: NewRadio(mixer), mixer: mixer, music: music.New(seed), weather: newWeather(), stopMaking: func() {}}
	mixer.SetMusic(f.music)
	return f
}

// Show turns to another game, and leaves nothing of the last one playing. Its clips are made on another goroutine, and each is
// silent until it has been.
func (f *Foley) Show(set *stage.Stage) {
	f.mixer.Clear()
	f.Radio.Forget()
	if definitions := set.Catalogue(); definitions != f.catalogue {
		f.stock(definitions)
	}
	f.hearing = hearing{stage: set, catalogue: set.Catalogue(), since: set.Snapshot.Now.Tick, events: newEvents(), passing: newPassing()}
	for _, c := range [...]*choir{&f.engines, &f.motors, &f.fires, &f.windups} {
		c.dismiss()
	}
	f.weather.forget()
}

// Interrupt puts the game aside for others to be shown, until resume is called. Its radio then goes on where it was.
func (f *Foley) Interrupt() (resume func()) {
	was, radio := f.hearing, f.Radio
	radio.Hush()
	f.Radio = NewRadio(f.mixer)
	f.Radio.Patient = radio.Patient
	return func() {
		f.Show(was.stage)
		f.hearing, f.Radio, f.Slowed = was, radio, 0
	}
}

func (f *Foley) stock(definitions *catalogue.Catalogue) {
	f.stopMaking()
	wanted, stop := context.WithCancel(context.Background())
	bank := NewBank(definitions)
	f.bank, f.stopMaking, f.engineSizesM = bank, stop, engineSizes(definitions)
	f.engines, f.motors, f.fires, f.windups = newEngines(definitions), newMotors(definitions), newFires(), newWindups()
	f.making.Go(func() {
		if bank.Make(wanted); wanted.Err() == nil {
			clip, _ := radioCheck().Clip()
			f.radioCheck.Store(&clip)
		}
	})
}

// Wait is for a mix that is not made in real time. It returns once every clip is made, and has the radio wait for its lines.
func (f *Foley) Wait() {
	f.making.Wait()
	f.Radio.Patient = true
}

// Close stops the making of clips.
func (f *Foley) Close() {
	f.stopMaking()
	f.making.Wait()
}

// Hear takes up the frame that the stage has begun, once that has its camera. Call it once for each. It allocates only for a
// spoken line, and when more of one kind of machine are heard at once than ever before.
func (f *Foley) Hear(frame *scene.Frame, role Role) {
	f.role, f.state, f.stepSec = role, &f.stage.Snapshot.Now, frame.Clock.StepSec
	if f.subject = f.state.Unit(f.stage.Subject()); role == Backdrop || role == Filmed {
		f.subject = nil
	}
	f.mixer.Pause(role == Held)
	f.listen(&frame.Camera)
	f.din = din(f.towards(float32(f.din), 0, dinSec))
	f.hearEvents()
	if role != Held {
		f.hearUnits()
		f.hearMotors()
		f.hearWindups()
		f.hearPassing()
		f.hearWeather(frame)
	}
	f.hearRadio()
	if role == Fight {
		f.hearCockpit()
	}
	f.music.Follow(f.mood())
	f.since = f.state.Tick
}

func (f *Foley) hearRadio() {
	switch {
	case f.role == Fight || f.role == Filmed:
		f.Radio.Follow(float64(f.stepSec), f.state, &f.stage.Report, f.catalogue, f.stage.Player())
	case f.Briefing != nil:
		f.Radio.Brief(f.Briefing)
	default:
		f.Radio.Hush()
	}
}

// ageSec is how long before this frame a tick was.
func (f *Foley) ageSec(tick sim.Tick) float32 {
	return float32(max(f.stage.Seconds()-float64(tick)/sim.TicksPerSecond, 0))
}

func vec(v mgl64.Vec3) audio.Vec { return audio.Vec(scene.Narrow(v)) }

// towards closes a gap by a factor of e in some seconds.
func (f *Foley) towards(value, aim, seconds float32) float32 {
	return value + (aim-value)*f.stepSec/(seconds+f.stepSec)
}
