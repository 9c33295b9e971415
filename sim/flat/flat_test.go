package flat

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

type side uint8

// sample has padding within it, within its parts and at its end.
type sample struct {
	Side  side
	Far   int64
	Parts [2]struct {
		On    bool
		Count int32
	}
	Last int16
}

var layout = Of[sample]()

func TestEveryFieldShowsAndNoPaddingDoes(t *testing.T) {
	// It is longer than a batch.
	list, other := make([]sample, 500), make([]sample, 500)
	bytes, each := memory(other)
	shown := 0
	for at := len(bytes) - each; at < len(bytes); at++ {
		bytes[at] = 1
		differs := list[499] != other[499]
		assert.Equal(t, differs, layout.Hash(0, list) != layout.Hash(0, other), "byte %d", at%each)
		assert.Equal(t, differs, layout.Difference(&list[499], &other[499]) != "")
		assert.Equal(t, differs, string(layout.Pack(nil, list)) != string(layout.Pack(nil, other)))
		if bytes[at] = 0; differs {
			shown++
		}
	}
	assert.Equal(t, 1+8+2*(1+4)+2, shown)
	assert.NotEqual(t, layout.Hash(0, list[:0]), layout.Hash(0, list[:1]))
	assert.Zero(t, testing.AllocsPerRun(1, func() { layout.Hash(0, list) }))
}

func TestAnyListComesBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		list := rapid.SliceOfN(rapid.Make[sample](), 1, 9).Draw(t, "list")
		back, err := layout.Unpack(layout.Pack([]byte{7}, list)[1:])
		require.NoError(t, err)
		require.Equal(t, list, back)
	})
}

func TestFaultsAreNamed(t *testing.T) {
	packed := layout.Pack(nil, make([]sample, 2))
	_, err := layout.Unpack(packed[1:])
	assert.ErrorContains(t, err, "not a whole number")
	packed[2*9+1] = 2
	_, err = layout.Unpack(packed)
	assert.EqualError(t, err, "[1].Parts[0].On is 2, which is neither true nor false")

	bounds := Bounds{}
	Bound[side](bounds, 0, 1)
	Bound[int64](bounds, -5, 5)
	assert.NoError(t, layout.Check([]sample{{Side: 1, Far: -5}}, bounds))
	assert.EqualError(t, layout.Check([]sample{{}, {Far: -6}}, bounds), "[1].Far is -6, and must be from -5 to 5")
	assert.EqualError(t, layout.Check([]sample{{Side: 2}}, bounds), "[0].Side is 2, and must be from 0 to 1")

	assert.PanicsWithValue(t, "flat: .Name is a string, which is not flat", func() { Of[struct{ Name string }]() })
}
