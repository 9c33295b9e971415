package game

import (
	"voxelstrike/audio"
	"voxelstrike/game/foley"
	"voxelstrike/game/input"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
)

// Hearing is the game's loop with sound and no picture. Like [Offscreen] it has no clock, and each frame is of the latest tick.
type Hearing struct {
	*Session
	Stage *stage.Stage
	Foley *foley.Foley

	// Film, if set, places the camera instead of the player.
	Film func(*stage.Stage, *scene.Camera)

	library *model.Library
	frame   scene.Frame
}

// NewHearing has a session heard through a mixer, with music from a seed. It returns once every clip is made.
func NewHearing(session *Session, mixer *audio.Mixer, seed uint64) (*Hearing, error) {
	h := &Hearing{Foley: foley.New(mixer, seed), library: model.NewLibrary(), frame: scene.NewFrame()}
	if err := h.Show(session); err != nil {
		return nil, err
	}
	return h, nil
}

// Show turns to another session, and keeps the clips.
func (h *Hearing) Show(session *Session) error {
	set, err := stage.New(session.Game(), session.player, h.library)
	if err != nil {
		return err
	}
	h.Session, h.Stage = session, set
	h.Foley.Show(set)
	h.Foley.Wait()
	return nil
}

// Look begins a frame, and places its camera.
func (h *Hearing) Look() {
	share := h.take(h.Stage.Snapshot, frameTime)
	h.Stage.Begin(&h.frame, share)
	if h.Film == nil {
		h.frame.Camera = h.Stage.Camera(h.Controls.Gaze(share))
		return
	}
	h.Stage.View = input.Orbit
	h.Film(h.Stage, &h.frame.Camera)
}

// Hear tells the mixer of that frame.
func (h *Hearing) Hear() {
	role := foley.Fight
	if h.Film != nil {
		role = foley.FilmedFrom(h.Stage.View)
	}
	h.Foley.Hear(&h.frame, role)
}
