//go:build !windows

package video

import "syscall"

func windowless() *syscall.SysProcAttr { return nil }
