package main

import (
	"os"
	"path/filepath"
)

// processPrng is the one function that Go's runtime needs and Wine 8 lacks.
const processPrng = `#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE to, SIZE_T bytes) { return RtlGenRandom(to, (ULONG)bytes); }
`

// underWine returns Windows as a platform, in a Wine prefix of the checkout's own.
func (b builder) underWine() (platform, error) {
	p := platform{name: "windows", windows: true, dir: "build/platforms/windows", env: windowsTarget.env}
	prefix := filepath.Join(b.root, "build", "platforms", "wine")
	p.through = command{args: []string{"wine"}, env: []string{"WINEPREFIX=" + prefix, "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml="}}
	library, source := filepath.Join(prefix, "drive_c/windows/system32/bcryptprimitives.dll"), filepath.Join(prefix, "prng.c")
	if err := b.provide([]need{wine, crossCompiler}); err != nil || b.machine.hasFile(library) {
		return p, err
	}
	if err := os.MkdirAll(prefix, 0o777); err != nil {
		return p, err
	}
	if err := b.execute(command{args: []string{"wine", "wineboot", "--init"}, env: p.through.env}); err != nil || b.machine.hasFile(library) {
		return p, err
	}
	if err := os.WriteFile(source, []byte(processPrng), 0o666); err != nil {
		return p, err
	}
	return p, b.execute(command{args: []string{mingwCompiler, "-shared", "-o", library, source, "-ladvapi32"}})
}
