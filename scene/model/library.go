// Package model builds the game's machines from boxes, and poses them.
//
// Body space has +X to the right, +Y up and -Z forward, in metres. Each model is a short recipe
// in a file of its own: a tree of rigid parts, each shaped about its own pivot. The boxes never
// change, so a renderer takes them once, and a frame costs one placement for each part.
package model

import "voxelstrike/scene"

// Library holds every model and the boxes that they are made of. It never changes once built.
type Library struct {
	boxes  []scene.Box
	models map[string]*Model
}

// NewLibrary builds every model.
func NewLibrary() *Library {
	l := &Library{models: map[string]*Model{}}
	l.add("helicopter", helicopter())
	l.add("tank", tank())
	l.add("jet", jet())
	l.add("pylon", pylon())
	l.add("pylon-far", farPylon())
	l.add("rocket", rocket())
	l.add("bomb", bomb())
	return l
}

// Boxes returns the boxes that the models' placements refer to. The caller must not change them.
func (l *Library) Boxes() []scene.Box { return l.boxes }

// Model returns the model of that key: helicopter, tank, jet, pylon, pylon-far, rocket or bomb.
func (l *Library) Model(key string) (*Model, bool) {
	m, ok := l.models[key]
	return m, ok
}

// recipe describes a rigid part and the parts that ride on it.
type recipe struct {
	joint   joint
	pivot   vec   // in body space, with every joint at rest
	shape   shape // about the pivot
	carries []recipe
}

func (l *Library) add(key string, body recipe) {
	l.models[key] = &Model{body: l.build(body, vec{})}
}

// build moves a recipe's boxes into the library, and returns the part that draws them.
func (l *Library) build(r recipe, carrierPivot vec) part {
	p := part{
		joint:  r.joint,
		offset: r.pivot.Sub(carrierPivot),
		boxes:  scene.Span{First: uint32(len(l.boxes)), Count: uint32(len(r.shape))},
	}
	l.boxes = append(l.boxes, r.shape...)
	for _, carried := range r.carries {
		p.carries = append(p.carries, l.build(carried, r.pivot))
	}
	return p
}
