package route

// heap is a binary heap with the least key first. A key that finds it full is dropped.
type heap struct {
	keys [1 << 13]uint64
	size int
}

func (h *heap) push(key uint64) {
	if h.size == len(h.keys) {
		return
	}
	at := h.size
	for h.size++; at > 0 && h.keys[(at-1)/2] > key; at = (at - 1) / 2 {
		h.keys[at] = h.keys[(at-1)/2]
	}
	h.keys[at] = key
}

func (h *heap) pop() uint64 {
	h.size--
	least, last, at := h.keys[0], h.keys[h.size], 0
	for child := 1; child < h.size; child = 2*at + 1 {
		// The lesser child is a toss-up, so it is found without a branch. No key has its top bit set, and last still lies
		// just past the end.
		child += int((h.keys[child+1] - h.keys[child]) >> 63)
		if h.keys[child] >= last {
			break
		}
		h.keys[at], at = h.keys[child], child
	}
	h.keys[at] = last
	return least
}
