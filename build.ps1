# Builds, runs and tests VoxelStrike: see ./build.ps1 help. The logic is in tools/build.

if (-not (Get-Command go -CommandType Application -ErrorAction SilentlyContinue)) {
    [Console]::Error.WriteLine('build: Go is not on PATH. Install it with "winget install GoLang.Go" and open a new terminal.')
    exit 1
}

# PowerShell reads "--at 1,2,3" as a list; the game wants it as it was typed.
$words = @($args | ForEach-Object { $_ -join ',' })

# The script shares its environment with the caller's prompt.
$callersToolchain = $env:GOTOOLCHAIN
$env:GOTOOLCHAIN = 'go1.27.3'
try {
    go build -C $PSScriptRoot '-buildvcs=false' -o build/tools/build.exe ./tools/build
    if ($LASTEXITCODE -ne 0) {
        [Console]::Error.WriteLine("build: cannot build tools/build. It takes Go 1.21 or later, and the network once to fetch $env:GOTOOLCHAIN.")
        exit 1
    }
    & "$PSScriptRoot/build/tools/build.exe" $PSScriptRoot @words
    exit $LASTEXITCODE
} finally {
    $env:GOTOOLCHAIN = $callersToolchain
}
