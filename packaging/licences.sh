#!/usr/bin/env bash
# Prints the licence of everything that is built into Muster for the system that GOOS names.
set -euo pipefail
cd "$(dirname "$0")/.."

section() {
	printf '\n\n======== %s ========\n\n' "$1"
	cat "$2"
}

echo "Muster contains the following, each under its own licence."
go_licence=$(go env GOROOT)/LICENSE
if [ ! -f "$go_licence" ]; then
	# Debian keeps it with the package's documents.
	go_licence=/usr/share/doc/golang-$(go env GOVERSION | sed -E 's/^go([0-9]+\.[0-9]+).*/\1/')-go/copyright
fi
section "Go $(go env GOVERSION)" "$go_licence"
section "Noto Sans" internal/reports/fonts/LICENSE.txt
if [ "$(go env GOOS)" = windows ] && [ -f /usr/share/doc/mingw-w64-common/copyright ]; then
	section "The mingw-w64 runtime" /usr/share/doc/mingw-w64-common/copyright
fi

go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}' . | sort -u |
	while read -r module version folder; do
		# Fonts and C libraries inside a module have licences of their own, further down.
		files=$(cd "$folder" && find . -maxdepth 3 -type f \( -iname '*licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) \
			! -name '*.go' ! -path '*/testdata/*' ! -path './cmd/*' ! -path './.*' | sort)
		if [ -z "$files" ]; then
			echo "$module has no licence file, so it cannot be shipped." >&2
			exit 1
		fi
		while read -r file; do
			section "$module $version: ${file#./}" "$folder/$file"
		done <<<"$files"
	done
