package terrain

import "voxelstrike/world"

// torrential reports whether water may lie on a cell where a sketch cannot follow its level: the
// valley's floor falls steeply, or smoothing has dug under it at the foot of a cliff.
func torrential(corners [4]*point) bool {
	const fall = 3 * one
	lowest, highest, shore := corners[0].floor, corners[0].floor, corners[0].shore
	for _, p := range corners {
		lowest, highest, shore = min(lowest, p.floor, p.height), max(highest, p.floor), min(shore, p.shore)
	}
	return shore < nearShore && highest-lowest > fall
}

// precipitous reports whether the valleys' floors themselves make a cliff among a sketch's points. Its
// crest may bulge between them by more than any margin.
func precipitous(points []point) bool {
	const cliff = 400 * one
	lowest, highest := points[0].floor, points[0].floor
	for i := range points {
		lowest, highest = min(lowest, points[i].floor), max(highest, points[i].floor)
	}
	return highest-lowest > cliff
}

// reliefPeak bounds the ground and the water in a rectangle of metres by the relief itself.
func (s *surveyor) reliefPeak(metres world.Rect) (top int64) {
	const cragsM = 4
	under := metres.Squares(1 << reliefGrid)
	for _, p := range s.finish(under, reliefGrid) {
		top = max(top, int64(p.ground)+cragsM*one, int64(p.water))
	}
	return top
}
