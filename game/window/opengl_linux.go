package window

/*
// The OpenGL binding names this function, though it is never asked to call it. Defined here, it keeps libGL from being
// needed to start the program: GLFW loads that when a window first asks for OpenGL.
void *glfwGetProcAddress(const char *name);
__attribute__((visibility("hidden"))) void *glXGetProcAddress(const char *name) { return glfwGetProcAddress(name); }
*/
import "C"
