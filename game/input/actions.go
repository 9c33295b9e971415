package input

// An Action is something that a key can be bound to.
type Action uint8

// The actions. Those before Primary move the vehicle. Controls carries out those before Target itself; the rest
// wait for [Controls.Take].
const (
	Forward Action = iota
	Back
	Left
	Right
	Climb
	Descend
	Boost
	Primary
	Secondary
	Special
	Defend
	Act
	AimUp
	AimDown
	AimLeft
	AimRight
	NextView
	// Peer looks through the gunsight, for as long as it is held.
	Peer
	FullControls
	// FreeLook turns the head and leaves the aim, for as long as it is held.
	FreeLook
	Target
	Map
	Thermal
	// StepIn steps into a friendly unit.
	StepIn
	// ChatAll and ChatTeam begin a line to everybody in a match, or to the player's side.
	ChatAll
	ChatTeam
	// Scoreboard shows the players of a match, for as long as it is held.
	Scoreboard
	// WatchNext and WatchPrevious change whom a spectator follows.
	WatchNext
	WatchPrevious
	// Replay opens the instant replay and Photo the photo mode, and each closes its own. SaveClip saves the replay as a video.
	Replay
	Photo
	SaveClip
	Screenshot
	FullScreen
	// FrameTimes shows or hides the times of frames and passes.
	FrameTimes
	Pause
	ActionCount
)

var actionTable = [ActionCount]struct {
	name, title string
	usual       Binding
}{
	Forward:       {"forward", "Forward", Binding{KeyW, KeyUp}},
	Back:          {"back", "Back", Binding{KeyS, KeyDown}},
	Left:          {"left", "Left", Binding{KeyA, KeyLeft}},
	Right:         {"right", "Right", Binding{KeyD, KeyRight}},
	Climb:         {"climb", "Climb", Binding{KeySpace, NoKey, PadRightBumper}},
	Descend:       {"descend", "Descend", Binding{KeyC, KeyLeftControl, PadLeftBumper}},
	Boost:         {"boost", "Boost", Binding{KeyLeftShift, NoKey, PadLeftStick}},
	Primary:       {"primary", "Primary weapon", Binding{MouseLeft, KeyEnter, PadRightTrigger}},
	Secondary:     {"secondary", "Secondary weapon", Binding{MouseRight, KeyF, PadLeftTrigger}},
	Special:       {"special", "Special weapon", Binding{KeyE, MouseMiddle, PadA}},
	Defend:        {"defend", "Defend", Binding{KeyX, NoKey, PadB}},
	Act:           {"act", "Gear, fold, recover", Binding{KeyR, NoKey, PadX}},
	AimUp:         {"aim_up", "Aim up", Binding{KeyI}},
	AimDown:       {"aim_down", "Aim down", Binding{KeyK}},
	AimLeft:       {"aim_left", "Aim left", Binding{KeyJ}},
	AimRight:      {"aim_right", "Aim right", Binding{KeyL}},
	NextView:      {"view", "Next view", Binding{KeyV, NoKey, PadY}},
	Peer:          {"zoom", "Zoom", Binding{KeyZ, NoKey, PadRightStick}},
	FullControls:  {"controls", "Full controls", Binding{KeyM, NoKey, PadBack}},
	FreeLook:      {"free_look", "Free look", Binding{KeyQ}},
	Target:        {"target", "Next target", Binding{KeyT, NoKey, PadRight}},
	Map:           {"map", "Map", Binding{KeyTab, NoKey, PadUp}},
	Thermal:       {"thermal", "Thermal view", Binding{KeyH, NoKey, PadLeft}},
	StepIn:        {"step_in", "Step into a friend", Binding{KeyG, NoKey, PadDown}},
	ChatAll:       {"chat", "Chat to all", Binding{KeyY}},
	ChatTeam:      {"team_chat", "Chat to the team", Binding{KeyU}},
	Scoreboard:    {"scoreboard", "Scoreboard", Binding{KeyB}},
	WatchNext:     {"watch_next", "Watch next player", Binding{KeyRightBracket}},
	WatchPrevious: {"watch_previous", "Watch previous player", Binding{KeyLeftBracket}},
	Replay:        {"replay", "Instant replay", Binding{KeyF5}},
	Photo:         {"photo", "Photo mode", Binding{KeyF6}},
	SaveClip:      {"save_clip", "Save a clip", Binding{KeyF7}},
	Screenshot:    {"screenshot", "Screenshot", Binding{KeyF12}},
	FullScreen:    {"full_screen", "Full screen", Binding{KeyF11}},
	FrameTimes:    {"frame_times", "Frame times", Binding{KeyF3}},
	Pause:         {"pause", "Pause", Binding{KeyEscape, KeyP, PadStart}},
}

// String is the action's name in files and between the braces of a prompt.
func (a Action) String() string { return actionTable[a].name }

// Title is what a menu calls the action.
func (a Action) Title() string { return actionTable[a].title }

// ActionNamed finds an action by its name.
func ActionNamed(name string) (Action, bool) {
	for action := range ActionCount {
		if SameName(name, action.String()) {
			return action, true
		}
	}
	return 0, false
}

// actions is a set.
type actions uint64

func setOf(action Action) actions { return 1 << action }

func (a actions) has(action Action) bool { return a&setOf(action) != 0 }
