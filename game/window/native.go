package window

/*
#include <stdint.h>

// Functions of the GLFW that the binding links in, which it leaves out or wraps unusably: its
// CreateWindowSurface returns the address of a local. Vulkan's handles cross as integers.
void *glfwSetErrorCallback(void *callback);
int glfwGetError(const char **description);
int glfwInit(void);
int32_t glfwCreateWindowSurface(uintptr_t instance, void *window, const void *allocator, uint64_t *surface);
*/
import "C"

import (
	"errors"
	"fmt"
	"runtime"
)

// startGLFW starts GLFW without the binding's error callback. That callback hides a failed start, and
// turns an error on one goroutine into a panic on whichever calls GLFW next.
func startGLFW() error {
	C.glfwSetErrorCallback(nil)
	if C.glfwInit() == 0 {
		return lastError()
	}
	return nil
}

// lastError returns why the last GLFW call on this thread failed.
func lastError() error {
	var description *C.char
	C.glfwGetError(&description)
	return errors.New(C.GoString(description))
}

// CreateSurface returns a VkSurfaceKHR for the window on a VkInstance that enables
// InstanceExtensions. The caller destroys it.
func (w *Window) CreateSurface(instance uintptr) (surface uint64, err error) {
	runtime.LockOSThread() // GLFW keeps the last error for each thread.
	defer runtime.UnlockOSThread()

	var handle C.uint64_t
	if result := C.glfwCreateWindowSurface(C.uintptr_t(instance), w.native.Handle(), nil, &handle); result != 0 {
		return 0, fmt.Errorf("cannot draw to the window (%w, VkResult %d); update your graphics driver", lastError(), result)
	}
	return uint64(handle), nil
}
