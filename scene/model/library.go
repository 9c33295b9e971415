// Package model builds the game's machines from boxes, and poses them.
//
// Body space has +X to the right, +Y up and -Z forward, in metres. Each model is a short recipe
// in a file of its own, listed in a designs file: a tree of rigid parts, made from the kit in the
// kit_ files. Package panel finishes it. The boxes never change, so a renderer takes them once,
// and a frame costs one placement for each part.
package model

import (
	"slices"
	"sync"

	"voxelstrike/scene"
)

// Library holds models and the boxes that they are made of. It never changes once built.
type Library struct {
	boxes  []scene.Box
	models map[string]*Model
}

// Keys lists every model that there is a recipe for.
func Keys() (keys []string) {
	for _, d := range designs {
		keys = append(keys, d.key)
	}
	return keys
}

// NewLibrary returns the library of every model, which it builds the first time, on all cores.
var NewLibrary = sync.OnceValue(func() *Library { return libraryOf(designs) })

func libraryOf(designs []design) *Library {
	models, boxes := make([]*Model, len(designs)), make([][]scene.Box, len(designs))
	var building sync.WaitGroup
	for i, d := range designs {
		building.Go(func() { models[i], boxes[i] = d.build() })
	}
	building.Wait()
	l, first := &Library{boxes: slices.Concat(boxes...), models: map[string]*Model{}}, 0
	for i, m := range models {
		for level := range m.levels {
			m.levels[level].shift(uint32(first))
		}
		l.models[designs[i].key], first = m, first+len(boxes[i])
	}
	return l
}

// Boxes returns the boxes that the models' placements refer to. The caller must not change them.
func (l *Library) Boxes() []scene.Box { return l.boxes }

// Model returns the model of one of the Keys.
func (l *Library) Model(key string) (*Model, bool) {
	m, ok := l.models[key]
	return m, ok
}

// Placed appends the boxes of some placements, where a renderer would draw them.
func (l *Library) Placed(dst []scene.Box, placements ...scene.Placement) []scene.Box {
	for _, p := range placements {
		f := frame{p.Position, p.Rotation, 1 - p.Shrink}
		for _, b := range l.boxes[p.Boxes.First:][:p.Boxes.Count] {
			for i, c := range b.Corners {
				b.Corners[i] = f.carry(c)
			}
			dst = append(dst, b)
		}
	}
	return dst
}
