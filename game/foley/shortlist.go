package foley

// candidate is something that might be heard.
type candidate struct {
	loudness float32
	// index is its place in the list that it comes from.
	index int
}

// shortlist keeps the loudest of those that it is offered, the loudest first, and as many as its capacity.
type shortlist []candidate

// faintest is 50 dB under a sound that is close by.
const faintest = 0.003

// bar is the loudness to beat.
func (s shortlist) bar() float32 {
	if len(s) < cap(s) {
		return faintest
	}
	return s[len(s)-1].loudness
}

func (s *shortlist) offer(c candidate) {
	if c.loudness <= s.bar() {
		return
	}
	list := (*s)[:min(len(*s)+1, cap(*s))]
	at := len(list) - 1
	for ; at > 0 && list[at-1].loudness < c.loudness; at-- {
		list[at] = list[at-1]
	}
	list[at], *s = c, list
}
