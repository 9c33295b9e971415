#!/bin/sh
# Builds, runs and tests VoxelStrike: see ./build.sh help. The logic is in tools/build.
set -eu

if ! command -v go >/dev/null; then
	echo "build: Go is not on PATH. Install Go 1.21 or later from https://go.dev/dl/" >&2
	exit 1
fi

root=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
export GOTOOLCHAIN=go1.27.3
if ! go build -C "$root" -buildvcs=false -o build/tools/build ./tools/build; then
	echo "build: cannot build tools/build. It takes Go 1.21 or later, and the network once to fetch $GOTOOLCHAIN." >&2
	exit 1
fi
exec "$root/build/tools/build" "$root" "$@"
