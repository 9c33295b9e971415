package voxelspace

// frames reports whether any of a ball may be in the picture. No ball with a NaN in it is.
func (v *view) frames(centre vec, radiusM float32) bool {
	seen := v.seen(centre)
	return seen.z > -radiusM &&
		abs(seen.x)*v.focalPx-seen.z*v.middleX < radiusM*(v.focalPx+v.middleX) &&
		abs(seen.y)*v.focalPx-seen.z*v.middleY < radiusM*(v.focalPx+v.middleY)
}

// shows is frames for a ball that the land may hide. Land has no holes, so what it hides all round it hides
// altogether. It must be called before any solid is drawn.
func (v *view) shows(centre vec, radiusM float32) bool {
	const stepPx, widestPx = 4, 48
	if !v.frames(centre, radiusM) {
		return false
	}
	seen := v.seen(centre)
	frontM := seen.z - radiusM
	reachPx := radiusM * (v.focalPx + (abs(seen.x)+abs(seen.y))*v.focalPx/seen.z) / frontM
	if frontM < nearM || reachPx > widestPx {
		return true
	}
	at, nearness := v.spotOf(seen), 1/frontM
	left, right := ceiling(at.x-reachPx-1, 0, v.width-1), ceiling(at.x+reachPx, 0, v.width-1)
	top, bottom := ceiling(at.y-reachPx-1, 0, v.height-1), ceiling(at.y+reachPx, 0, v.height-1)
	upper, lower := v.nearnessRow(top), v.nearnessRow(bottom)
	for x := left; x < right+stepPx; x += stepPx {
		if upper[min(x, right)] < nearness || lower[min(x, right)] < nearness {
			return true
		}
	}
	for y := top + stepPx; y < bottom; y += stepPx {
		if row := v.nearnessRow(y); row[left] < nearness || row[right] < nearness {
			return true
		}
	}
	return false
}

// pxPerM is the most pixels that a metre of a ball may take up in the middle of the picture.
func (v *view) pxPerM(centre vec, radiusM float32) float32 {
	return v.focalPx / greater(centre.dot(v.forward)-radiusM, nearM)
}
