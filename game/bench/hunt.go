package bench

import (
	"runtime"
	"runtime/metrics"
	"time"

	"voxelstrike/audio"
	"voxelstrike/audio/device"
	"voxelstrike/game"
	"voxelstrike/game/foley"
	"voxelstrike/game/stage"
	"voxelstrike/gpu/vulkan"
	"voxelstrike/netplay"
	"voxelstrike/sim"
	"voxelstrike/world"
)

// Hunting is how to hunt for slow frames.
type Hunting struct {
	// Length is that of each of the two runs, in the game's time.
	Length time.Duration
	// NoDraw records each frame's commands and drops them. The CPU renderer only takes up the land.
	NoDraw bool
}

// Action shows that a run's game went on throughout.
type Action struct {
	// Games is more than 1 if one was won or lost. The next begins at once, with the next seed.
	Games int `json:"games"`
	// AliveShare is that of the frames in which the player had a machine, and FiringShare of those with a shot in flight.
	AliveShare  float64 `json:"alive_share"`
	FiringShare float64 `json:"firing_share"`
	FlownKM     float64 `json:"flown_km"`
	// Edits counts craters, and harm to structures.
	Edits      int `json:"edits"`
	LateStrips int `json:"late_strips"`
}

// hunter plays one run of a hunt, with sound into a device that has no speaker.
type hunter struct {
	run
	*laps
	begin    func(seed uint64) (Fight, error)
	layout   world.Layout
	options  Options
	foley    *foley.Foley
	scouting *game.Scouting
	heap     [2]metrics.Sample
	action   Action
	device   *vulkan.Info
}

// hunt plays one of the Fights twice from its start. Both runs play the same ticks, so a frame that is slow in both is
// slow by the game's own doing.
func hunt(begin func(seed uint64) (Fight, error), layout world.Layout, options Options) (result Result, err error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	var clock laps
	clock.calibrate()
	var frames [2][]timedFrame
	var runs [2]HuntRun
	for i := range runs {
		h := hunter{laps: &clock, begin: begin, layout: layout, options: options}
		if frames[i], runs[i], err = h.play(); err != nil {
			return Result{}, err
		}
		result.device = h.device
	}
	result.Hunt = judge(clock.names, frames, runs)
	result.Hunt.Drawn, result.Hunt.Paced = !options.Hunt.NoDraw, !options.Unpaced
	return result, nil
}

func (h *hunter) play() ([]timedFrame, HuntRun, error) {
	mixer := audio.NewMixer()
	speaker := device.Play(mixer, device.Null)
	defer speaker.Close()
	h.foley = foley.New(mixer, h.options.Seed)
	defer h.foley.Close()
	h.heap[0].Name, h.heap[1].Name = "/gc/cycles/total:gc-cycles", "/gc/heap/allocs:bytes"
	// All of this list is written now, so that the system hands over none of it during play.
	frames := make([]timedFrame, h.options.Hunt.Length/game.TickTime)
	clear(frames)

	fight, err := h.begin(h.options.Seed)
	if err != nil {
		return nil, HuntRun{}, err
	}
	if h.Offscreen, err = game.NewOffscreen(fight.Game, h.layout, h.options.GPU); err != nil {
		return nil, HuntRun{}, err
	}
	defer h.Close()
	h.device, h.Lap = deviceOf(h.Offscreen), h.lap
	if g := h.GPU(); g != nil {
		if g.Lap = h.lap; h.options.Hunt.NoDraw {
			g.StopDrawing()
		}
	}
	err = h.load(fight)
	built := h.pipelines()
	for i := 0; i < len(frames) && err == nil; i++ {
		h.options.Progress("hunting", i, len(frames))
		err = h.playFrame(&frames[i], len(frames))
	}
	h.endGame(h.Windows)
	return frames, HuntRun{Action: h.action, Pipelines: h.pipelines() - built}, err
}

func (h *hunter) pipelines() int {
	if g := h.GPU(); g != nil {
		return g.Pipelines()
	}
	return 0
}

// load does what a loading screen hides, up to a game's first picture.
func (h *hunter) load(fight Fight) error {
	h.action.Games++
	h.scouting = h.Scout()
	h.scene, fight.Game.Lap = fight.Scene, h.lap
	*h.Looks, h.Stage.Cue = fight.Looks(h.options.Looks), fight.Scene.Cue
	h.foley.Show(h.Stage)
	h.foley.Wait()
	h.foley.Radio.Patient = false
	width, height, err := h.Renderer.Ready()
	if err == nil {
		_, err = h.Settle()
	}
	if err != nil {
		return err
	}
	return h.draw(width, height)
}

func (h *hunter) endGame(land *world.Windows) {
	h.scouting.Close()
	h.action.Edits += int(h.Game().State.Land.Count)
	h.action.LateStrips += land.LateStrips()
}

func (h *hunter) nextGame() error {
	fight, err := h.begin(h.options.Seed + uint64(h.action.Games))
	if err != nil {
		return err
	}
	session, land := game.NewSession(fight.Game), h.Windows
	if err := h.Show(session); err != nil {
		return err
	}
	h.endGame(land)
	h.Session = session
	return h.load(fight)
}

// playFrame times one of so many frames, without its waiting.
func (h *hunter) playFrame(f *timedFrame, of int) error {
	if h.Stage.Report.Verdict != sim.Undecided {
		if err := h.nextGame(); err != nil {
			return err
		}
	}
	if h.options.Unpaced {
		h.Windows.Wait()
		h.scouting.Wait()
	} else {
		h.awaitBeat()
	}
	if err := h.awaitSoftware(); err != nil {
		return err
	}
	width, height, err := h.Renderer.Ready()
	if err != nil {
		return err
	}
	collections, allocated := h.readHeap()
	h.start(f)
	h.scene.Tick(h.Session)
	h.lap("snapshot")
	h.Look()
	err = h.draw(width, height)
	h.frame = nil
	collectionsAfter, allocatedAfter := h.readHeap()
	f.collected, f.allocatedBytes = collectionsAfter > collections, allocatedAfter-allocated
	h.action.note(&h.Game().State, 1/float64(of))
	return err
}

// draw hears and draws the frame that has been begun.
func (h *hunter) draw(width, height int) (err error) {
	h.foley.Hear(&h.Frame, foley.Fight)
	h.Status.Said = h.foley.Radio.Subtitle()
	h.lap("sound")
	h.Compose(width, height)
	switch {
	case h.GPU() != nil:
		defer h.lap("submit")
	case h.options.Hunt.NoDraw:
		defer h.lap("strips and patches")
		_, err = h.Renderer.TakeLand()
		return err
	default:
		defer h.lap("drawing")
	}
	return h.Renderer.Draw(&h.Frame)
}

func (h *hunter) readHeap() (collections, allocatedBytes uint64) {
	metrics.Read(h.heap[:])
	return h.heap[0].Value.Uint64(), h.heap[1].Value.Uint64()
}

// note takes up a frame that is a share of its run.
func (a *Action) note(state *sim.State, share float64) {
	if own := state.PlayerUnit(netplay.LocalPlayer); own != nil {
		a.AliveShare += share
		a.FlownKM += stage.Vector(own.Velocity).Len() / sim.TicksPerSecond / 1000
	}
	if len(state.Bullets)+len(state.Ordnance) > 0 {
		a.FiringShare += share
	}
}
