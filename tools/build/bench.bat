@echo off
rem Measures the game with your own settings, and leaves a report. Any arguments go to "voxelstrike bench".
setlocal DisableDelayedExpansion
set "game=%~dp0voxelstrike.exe"
set "own=%APPDATA%\voxelstrike"
set "report=%own%\bench-report.txt"
set "failed=0"
if exist "%game%" goto found
echo voxelstrike.exe is not beside bench.bat. Keep the two in one folder.
set "failed=1"
goto end

:found
if not exist "%own%" mkdir "%own%"
set "scenes="
if "%~1"=="" set "scenes=battle jet brawl"

echo Measuring. This takes a few minutes, and opens no window.
"%game%" probe > "%report%" 2>&1
if errorlevel 1 set "failed=1"
echo.>> "%report%"
"%game%" bench %scenes% --settings "%own%" %* >> "%report%" 2>&1
if errorlevel 1 set "failed=1"
type "%report%"
echo.
if "%failed%"=="1" echo Something went wrong: see above.
if exist "%report%" echo The report is "%report%"

:end
rem A double-click gives no arguments, and its window would close before it could be read.
if "%~1"=="" pause
exit /b %failed%
