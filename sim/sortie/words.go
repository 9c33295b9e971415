package sortie

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"voxelstrike/fixed"
	"voxelstrike/sim"
	"voxelstrike/sim/conquest"
	"voxelstrike/sim/deathmatch"
	"voxelstrike/sim/weather"
)

// Words gives all of a sortie but its War as text, under names that never change. Paths are made absolute, so that they
// mean the same from any folder.
func (s Sortie) Words() map[string]string {
	hour, _ := s.Hour.MarshalText() // which never fails
	words := map[string]string{
		"mode": string(s.Mode), "mission": s.Mission, "world": s.World, "seed": strconv.FormatUint(s.Seed, 10),
		"vehicle": s.Vehicle, "from": string(s.Field), "difficulty": strconv.Itoa(int(s.Difficulty)),
		"hour": string(hour), "weather": s.Weather,
		"heightmap": absolute(s.Map.Heights), "colormap": absolute(s.Map.Colours), "heightmap_name": s.Map.Name, "recipe": s.Recipe,
	}
	if strings.ContainsAny(s.World, `./\`) {
		words["world"] = absolute(s.World)
	}
	writeGiven(words, "cell_q32", s.Map.Cell)
	writeGiven(words, "relief_q32", s.Map.Relief)
	writeGiven(words, "columns", s.Map.Columns)
	if s.Mode == Deathmatch {
		words["computers"], words["kills"] = strconv.Itoa(s.Rules.Computers), strconv.Itoa(s.Rules.Kills)
		words["minutes"], words["machines"] = strconv.Itoa(s.Rules.Minutes), string(s.Rules.Machines)
	}
	for name, word := range words {
		if word == "" {
			delete(words, name)
		}
	}
	return words
}

func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil && path != "" {
		return whole
	}
	return path
}

func writeGiven[T fixed.Num | int](words map[string]string, name string, value *T) {
	if value != nil {
		words[name] = strconv.FormatInt(int64(*value), 10)
	}
}

// FromWords is the reverse of [Sortie.Words].
func FromWords(words map[string]string, war *conquest.Record) (Sortie, error) {
	s := Sortie{
		Mode: Mode(words["mode"]), Mission: words["mission"], World: words["world"], Vehicle: words["vehicle"],
		Field: sim.Field(words["from"]), Weather: words["weather"], Recipe: words["recipe"], War: war,
	}
	s.Rules.Machines = deathmatch.Machines(words["machines"])
	s.Map.Heights, s.Map.Colours, s.Map.Name = words["heightmap"], words["colormap"], words["heightmap_name"]
	var seedErr, hourErr error
	s.Seed, seedErr = strconv.ParseUint(words["seed"], 10, 64)
	s.Hour, hourErr = fixed.Parse(words["hour"])
	difficulty, difficultyErr := strconv.Atoi(words["difficulty"])
	s.Difficulty = sim.Difficulty(difficulty)
	for name, sound := range map[string]bool{
		"seed": seedErr == nil, "hour": hourErr == nil && s.Hour >= 0 && s.Hour <= weather.Day,
		"difficulty": difficultyErr == nil && difficulty >= int(sim.Easy) && difficulty <= int(sim.Hard),
		"cell_q32":   readGiven(words["cell_q32"], &s.Map.Cell), "relief_q32": readGiven(words["relief_q32"], &s.Map.Relief),
		"columns": readGiven(words["columns"], &s.Map.Columns), "computers": readCount(words["computers"], &s.Rules.Computers),
		"kills": readCount(words["kills"], &s.Rules.Kills), "minutes": readCount(words["minutes"], &s.Rules.Minutes),
	} {
		if !sound {
			return Sortie{}, fmt.Errorf("its %s, %.40q, makes no sense", name, words[name])
		}
	}
	return s, s.Rules.Check()
}

func readCount(word string, into *int) (sound bool) {
	var err error
	*into, err = strconv.Atoi(word)
	return err == nil || word == ""
}

func readGiven[T fixed.Num | int](word string, into **T) (sound bool) {
	value, err := strconv.ParseInt(word, 10, 64)
	if err == nil {
		*into = new(T(value))
	}
	return err == nil || word == ""
}

// whole is a sortie as a trace holds it.
type whole struct {
	Words map[string]string
	War   *conquest.Record
}

// Encode gives all of a sortie, for a trace. Only the same build is sure to read it.
func (s Sortie) Encode() ([]byte, error) {
	var encoded bytes.Buffer
	err := gob.NewEncoder(&encoded).Encode(whole{s.Words(), s.War})
	return encoded.Bytes(), err
}

// Decode is the reverse of [Sortie.Encode].
func Decode(encoded []byte) (Sortie, error) {
	var w whole
	if gob.NewDecoder(bytes.NewReader(encoded)).Decode(&w) != nil {
		return Sortie{}, errors.New("it does not say what was played")
	}
	return FromWords(w.Words, w.War)
}
