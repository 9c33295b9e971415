package main

import (
	"encoding"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"voxelstrike/gpu"
)

func FuzzAFlagsValueIsInRangeOrRefusedInOneLine(f *testing.F) {
	for _, text := range []string{"1920X1080", "1, 2.5,-3", "1e8,nan", "-2000,500", "4:5.5:0.1", "29.97", "0x1p3", "Ada"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		reads := func(into encoding.TextUnmarshaler) bool {
			err := into.UnmarshalText([]byte(text))
			require.Regexp(t, `^\P{Cc}+$`, fmt.Sprint(err))
			return err == nil
		}
		if s := new(size); reads(s) {
			require.True(t, min(s.width, s.height) >= 1 && max(s.width, s.height) <= gpu.MaxSide, s)
		}
		if p := new(point); reads(p) {
			require.True(t, within(p[0], -1e8, 1e8) && within(p[1], -1e5, 1e5) && within(p[2], -1e8, 1e8), p)
		}
		if s := new(spot); reads(s) {
			require.True(t, within(s[0], -1e8, 1e8) && within(s[1], -1e8, 1e8), s)
		}
		if s := new(slow); reads(s) {
			require.True(t, s.FromSec >= 0 && s.FromSec < s.ToSec && s.ToSec <= latestSec && within(s.Speed, 0.01, 1), s)
		}
		if rate := new(frameRate); reads(rate) {
			require.True(t, *rate >= 1 && *rate <= 1000, *rate)
		}
		if name := new(playerName); reads(name) {
			require.Regexp(t, `^\P{Cc}+$`, string(*name))
		}
	})
}
