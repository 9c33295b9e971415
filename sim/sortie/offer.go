package sortie

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"voxelstrike/sim"
	"voxelstrike/sim/catalogue"
	"voxelstrike/sim/conquest"
	"voxelstrike/sim/mission"
	"voxelstrike/sim/weather"
	"voxelstrike/world/recipe"
	"voxelstrike/world/terrain"
)

// What an offer may hold, beside a recipe of [recipe.MaxBytes].
const (
	mostWords    = 32
	longestWord  = 64
	mostWarBytes = 8 << 10
)

// Offer is a sortie as it crosses the network: plain text and numbers, some 75 KB at the most, with no path and no map.
// One that arrives is untrusted until it is accepted.
type Offer struct {
	// Words are the sortie's, but for those that are about files.
	Words map[string]string `json:"words"`
	// Recipe is the text of a world that is not built in.
	Recipe string `json:"recipe,omitempty"`
	// Heights and Colours are the files of a height map, which each guest must have.
	Heights File `json:"heights,omitzero"`
	Colours File `json:"colours,omitzero"`
	// War is the JSON of a decided front of conquest, whose sequel is to be played.
	War string `json:"war,omitempty"`
}

// privateWords are never in an offer.
var privateWords = [...]string{"heightmap", "heightmap_name", "colormap", "recipe"}

// Offer describes a sortie to guests. It reads the sortie's files, and fails for what no guest would accept.
func (s Sortie) Offer() (Offer, error) {
	o := Offer{Words: s.Words()}
	for _, name := range privateWords {
		delete(o.Words, name)
	}
	if err := errors.Join(o.addLand(s), o.addWar(s.War)); err != nil {
		return Offer{}, err
	}
	if _, err := o.read(); err != nil {
		return Offer{}, fmt.Errorf("this game cannot be hosted: %w", err)
	}
	return o, nil
}

func (o *Offer) addLand(s Sortie) (err error) {
	switch {
	case s.Map.Heights != "":
		o.Heights, err = describe(s.Map.Heights, cmp.Or(s.Map.Name, filepath.Base(s.Map.Heights)))
		if err == nil && s.Map.Colours != "" {
			o.Colours, err = describe(s.Map.Colours, filepath.Base(s.Map.Colours))
		}
	case s.Recipe != "":
		o.Recipe = s.Recipe
	case isBuiltin(s.World):
		return nil
	default:
		o.Recipe, err = readRecipe(s.World)
	}
	delete(o.Words, "world")
	return err
}

func isBuiltin(world string) bool { return world == "" || slices.Contains(terrain.Keys(), world) }

func readRecipe(path string) (string, error) {
	file, err := recipe.Open(path)
	if err != nil {
		return "", fmt.Errorf("there is no world called %q, and no recipe to be read there: %w", path, cmp.Or(errors.Unwrap(err), err))
	}
	defer func() { _ = file.Close() }() // it was only read
	text, err := recipe.ReadText(file)
	if err != nil {
		return "", fmt.Errorf("recipe %s: %w", path, err)
	}
	return text, nil
}

func (o *Offer) addWar(war *conquest.Record) error {
	if war == nil {
		return nil
	}
	if war.Victor == "" {
		return errors.New("a saved conquest cannot be hosted; begin a new one")
	}
	decided := *war
	decided.Units = nil // the war has left them behind
	text, err := json.Marshal(decided)
	o.War = string(text)
	return err
}

// NextFront is the sortie that follows a game of conquest once it is decided: the next front if Blue has won, and
// the same one afresh if Red has. After any other game it is the sortie itself. Either may be offered.
func (s Sortie) NextFront(played *sim.Game) Sortie {
	if s.Mode == Conquest {
		s.War = cmp.Or(conquest.Sequel(played), s.War)
	}
	return s
}

// Accept returns the sortie that was offered, with its height map found in one of some folders. It opens nothing
// outside them. An error is in the player's words.
func (o Offer) Accept(folders ...string) (Sortie, error) {
	s, err := o.read()
	if err != nil {
		return Sortie{}, fmt.Errorf("the host's game cannot be played: %w", err)
	}
	var heightsErr, coloursErr error
	s.Map.Name = o.Heights.Name
	s.Map.Heights, heightsErr = o.Heights.find(folders)
	s.Map.Colours, coloursErr = o.Colours.find(folders)
	if err := errors.Join(heightsErr, coloursErr); err != nil {
		return Sortie{}, err
	}
	return s, nil
}

// read checks all of an offer, and returns its sortie without the files.
func (o Offer) read() (Sortie, error) {
	if err := o.checkBounds(); err != nil {
		return Sortie{}, err
	}
	war, err := o.readWar()
	if err != nil {
		return Sortie{}, err
	}
	s, err := FromWords(o.Words, war)
	if err != nil {
		return Sortie{}, err
	}
	s.Recipe = o.Recipe
	return s, s.checkNames()
}

func (o Offer) checkBounds() error {
	tooLong := func(word string) bool { return len(word) > longestWord }
	switch {
	case len(o.Words) > mostWords || len(o.Recipe) > recipe.MaxBytes || len(o.War) > mostWarBytes,
		slices.ContainsFunc(slices.Collect(maps.Values(o.Words)), tooLong):
		return errors.New("its description is too long")
	case slices.ContainsFunc(privateWords[:], func(name string) bool { return o.Words[name] != "" }):
		return errors.New("it names a file by its path")
	case o.Heights == File{} && o.Colours != File{}:
		return errors.New("it has a colour map but no height map")
	}
	return cmp.Or(o.Heights.check(), o.Colours.check())
}

func (o Offer) readWar() (war *conquest.Record, err error) {
	if o.War == "" {
		return nil, nil
	}
	if json.Unmarshal([]byte(o.War), &war) != nil || war == nil || war.Victor == "" {
		return nil, errors.New("its war is not one whose front is decided")
	}
	return war, war.Check()
}

// checkNames holds that all which a sortie names is built in, so that starting it opens no file but its map.
func (s Sortie) checkNames() error {
	_, vehicleErr := catalogue.Current().Choose(cmp.Or(s.Vehicle, sim.DefaultVehicle))
	for _, name := range [...]struct {
		what, word string
		known      bool
	}{
		{"mode", string(s.Mode), slices.Contains([]Mode{Instant, Roam, Conquest, Mission, Deathmatch}, s.Mode)},
		{"mission", s.Mission, s.Mode != Mission && s.Mission == "" || slices.ContainsFunc(mission.All(), func(m *mission.Mission) bool { return m.Key == s.Mission })},
		{"world", s.World, isBuiltin(s.World)},
		{"vehicle", s.Vehicle, vehicleErr == nil},
		{"weather", s.Weather, s.Weather == "" || slices.Contains(weather.Keys(), s.Weather)},
		{"place to start from", string(s.Field), slices.Contains([]sim.Field{"", sim.Air, sim.Runway, sim.Carrier}, s.Field)},
	} {
		if !name.known {
			return fmt.Errorf("this version has no %s called %q", name.what, name.word)
		}
	}
	if s.Recipe == "" {
		return nil
	}
	_, err := s.parseRecipe()
	return err
}
