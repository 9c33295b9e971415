package fixed

// golden is 2^64 over the golden ratio: the step that visits all counters most
// evenly.
const golden = 0x9e3779b97f4a7c15

// Mix scrambles x so that every input bit flips about half of the output bits.
// It is a bijection: one step of Steele, Lea and Flood's SplitMix64.
func Mix(x uint64) uint64 {
	x += golden
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// Stream is a repeatable sequence of random values. A copy repeats the original.
type Stream struct{ counter uint64 }

// NewStream returns the stream that a seed and a path of keys name, such as a
// purpose, an entity and a tick. Different paths give unrelated streams.
func NewStream(seed uint64, keys ...uint64) Stream {
	counter := Mix(seed)
	for _, key := range keys {
		counter = Mix(counter ^ key)
	}
	return Stream{counter}
}

// Uint64 returns the next 64 random bits.
func (s *Stream) Uint64() uint64 {
	s.counter += golden
	return Mix(s.counter)
}

// Between returns a number in [low, high).
func (s *Stream) Between(low, high Num) Num {
	return Lerp(low, high, Num(s.Uint64()>>(64-FracBits)))
}
