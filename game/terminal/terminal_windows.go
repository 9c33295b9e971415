package terminal

/*
#include <windows.h>

static BOOL leads_somewhere(HANDLE stream) { return GetFileType(stream) != FILE_TYPE_UNKNOWN; }

// This runs before Go's runtime, since joining a console drops the handler of Ctrl-C that the runtime sets. A stream that
// was redirected stays so.
__attribute__((constructor)) static void join_console(void) {
	const DWORD names[] = {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
	HANDLE redirected[2];
	for (int i = 0; i < 2; i++) {
		redirected[i] = leads_somewhere(GetStdHandle(names[i])) ? GetStdHandle(names[i]) : NULL;
	}
	if (!AttachConsole(ATTACH_PARENT_PROCESS)) {
		return;
	}
	for (int i = 0; i < 2; i++) {
		SetStdHandle(names[i], redirected[i] ? redirected[i] :
			CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL));
	}
}

static BOOL heard(void) { return leads_somewhere(GetStdHandle(STD_ERROR_HANDLE)); }
*/
import "C"

import (
	"strings"

	"golang.org/x/sys/windows"
)

// Heard reports whether standard error leads anywhere. After a double-click it does not.
func Heard() bool { return C.heard() != 0 }

// Alert shows a message box, and returns once it is closed.
func Alert(text string) {
	wide := windows.StringToUTF16Ptr(strings.ReplaceAll(text, "\x00", ""))
	_, _ = windows.MessageBox(0, wide, windows.StringToUTF16Ptr("VoxelStrike"), windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
}
