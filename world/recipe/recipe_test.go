package recipe

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"voxelstrike/fixed"
	"voxelstrike/world"
	"voxelstrike/world/town"
)

const sample = `summary = "Skärgård"
seed = 7
start_m = [0, -12.5]

[regions]
wet = 0.25
relief_m = [10, 90]

[[area]]
at_m = [1, 2]
radius_m = 500
elevation_m = 0

[cover]
sand = "#FF8000"

[[town]]
kind = "harbour"
at_m = [3, 4]
`

func read(text string) (*Recipe, error) { return Read(strings.NewReader(text)) }

func TestARecipeSetsWhatItNamesAndLeavesTheRest(t *testing.T) {
	want, harbour := defaults(), town.Harbour
	want.Summary, want.Seed, want.Start = "Skärgård", &Seed{7}, Point{0, fixed.Ratio(-25, 2)}
	want.Regions.Wet, want.Regions.Relief = Range{fixed.One / 4, fixed.One / 4}, Range{fixed.Int(10), fixed.Int(90)}
	want.Areas = []Area{{At: Point{fixed.One, fixed.Int(2)}, Radius: fixed.Int(500), Dials: Dials[*fixed.Num]{Elevation: new(fixed.Num)}}}
	want.Cover.Sand, want.Towns = world.Colour{R: 255, G: 128}, []Town{{Kind: &harbour, At: Point{fixed.Int(3), fixed.Int(4)}}}

	crlf := strings.ReplaceAll(sample, "\n", "\r\n")
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(crlf)
		require.NoError(t, err)
		return text
	}
	for name, text := range map[string]string{
		"clean.toml": sample, "MY MAP.TOML": crlf, "bom.toml.txt": "\ufeff" + sample, "little": utf16(unicode.LittleEndian), "big": utf16(unicode.BigEndian),
		"one area": strings.Replace(sample, "[[area]]", "[area]", 1), "longest": sample + strings.Repeat("#", MaxBytes-len(sample)),
	} {
		path := filepath.Join(t.TempDir(), name)
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		got, err := Load(path)
		require.NoError(t, err, name)
		assert.Equal(t, want, got, name)
	}
}

var refusals = [][3]string{ // what to replace, with what, and what the error says
	{"relief_m", "releif_m", "line 7, releif_m = [10, 90]: unknown key: did you mean relief_m = [a list], in the regions table?"},
	{"radius_m", "radius", "line 11, radius = 500: unknown key: did you mean radius_m"},
	{"[regions]", "[region]", "line 5, [region]: unknown key: did you mean [regions]"},
	{"[regions]", "[[regions]]", "line 5, [[regions]]: write [regions], once"},
	{"[[area]]", "[area]\n[area]", "line 10, [area]: write [[area]] above each one"},
	{"[cover]", "[cover]\nseed = 1", "line 15, seed = 1: unknown key: did you mean seed = one value, above the first table?"},
	{"seed = 7", "seed = 7\nseed = 8", "line 3, seed = 8: key seed is already defined; keep only one"},
	{"seed = 7", "seed = -7", `line 2, seed = -7: "-7" is not a whole number such as 7`},
	{"0.25", "true", `line 6, wet = true: "true" is not a decimal number`},
	{"0.25", "0,25", "line 6, wet = 0,25: this is not TOML; write key = value, with text and colours in straight \"quotes\" and numbers as in -1200 or 0.5"},
	{"500", "1_000", `line 11, radius_m = 1_000: "1_000" is not a decimal number such as -12.35`},
	{"500", "1e3", `line 11, radius_m = 1e3: "1e3" is not a decimal number such as -12.35`},
	{"500", "[1, 2]", "line 11, radius_m = [1, 2]: write radius_m = one value, in the area table"},
	{"[0, -12.5]", "3", "line 3, start_m = 3: write start_m = [a list]"},
	{`"harbour"`, "“harbour”", "line 18, kind = “harbour”: this is not TOML"},
	{`"harbour"`, `"harbor"`, "choose from village, city, airfield, harbour, base"},
	{`"#FF8000"`, `"red"`, `line 15, sand = "red": "red" is not a colour such as`},
	{`kind = "harbour"`, "", "town 1: kind is missing; add one"},
	{"[10, 90]", "[90, 10]", "regions.relief_m must be one number, or [low, high]"},
	{"[10, 90]", "[]", "regions.relief_m must be one number, or [low, high]"},
	{"0.25", "25", "regions.wet is 25, and must be from 0 to 1"},
	{"500", "99.5", "area 1: radius_m is 99.5, and must be from 100 to 100000"},
	{"[1, 2]", "[1,5, 2]", "area 1: at_m must be [east, south]"},
	{"elevation_m = 0", "", "area 1: no dial is set; add one"},
	{"[3, 4]", "[3, 4]\n[[town]]\nkind = 'city'\nat_m = [3, 2003]", "town 2: at_m must be at least 2000 m from town 1"},
	{"[cover]", strings.Repeat("[[area]]\n", MaxAreas) + "[cover]", "area may be given at most 32 times"},
	{"[cover]", strings.Repeat("[[area]]\n", 10) + "[cover]", "; and 26 more"},
	{sample, " \r\n", "it is empty"},
	{sample, "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "it is not text; it must be a TOML file"},
	{sample, strings.Repeat("#", MaxBytes+1), "it is over 65536 bytes long"},
}

func TestARefusalNamesThePlaceAndTheRemedy(t *testing.T) {
	for _, r := range refusals {
		_, err := read(strings.Replace(sample, r[0], r[1], 1))
		assert.ErrorContains(t, err, r[2])
	}
	_, err := Load(t.TempDir())
	assert.ErrorContains(t, err, "it is a folder")
	_, err = Load(os.DevNull)
	assert.ErrorContains(t, err, "it is a pipe or a device")
}

type zeros struct{}

func (zeros) Read(into []byte) (int, error) {
	clear(into)
	return len(into), nil
}

func TestAnEndlessFileIsRefused(t *testing.T) {
	_, err := Read(zeros{})
	assert.ErrorContains(t, err, "it is not text")
}

func FuzzAnyTextIsARecipeOrOneShortLine(f *testing.F) {
	for _, r := range refusals[:len(refusals)-1] {
		f.Add(strings.Replace(sample, r[0], r[1], 1))
	}
	line := regexp.MustCompile(`^\PC{10,800}$`)
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := read(text); err != nil {
			require.Regexp(t, line, strings.Map(func(r rune) rune { return min(r, '~') }, err.Error()))
		}
	})
}
