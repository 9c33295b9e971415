package transporttest

import (
	"errors"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

// roleVariable tells a copy of the test program which computer it is. Each has a network namespace of its own, joined to
// nothing but the virtual cables that the test lays.
const roleVariable = "VOXELSTRIKE_TEST_ROLE"

// Computer is the running test again, in a role, in a new network namespace.
func Computer(t *testing.T, role string) *exec.Cmd {
	again := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	again.Env = append(os.Environ(), roleVariable+"="+role, "PATH="+os.Getenv("PATH")+":/usr/sbin:/sbin")
	again.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET, Pdeathsig: syscall.SIGKILL}
	if os.Getuid() != 0 {
		again.SysProcAttr.Cloneflags |= syscall.CLONE_NEWUSER
		again.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}}
		again.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}}
	}
	return again
}

// Role is empty, unless this is such a copy.
func Role() string { return os.Getenv(roleVariable) }

// RunAs runs the test in a role, and passes if that does.
func RunAs(t *testing.T, role string) {
	t.Parallel()
	said, err := Computer(t, role).CombinedOutput()
	if errors.Is(err, os.ErrPermission) || errors.Is(err, syscall.ENOSPC) ||
		strings.Contains(string(said), "RTNETLINK answers: Operation not permitted") {
		t.Skipf("this user may not make network namespaces: %v %s", err, said)
	}
	require.NoError(t, err, "%s", said)
	require.Regexp(t, `^PASS\n(coverage.*\n)?$`, string(said), "nothing may be printed at a player")
}

// IP gives commands to iproute2, in a [Computer].
func IP(t *testing.T, commands ...string) {
	t.Helper()
	require.NotEmpty(t, Role(), "the real network is not a test's to change")
	for _, command := range commands {
		said, err := exec.Command("ip", strings.Fields(command)...).CombinedOutput()
		require.NoError(t, err, "ip %s: %s", command, said)
	}
}
