package main

import "slices"

// A need is something outside Go that a verb cannot do without. It is recognised by what it
// provides, never by a package's name, so it does not matter how it was installed.
type need struct {
	name      string
	linuxOnly bool
	met       func(machine) bool

	apt, dnf, pacman string // the packages that bring it, with spaces between
	onWindows        string // how to get it there
}

const (
	mingwCompiler = "x86_64-w64-mingw32-gcc"
	getVulkanSDK  = "winget install KhronosGroup.VulkanSDK"
	useWSL        = "run ./build.sh voices under WSL"
)

var (
	cCompiler = need{
		name: "a C compiler",
		met:  library([]string{"stdlib.h"}),
		apt:  "gcc libc6-dev", dnf: "gcc", pacman: "gcc",
		onWindows: "winget install BrechtSanders.WinLibs.POSIX.UCRT, " +
			"or MSYS2's mingw-w64-ucrt-x86_64-gcc with its ucrt64\\bin on PATH",
	}
	x11Libraries = need{
		name: "the X11 headers and libraries", linuxOnly: true,
		met: library(
			[]string{"X11/Xcursor/Xcursor.h", "X11/extensions/Xrandr.h", "X11/extensions/Xinerama.h", "X11/extensions/XInput2.h"},
			"X11", "Xcursor", "Xrandr", "Xinerama", "Xi", "Xxf86vm"),
		apt:    "xorg-dev",
		dnf:    "libX11-devel libXcursor-devel libXrandr-devel libXinerama-devel libXi-devel libXxf86vm-devel",
		pacman: "libx11 libxcursor libxrandr libxinerama libxi libxxf86vm",
	}
	glLibrary = need{
		name: "the OpenGL library, which GLFW links", linuxOnly: true,
		met: library([]string{"GL/gl.h"}, "GL"),
		apt: "libgl1-mesa-dev", dnf: "mesa-libGL-devel", pacman: "libglvnd",
	}
	vulkanLoader = need{
		name: "the Vulkan loader library", linuxOnly: true,
		met: library(nil, "vulkan"),
		apt: "libvulkan-dev", dnf: "vulkan-loader-devel", pacman: "vulkan-icd-loader",
	}
	vulkanDriver = need{
		name: "a Vulkan driver",
		met:  hasVulkanDriver,
		apt:  "mesa-vulkan-drivers", dnf: "mesa-vulkan-drivers", pacman: "vulkan-intel vulkan-radeon vulkan-swrast",
		onWindows: "install the current graphics driver from AMD, Intel or NVIDIA",
	}
	validationLayer = need{
		name: "the Vulkan validation layer",
		met:  hasValidationLayer,
		apt:  "vulkan-validationlayers", dnf: "vulkan-validation-layers", pacman: "vulkan-validation-layers",
		onWindows: getVulkanSDK,
	}
	shaderCompiler = need{
		name: "the shader compiler glslc",
		met:  program("glslc"),
		apt:  "glslc", dnf: "glslc", pacman: "shaderc",
		onWindows: getVulkanSDK,
	}
	voiceNeeds = []need{
		{name: "the speech synthesiser flite", met: program("flite"), apt: "flite", dnf: "flite", pacman: "flite", onWindows: useWSL},
		{name: "the sound filter sox", met: program("sox"), apt: "sox", dnf: "sox", pacman: "sox", onWindows: useWSL},
		{name: "the encoder opusenc", met: program("opusenc"), apt: "opus-tools", dnf: "opus-tools", pacman: "opus-tools", onWindows: useWSL},
	}
	virtualDisplay = need{
		name: "the virtual display Xvfb", linuxOnly: true,
		met: program("Xvfb"),
		apt: "xvfb", dnf: "xorg-x11-server-Xvfb", pacman: "xorg-server-xvfb",
	}
	inputDriver = need{
		name: "xdotool", linuxOnly: true,
		met: program("xdotool"),
		apt: "xdotool", dnf: "xdotool", pacman: "xdotool",
	}
	windowManager = need{
		name: "the window manager Openbox", linuxOnly: true,
		met: program("openbox"),
		apt: "openbox", dnf: "openbox", pacman: "openbox",
	}
	networkTool = need{
		name: "ip, for network namespaces", linuxOnly: true,
		met: program("ip"),
		apt: "iproute2", dnf: "iproute", pacman: "iproute2",
	}
	videoEncoder = need{
		name: "the video encoder ffmpeg", linuxOnly: true,
		met: program("ffmpeg"),
		apt: "ffmpeg", dnf: "ffmpeg-free", pacman: "ffmpeg",
	}
	crossCompiler = need{
		name: "the MinGW-w64 cross-compiler",
		met:  program(mingwCompiler),
		apt:  "gcc-mingw-w64-x86-64", dnf: "mingw64-gcc", pacman: "mingw-w64-gcc",
		onWindows: cCompiler.onWindows,
	}
	emulator = need{
		name: "the emulator qemu-user", linuxOnly: true,
		met: program("qemu-aarch64"),
		apt: "qemu-user", dnf: "qemu-user", pacman: "qemu-user",
	}
	debianTools = need{
		name: "Debian's packaging tools", linuxOnly: true,
		met: program("dpkg-shlibdeps"),
		apt: "dpkg-dev",
	}
	wine = need{
		name: "Wine", linuxOnly: true,
		met: program("wine"),
		apt: "wine wine64", dnf: "wine", pacman: "wine",
	}
)

var (
	compileNeeds = []need{cCompiler, x11Libraries, glLibrary, vulkanLoader}
	testNeeds    = slices.Concat(compileNeeds, []need{
		vulkanDriver, validationLayer, shaderCompiler, virtualDisplay, inputDriver, windowManager, networkTool, videoEncoder,
	})
)

func program(name string) func(machine) bool {
	return func(m machine) bool { return m.hasProgram(name) }
}

func library(headers []string, libraries ...string) func(machine) bool {
	return func(m machine) bool { return m.canLink(headers, libraries) }
}

// missing returns the needs that apply to the machine and are not met.
func (m machine) missing(needs []need) []need {
	return slices.DeleteFunc(slices.Clone(needs), func(n need) bool {
		return n.linuxOnly && m.windows || n.met(m)
	})
}
