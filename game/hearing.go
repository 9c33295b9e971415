package game

import (
	"voxelstrike/audio"
	"voxelstrike/game/foley"
	"voxelstrike/game/stage"
	"voxelstrike/scene"
	"voxelstrike/scene/model"
)

// Hearing is the game's loop with sound and no picture. Like [Offscreen] it has no clock, and each frame is of the latest tick.
type Hearing struct {
	*Session
	Stage *stage.Stage
	Foley *foley.Foley

	frame scene.Frame
}

// NewHearing has a session heard through a mixer, with music from a seed. It returns once every clip is made.
func NewHearing(session *Session, mixer *audio.Mixer, seed uint64) (*Hearing, error) {
	set, err := stage.New(session.Game(), session.player, model.NewLibrary())
	if err != nil {
		return nil, err
	}
	h := &Hearing{Session: session, Stage: set, Foley: foley.New(mixer, seed), frame: scene.NewFrame()}
	h.Foley.Show(set)
	h.Foley.Wait()
	return h, nil
}

// Look begins a frame, and places the player's camera.
func (h *Hearing) Look() {
	share := h.take(h.Stage.Snapshot, frameTime)
	h.Stage.Begin(&h.frame, share)
	h.frame.Camera = h.Stage.Camera(h.Controls.Gaze(share))
}

// Hear tells the mixer of that frame.
func (h *Hearing) Hear() { h.Foley.Hear(&h.frame, foley.Fight) }
