package match

import (
	"errors"
	"fmt"
	"path/filepath"

	"voxelstrike/netplay"
	"voxelstrike/sim"
	"voxelstrike/sim/sortie"
)

// Lead brings in the host's own player, on a pipe. They need no secret and no password, and have the host's height maps.
func (h *Host) Lead(options GuestOptions) *Guest {
	options.Password = ""
	g := NewGuest(options)
	g.leads = h
	near, far := netplay.NewPipe()
	g.Connect(near, nil, nil)
	h.receive(caller{link: far, leader: true})
	return g
}

// mapFolders is where the files of the sortie are. A nil host has none.
func (h *Host) mapFolders() (folders []string) {
	if h == nil {
		return nil
	}
	h.mutex.Lock()
	defer h.mutex.Unlock()
	for _, path := range []string{h.sortie().Map.Heights, h.sortie().Map.Colours} {
		if path != "" {
			folders = append(folders, filepath.Dir(path))
		}
	}
	return folders
}

// Choose sets the sortie of the next round. Its Vehicle is for those who choose none.
func (h *Host) Choose(next sortie.Sortie) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.next, h.stale = next, true
}

// Start starts a round, and ends any that is under way. If its game cannot be made, a notice says why.
func (h *Host) Start() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.startRound()
}

// Continue starts a round in a game that was made from the chosen sortie and has been played, and that all players have left.
// The game stands still until somebody enters it.
func (h *Host) Continue(game *sim.Game) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.endRound()
	h.openRound(&hostedRound{sortie: h.next, vehicle: h.next.Vehicle, game: game, vacant: true})
}

// EndRound takes everybody back to the lobby.
func (h *Host) EndRound() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.endRound()
}

// SetPassword sets the password for those who come from now on; an empty one is none. It takes some tens of milliseconds.
func (h *Host) SetPassword(password string) {
	proof := prove(password, h.options.Fingerprint)
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.door.proof, h.stale = proof, true
}

// Announce gives everybody a notice.
func (h *Host) Announce(text string) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.announce("Server: " + Plain(text, MaxChat))
}

// Remove puts a member out, and refuses newcomers from their address for as long as the match lasts.
func (h *Host) Remove(id MemberID) error {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	m := h.find(func(m *member) bool { return m.ID == id })
	switch {
	case m == nil:
		return errors.New("that player has left already")
	case m.Leader:
		return errors.New("the leader cannot be removed")
	}
	h.door.removed[originOf(m.address)] = true
	h.expel(m, ErrRemoved, "was removed")
	return nil
}

// Named finds a member by name, in any case.
func (v *View) Named(name string) (Member, error) {
	for _, m := range v.Members {
		if sameName(m.Name, name) {
			return m, nil
		}
	}
	return Member{}, fmt.Errorf("nobody here is called %.40q", name)
}
