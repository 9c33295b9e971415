package crash

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzNoValueGetsIntoAReport(f *testing.F) {
	f.Add("main.(*door[...]).dial", "r12", uint64(0x5ec2e7))
	f.Fuzz(func(t *testing.T, function, before string, value uint64) {
		secret := fmt.Sprintf("%#x", value|1<<63)
		if strings.Contains(function+before, secret) {
			return
		}
		report := withoutValues(fmt.Sprintf("%s\n%s({%s, 0x1?}, _, ...)\n\tdoor.go:12 +0x1d\nrax    %[3]s\n", before, function, secret))
		require.NotContains(t, report, secret)
		require.Contains(t, report, "(...)\n\tdoor.go:12 +0x1d\n")
	})
}
