package exact

import (
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"voxelstrike/fixed"
)

type document struct {
	Name   string      `toml:"name"`
	Armed  bool        `toml:"armed"`
	Length fixed.Num   `toml:"length_m"`
	At     []fixed.Num `toml:"at_m"`
	Parts  []struct {
		Mass *fixed.Num `toml:"mass_kg"`
	} `toml:"part"`
}

func TestNumbersGoFromTheirDigitsWhereverTheyStand(t *testing.T) {
	var d document
	require.NoError(t, Decode("name = 'é 12' # 3\narmed = true\nlength_m = 2000000000.000000001\nat_m = [\n-1, +0.25,\n]\npart = [{mass_kg = 7}, {}]", &d))
	assert.Equal(t, "é 12", d.Name)
	assert.True(t, d.Armed)
	assert.Equal(t, fixed.Int(2_000_000_000)+4, d.Length, "a float would lose the billionth")
	assert.Equal(t, []fixed.Num{-fixed.One, fixed.One / 4}, d.At)
	assert.Equal(t, fixed.Int(7), *d.Parts[0].Mass)
	assert.Nil(t, d.Parts[1].Mass)
}

func TestAFaultNamesItsLineAndItsRemedy(t *testing.T) {
	for text, want := range map[string]string{
		"\nlenght_m = 1":          "line 2, lenght_m = 1: unknown key: did you mean length_m = one value, above the first table?",
		"at = [1]":                "line 1, at = [1]: unknown key: did you mean at_m = [a list], above the first table?",
		"mass_kg = 1":             "line 1, mass_kg = 1: unknown key: did you mean mass_kg = one value, in the part table?",
		"[[parts]]":               "line 1, [[parts]]: unknown key: did you mean [[part]] above each one?",
		"armed =\u00a0true":       "line 1, armed =\u00a0true: it has the invisible character U+00A0, as text from a web page may; type the line again",
		"name = ''\rarmed = true": "line 1, name = '' armed = true: its lines end in CR alone; save it with LF or CRLF",
		"colour = 1":              "line 1, colour = 1: unknown key: remove it",
		"armed = 1":               "line 1, armed = 1: write armed = true or false, above the first table",
		"\r\nlength_m = true\r\n": `line 2, length_m = true: "true" is not a decimal number such as -12.35`,
	} {
		assert.EqualError(t, Decode(text, &document{}), want)
	}
}

func TestAnErrorIsShortHoweverBadTheDocument(t *testing.T) {
	for _, text := range []string{strings.Repeat("[[part]]\nx = 1\n", 4000), strings.Repeat("\x1b", 60_000), "length_m = " + strings.Repeat("9", 60_000)} {
		err := Decode(text, &document{})
		require.Error(t, err)
		assert.Regexp(t, `^line \d[[:print:]]{10,400}$`, err.Error())
	}
}

func TestAnHeirTakesWhatItLeavesOutAndSharesNoneOfIt(t *testing.T) {
	const own = "name = 'heir'"
	var parent, heir document
	require.NoError(t, Decode("name = 'parent'\nat_m = [1]\npart = [{mass_kg = 7}]", &parent))
	require.NoError(t, Decode(own, &heir))
	var index Index
	index.Add("heir.toml", "[entry]\n"+own)
	Inherit(&index, "entry", &heir, &parent, false)
	require.Equal(t, document{Name: "heir", At: parent.At, Parts: parent.Parts}, heir)

	heir.At[0], *heir.Parts[0].Mass = 0, 0
	assert.Equal(t, []fixed.Num{fixed.One, fixed.Int(7)}, []fixed.Num{parent.At[0], *parent.Parts[0].Mass})
}

func TestALineFullOfUnknownKeysTakesMemoryInProportion(t *testing.T) {
	var before, after runtime.MemStats
	text := "part = [" + strings.Repeat("{q=1},", 10_000) + "]"
	runtime.ReadMemStats(&before)
	require.ErrorContains(t, Decode(text, &document{}), "unknown key")
	runtime.ReadMemStats(&after)
	assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(2000*len(text)))
}

func FuzzNoKeyIsPassedOverUnread(f *testing.F) {
	f.Add("NAME = 'a'\nat_m = [1, 2]\n[[part]]\nmass_kg = 1\n[[part]]")
	f.Add("part = [{ mass_kg = 1 }, { mass = 2, name = '' }]\n[other.part]\narmed = true")
	f.Add("\xff\xfea\x00.\x00b\x00=\x001\x00")
	f.Fuzz(func(t *testing.T, file string) {
		text, err := ReadText(strings.NewReader(file))
		if err == nil {
			err = Decode(text, &document{})
		}
		if err != nil {
			require.Regexp(t, `^\P{Cc}+$`, err.Error())
			require.Less(t, len(err.Error()), 1000)
			return
		}
		quoted := quoteNumbers(text, keysOf("", reflect.TypeFor[document]()))
		require.NoError(t, toml.NewDecoder(strings.NewReader(quoted)).DisallowUnknownFields().Decode(&document{}))
	})
}
