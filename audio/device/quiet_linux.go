package device

/*
#cgo LDFLAGS: -ldl
#include <dlfcn.h>

typedef void (*handler)(const char *file, int line, const char *function, int err, const char *format, ...);

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}

// The library is left loaded, so that the handler is still set when miniaudio loads it.
static void quietenALSA(void) {
	void *alsa = dlopen("libasound.so.2", RTLD_NOW);
	int (*set)(handler) = alsa ? dlsym(alsa, "snd_lib_error_set_handler") : 0;
	if (set) set(ignore);
}
*/
import "C"

import "sync"

// quieten stops ALSA from printing a line for each device that it cannot find.
var quieten = sync.OnceFunc(func() { C.quietenALSA() })
