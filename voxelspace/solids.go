package voxelspace

import (
	"voxelstrike/scene"
	"voxelstrike/world"
	"voxelstrike/world/structure"
)

// The sheets, in the order in which they are drawn. What is likely to be near comes first, and what is see-through last.
const (
	machineSheets, structureSheets, treeSheets = 4, 4, 6

	firstStructureSheet = machineSheets
	firstTreeSheet      = firstStructureSheet + structureSheets
	wireSheet           = firstTreeSheet + treeSheets
	sheetCount          = wireSheet + 1
)

// solids draws all that stands on the land or flies over it, in two passes. The first lists lit facets on sheets, and
// the second draws each band of the scene from all the sheets. A sheet always lists the same things, so the picture
// does not depend on how many workers there are.
type solids struct {
	view  *view
	light *light
	land  *land
	frame *scene.Frame

	shapes []shape
	pages  []structurePage
	forest forest

	surveyed []structure.Solid // of the structure that is being paged

	sheets   [sheetCount]sheet
	shadows  [wireSheet]sheet // of what the sheet of the same number lists
	scanners []scanner        // one for each worker

	listJob, drawJob job
}

func newSolids(v *view, l *light, ground *land, boxes []scene.Box, workers int) *solids {
	s := &solids{view: v, light: l, land: ground, shapes: shapesOf(boxes), pages: newStructurePages(), scanners: make([]scanner, workers)}
	s.listJob, s.drawJob = s.list, s.drawBand
	s.surveyed = make([]structure.Solid, 0, structure.MaxSolids)
	s.forest.grow()
	for i := range s.sheets {
		s.sheets[i] = newSheet(v, l, 1<<12)
	}
	for i := range s.shadows {
		s.shadows[i] = newSheet(v, l, 1<<10)
	}
	for i := range s.scanners {
		s.scanners[i] = scanner{view: v, forest: &s.forest, unpainted: make([]facetRun, 0, 1<<12)}
	}
	return s
}

// draw needs the land's colour and nearness in the view, and adds to both.
func (s *solids) draw(w *workers, f *scene.Frame) {
	s.frame = f
	s.forest.aim(s)
	w.run(sheetCount, s.listJob)
	w.run(s.view.bands(), s.drawJob)
}

func (s *solids) list(_, number int) {
	to := &s.sheets[number]
	to.clear()
	if number == wireSheet {
		to.addWires(s.frame.Wires)
		return
	}
	shadows := &s.shadows[number]
	shadows.clear()
	switch {
	case number >= firstTreeSheet:
		s.listTrees(to, shadows, number-firstTreeSheet)
	case number >= firstStructureSheet:
		for page := number - firstStructureSheet; page < world.Pages; page += structureSheets {
			s.listPage(to, shadows, &s.pages[page])
		}
	default:
		for i := number; i < len(s.frame.Placements); i += machineSheets {
			s.listPlacement(to, shadows, &s.frame.Placements[i])
		}
	}
}

func (s *solids) drawBand(worker, band int) {
	c := &s.scanners[worker]
	c.begin(band)
	for i := range s.shadows {
		c.drawSheet(&s.shadows[i])
	}
	for i := range wireSheet {
		c.drawSheet(&s.sheets[i])
	}
	c.paint()
	c.drawSheet(&s.sheets[wireSheet])
	for i := range s.frame.Shields {
		s.drawShield(&s.frame.Shields[i], c.top, c.bottom)
	}
}
