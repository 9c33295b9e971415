package main

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAptInstallsOnlyWhatIsMissingAndSaysSoFirst(t *testing.T) {
	for root, prefix := range map[bool]string{true: "", false: "sudo "} {
		f := linuxWithout("Xxf86vm", "xdotool").with("apt-get", "sudo")
		f.root = root
		f.onRun = func(command) error {
			assert.Contains(t, f.log.String(), "Installing with apt: xorg-dev xdotool\n")
			f.has = everything
			return nil
		}
		require.NoError(t, f.do(t, "test"))

		aptGet := prefix + "env DEBIAN_FRONTEND=noninteractive apt-get -q "
		assert.Equal(t, []string{
			aptGet + "update",
			aptGet + "install -y --no-install-recommends xorg-dev xdotool",
			"go test -count=1 -shuffle=on -vet=off -timeout=45m ./testsuite ./...",
		}, f.lines())
	}
}

func TestWhatCannotBeInstalledIsNamedWithItsRemedy(t *testing.T) {
	for _, c := range []struct {
		programs []string
		remedy   string
	}{
		{[]string{"apt-get"}, "apt-get install libvulkan-dev glslc"},
		{[]string{"dnf", "sudo"}, "dnf install vulkan-loader-devel glslc"},
		{[]string{"pacman", "sudo"}, "pacman -S --needed vulkan-icd-loader shaderc"},
		{[]string{"sudo"}, "Debian's are: libvulkan-dev glslc"},
	} {
		f := linuxWithout("vulkan", "glslc").with(c.programs...)
		err := f.do(t, "test")
		assert.ErrorContains(t, err, "  - the Vulkan loader library\n  - the shader compiler glslc\n")
		assert.ErrorContains(t, err, c.remedy)
		assert.Empty(t, f.ran)
	}
}

func TestWindowsIsToldOnlyOfWhatAppliesThere(t *testing.T) {
	f := &fake{windows: true}
	err := f.do(t, "test")
	require.ErrorContains(t, err, "a C compiler: winget install")
	assert.ErrorContains(t, err, "glslc: winget install KhronosGroup.VulkanSDK")
	assert.NotRegexp(t, "X11|Xvfb|OpenGL|loader", err.Error())
	assert.Empty(t, f.ran)
}

func TestAFailedInstallStopsAndGivesTheCommand(t *testing.T) {
	refused := errors.New("wrong password")
	f := linuxWithout("glslc").with("apt-get", "sudo")
	f.onRun = func(command) error { return refused }
	err := f.do(t, "shaders")
	assert.ErrorIs(t, err, refused)
	assert.ErrorContains(t, err, "apt-get install glslc")
	assert.Len(t, f.ran, 1)
}

func TestAnInstallThatDoesNotHelpStops(t *testing.T) {
	f := linuxWithout("glslc").with("apt-get", "sudo")
	assert.ErrorContains(t, f.do(t, "shaders"), "still not found:\n  - the shader compiler glslc")
	assert.Len(t, f.ran, 2)
}
