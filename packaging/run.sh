#!/usr/bin/env bash
# Opens the window, or with no display plays the demo event in the terminal.
#
# usage: run.sh PROGRAM
set -euo pipefail
muster=$1

case $(uname -s) in
Darwin | MINGW* | MSYS*) exec "$muster" ;;
esac
[ -z "${DISPLAY:-}" ] || exec "$muster"

show() {
	printf '\n$ muster %s\n' "$*"
	"$muster" "$@"
}

echo "There is no display, so here is the demo event in the terminal."
# Muster never overwrites an event, so the last demo has to go first.
rm -rf demo/demo.muster "demo/demo backups"
mkdir -p demo
show demo demo/demo.muster
for round in 1 2 3; do
	show round demo/demo.muster $round
done
show standings demo/demo.muster
show pair demo/demo.muster
show export demo/demo.muster demo/demo.xlsx
printf '\nRun %s --help for the commands.\n' "$muster"
