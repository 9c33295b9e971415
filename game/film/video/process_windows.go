package video

import (
	"syscall"

	"golang.org/x/sys/windows"
)

// windowless keeps a console from opening over the game.
func windowless() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
}
