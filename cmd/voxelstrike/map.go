package main

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl64"

	"voxelstrike/cmd/flags"
	"voxelstrike/game/chart"
)

type mapCommand struct {
	Out    string   `placeholder:"F.png" required:"" help:"Where to save the map."`
	Size   size     `placeholder:"WxH" default:"1280x1280" help:"The picture's size (default: ${default})."`
	Centre *spot    `placeholder:"X,Z" help:"Metres east and south (default: the middle of a fixed map, or else the start)."`
	Span   *float64 `placeholder:"METRES" help:"From the west edge to the east (default: all of a fixed map, or else 40000)."`
	flags.WorldFlags
}

func (m *mapCommand) Run(to *console) error {
	const narrowestM, widestM = 100, chart.WidestM
	if m.Span != nil && (!within(*m.Span, narrowestM, widestM) || *m.Span*float64(m.Size.height) > widestM*float64(m.Size.width)) {
		return fmt.Errorf("--span is %v; a map is at least %d metres wide, and at most %d either way", *m.Span, narrowestM, widestM)
	}
	if err := checkOutputs(m.WorldFlags, m.Out); err != nil {
		return err
	}
	chosen, err := m.Sortie()
	if err != nil {
		return err
	}
	source, err := chosen.Land()
	if err != nil {
		return err
	}
	c := chart.Of(source, m.Size.width, m.Size.height)
	if m.Centre != nil {
		c.Centre = mgl64.Vec2(*m.Centre)
	}
	if m.Span != nil {
		c.SpanM = *m.Span
	}
	picture := c.Draw(to.progress)
	to.clearProgress()
	return savePicture(m.Out, picture)
}
