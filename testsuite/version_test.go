package testsuite

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestBothProgramsSayTheSameVersion(t *testing.T) {
	game := succeed(t, t.TempDir(), "--version")
	assert.Regexp(t, `^voxelstrike v\d+\.\d+\.\d+\S*, go1\.\S+, \w+/\w+\n$`, game)
	server, err := exec.Command(serverProgram(), "--version").Output()
	require.NoError(t, err)
	assert.Equal(t, game, strings.Replace(string(server), "-server", "", 1))
}
