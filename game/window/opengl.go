package window

/*
// The few functions of OpenGL 1.1 that showing a picture takes. Each is found through GLFW, so the program starts without libGL.
void *glfwGetProcAddress(const char *name);

#define FUNCTIONS(F) \
	F(Begin, (unsigned mode), (mode)) \
	F(End, (void), ()) \
	F(Enable, (unsigned what), (what)) \
	F(Disable, (unsigned what), (what)) \
	F(GetIntegerv, (unsigned what, int *to), (what, to)) \
	F(PixelStorei, (unsigned what, int value), (what, value)) \
	F(Viewport, (int x, int y, int width, int height), (x, y, width, height)) \
	F(TexCoord2f, (float s, float t), (s, t)) \
	F(Vertex2f, (float x, float y), (x, y)) \
	F(TexParameteri, (unsigned target, unsigned what, int value), (target, what, value)) \
	F(TexEnvi, (unsigned target, unsigned what, int value), (target, what, value)) \
	F(TexImage2D, (unsigned target, int level, int kept, int width, int height, int border, unsigned format, unsigned type, void *pixels), \
		(target, level, kept, width, height, border, format, type, pixels)) \
	F(TexSubImage2D, (unsigned target, int level, int x, int y, int width, int height, unsigned format, unsigned type, void *pixels), \
		(target, level, x, y, width, height, format, type, pixels))

#define DEFINE(name, parameters, arguments) \
	static void (*found##name) parameters; \
	static void gl##name parameters { found##name arguments; }
FUNCTIONS(DEFINE)

static unsigned (*foundGetError)(void);
static unsigned glGetError(void) { return foundGetError(); }

#define FIND(name, ...) && (found##name = glfwGetProcAddress("gl" #name))
static int findFunctions(void) { return 1 FUNCTIONS(FIND) FIND(GetError); }
*/
import "C"

import (
	"errors"
	"fmt"
	"image"
	"unsafe"
)

const (
	glQuads           = 0x0007
	glDither          = 0x0BD0
	glUnpackRowLength = 0x0CF2
	glMaxTextureSize  = 0x0D33
	glTexture2D       = 0x0DE1
	glUnsignedByte    = 0x1401
	glRGBA            = 0x1908
	glReplace         = 0x1E01
	glTextureEnvMode  = 0x2200
	glTextureEnv      = 0x2300
	glNearest         = 0x2600
	glLinear          = 0x2601
	glMagFilter       = 0x2800
	glMinFilter       = 0x2801
	glRGBA8           = 0x8058
)

// startOpenGL readies the current context to draw with its default texture, and gives the longest side that that may have.
func startOpenGL() (mostSide int, err error) {
	if C.findFunctions() == 0 {
		return 0, errors.New("OpenGL here lacks a function of its version 1.1; install the graphics driver")
	}
	var most C.int
	C.glGetIntegerv(glMaxTextureSize, &most)
	C.glTexEnvi(glTextureEnv, glTextureEnvMode, glReplace)
	C.glEnable(glTexture2D)
	C.glDisable(glDither)
	return int(most), nil
}

func sizeTexture(size image.Point) {
	C.glTexImage2D(glTexture2D, 0, glRGBA8, C.int(size.X), C.int(size.Y), 0, glRGBA, glUnsignedByte, nil)
}

// aimAt has tiles cover a window, filtered unless each of their pixels is one of the window's.
func aimAt(window image.Point, filtered bool) {
	filter := C.int(glNearest)
	if filtered {
		filter = glLinear
	}
	C.glTexParameteri(glTexture2D, glMinFilter, filter)
	C.glTexParameteri(glTexture2D, glMagFilter, filter)
	C.glViewport(0, 0, C.int(window.X), C.int(window.Y))
}

func drawTile(picture *image.RGBA, columns, rows span) {
	const pixelBytes = 4
	first := unsafe.Pointer(&picture.Pix[rows.first*picture.Stride+columns.first*pixelBytes])
	C.glPixelStorei(glUnpackRowLength, C.int(picture.Stride/pixelBytes))
	C.glTexSubImage2D(glTexture2D, 0, 0, 0, C.int(columns.count), C.int(rows.count), glRGBA, glUnsignedByte, first)
	C.glBegin(glQuads)
	for _, corner := range [...]image.Point{{0, 0}, {0, 1}, {1, 1}, {1, 0}} {
		C.glTexCoord2f(C.float(columns.inTexture[corner.X]), C.float(rows.inTexture[corner.Y]))
		C.glVertex2f(C.float(2*columns.inWindow[corner.X]-1), C.float(1-2*rows.inWindow[corner.Y]))
	}
	C.glEnd()
}

func openGLFault() error {
	if code := C.glGetError(); code != 0 {
		return fmt.Errorf("OpenGL cannot show the picture (error %#x); try a smaller window, or update the graphics driver", code)
	}
	return nil
}
