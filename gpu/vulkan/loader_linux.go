package vulkan

/*
// The binding links -lvulkan for one function, which would stop the program from starting on a machine with no loader. An
// archive with no members answers to that name instead, and the function is defined here.
#cgo LDFLAGS: -L${SRCDIR}/link -ldl
#include <dlfcn.h>

static void *(*loaded)(void *instance, const char *name);

__attribute__((visibility("hidden"))) void *vkGetInstanceProcAddr(void *instance, const char *name) {
	return loaded(instance, name);
}

static int load(void) {
	void *library = dlopen("libvulkan.so.1", RTLD_NOW | RTLD_LOCAL);
	loaded = library ? dlsym(library, "vkGetInstanceProcAddr") : 0;
	return loaded != 0;
}
*/
import "C"

import (
	"errors"
	"sync"

	"github.com/vkngwrapper/core/v3"
	vk "github.com/vkngwrapper/core/v3/core1_0"
)

var hasLoader = sync.OnceValue(func() bool { return C.load() != 0 })

func openLoader() (vk.GlobalDriver, error) {
	if !hasLoader() {
		return nil, errors.New("libvulkan.so.1 is missing")
	}
	return core.CreateSystemDriver()
}
