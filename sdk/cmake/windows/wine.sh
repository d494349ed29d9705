#!/usr/bin/env bash
# wine.sh BUILD PROGRAM [ARGUMENT]... runs a Windows program, with the DLLs of that build folder in reach.
# wine.sh BUILD --start keeps Wine running, which saves seconds on each program, until wine.sh BUILD --stop.
set -euo pipefail
build=$1
shift

export WINEPREFIX=$build/wine WINEDEBUG=${WINEDEBUG:--all} WINEPATH="Z:$build/bin;Z:$build/tests/wine"
# Nothing may ask to install .NET or a browser, add to the desktop's menus, or wait in a debugger.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
export LC_ALL=C.UTF-8 # in which Wine spells the names of files
unset DISPLAY

# Linux may put a program's heap where Wine must map a page of its own, and then the program silently fails to start.
# Without random addresses it never does; a container may forbid that.
wine=(setarch --addr-no-randomize wine)
setarch --addr-no-randomize true 2>/dev/null || wine=(wine)

stop() {
    wineserver --kill || true # it fails if this folder's server is not running
    wineserver --wait
}

case $1 in
--start)
    mkdir -p "$WINEPREFIX"
    stop
    { wineserver --persistent=600 && "${wine[@]}" wineboot; } </dev/null >"$build/wine.log" 2>&1
    ;;
--stop) stop ;;
*) exec "${wine[@]}" "$@" ;;
esac
