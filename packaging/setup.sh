#!/usr/bin/env bash
# Makes sure of what a build needs. On Debian and Ubuntu it installs what is
# missing, saying so first; elsewhere it names it and stops.
#
# usage: setup.sh [make] [go] [window] [linter] [tests] [dist]
set -euo pipefail
cd "$(dirname "$0")/.."

linter_version=2.15.0
go_wanted=$(sed -n 's/^go //p' go.mod)
tools=$PWD/.tools
PATH=$tools/go/bin:$tools/bin:$PATH

say() { printf '%s\n' "$@" >&2; }
fail() { say "$@"; exit 1; }
has() { command -v "$1" >/dev/null; }
is_debian() { has apt-get && has dpkg-query; }

apt_get() {
	local sudo=()
	if [ "$(id -u)" != 0 ]; then
		has sudo || fail "Installing needs root, and there is no sudo. As root, run: apt-get $*"
		sudo=(sudo)
	fi
	${sudo[@]+"${sudo[@]}"} env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300 "$@" >&2
}

# One unreachable source must not stop an install from the others.
refreshed=
refresh() {
	[ -n "$refreshed" ] || apt_get update || say "Some package lists could not be refreshed. Trying with those at hand."
	refreshed=yes
}

install_packages() {
	local package missing=()
	for package in "$@"; do
		[ "$(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -cx installed)" != 0 ] || missing+=("$package")
	done
	[ ${#missing[@]} != 0 ] || return 0
	say "Muster's build needs these packages, and will now install them with apt-get: ${missing[*]}"
	refresh
	apt_get install -y --no-install-recommends "${missing[@]}" ||
		fail "They could not be installed. As root, run: apt-get install ${missing[*]}"
}

# go_root GO prints the root of a Go that is new enough, if GO is one or switches to one by itself.
go_root() {
	local version
	version=$("$1" env GOVERSION 2>/dev/null | sed 's/^go//') && [ -n "$version" ] &&
		[ "$(printf '%s\n' "$go_wanted" "$version" | sort -V | head -n 1)" = "$go_wanted" ] && "$1" env GOROOT
}

use_go() {
	mkdir -p "$tools"
	ln -sfn "$1" "$tools/go"
	hash -r
}

# Looks where Go's own installer and Debian put it, neither of which is on a new user's PATH.
find_go() {
	local go root
	for go in /usr/local/go/bin/go /usr/lib/go-1.*/bin/go; do
		if root=$(go_root "$go"); then
			use_go "$root"
			return
		fi
	done
	return 1
}

need_go() {
	if go_root go >/dev/null || find_go; then
		return
	fi
	if is_debian; then
		say "Muster needs Go $go_wanted or newer. Looking for it with apt-get."
		refresh
		# From 1.21 on, Go fetches the version that go.mod names. An older one is not worth installing.
		local newest
		newest=$(apt-cache search --names-only '^golang-1\.(2[1-9]|[3-9][0-9])-go$' | cut -d ' ' -f 1 | sort -V | tail -n 1)
		if [ -n "$newest" ]; then
			install_packages ca-certificates "$newest"
			find_go && return
		fi
	fi
	fail "Muster needs Go $go_wanted or newer, and it could not be had from this system's packages." \
		"Install it as the Go project's download page describes, into /usr/local/go or anywhere on your PATH." \
		"Any Go from 1.21 on will do if it is allowed to fetch a newer one (GOTOOLCHAIN=auto). Then run make again."
}

need_window() {
	case $(uname -s) in
	Darwin)
		xcode-select -p >/dev/null || fail "Muster needs Apple's C compiler. Run: xcode-select --install"
		;;
	MINGW* | MSYS*)
		has gcc || fail "Muster needs a C compiler. In MSYS2, run: pacman -S mingw-w64-ucrt-x86_64-gcc"
		;;
	*)
		if is_debian; then
			install_packages ca-certificates gcc libc6-dev libgl-dev libegl-dev libx11-dev libxcursor-dev libxrandr-dev libxinerama-dev \
				libxi-dev libxxf86vm-dev libwayland-dev libxkbcommon-dev
			has pkg-config || install_packages pkg-config
		elif ! { has cc && has pkg-config && pkg-config --exists gl egl x11 xcursor xrandr xinerama xi xxf86vm \
			wayland-client wayland-cursor wayland-egl xkbcommon; }; then
			fail "Muster needs a C compiler, pkg-config and the headers of OpenGL, X11 and Wayland. Install them, then run make again." \
				"  Fedora:   dnf install gcc pkgconf mesa-libGL-devel mesa-libEGL-devel libX11-devel libXcursor-devel libXrandr-devel libXinerama-devel libXi-devel libXxf86vm-devel wayland-devel libxkbcommon-devel" \
				"  Arch:     pacman -S gcc pkgconf libglvnd libx11 libxcursor libxrandr libxinerama libxi libxxf86vm wayland libxkbcommon" \
				"  openSUSE: zypper install gcc pkgconf Mesa-libGL-devel Mesa-libEGL-devel libX11-devel libXcursor-devel libXrandr-devel libXinerama-devel libXi-devel libXxf86vm-devel wayland-devel libxkbcommon-devel"
		fi
		;;
	esac
}

is_linter() { [ "$("$1" version --short 2>/dev/null)" = "$linter_version" ]; }

need_linter() {
	! is_linter golangci-lint || return 0
	mkdir -p "$tools/bin"
	rm -f "$tools/bin/golangci-lint"
	local installed
	installed=$(go env GOPATH)/bin/golangci-lint
	if is_linter "$installed"; then
		ln -s "$installed" "$tools/bin/golangci-lint"
		return
	fi
	say "Building golangci-lint $linter_version into .tools. That takes a few minutes, once."
	GOBIN=$tools/bin go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$linter_version"
}

# What the tests of the real window, the pages and the QR codes need. Elsewhere they name the tool that is missing.
need_tests() {
	! is_debian || install_packages sqlite3 xvfb openbox xdotool libgl1-mesa-dri libglx-mesa0 \
		chromium zbar-tools poppler-utils fonts-noto-cjk
}

need_dist() {
	if is_debian; then
		has x86_64-w64-mingw32-gcc || install_packages gcc-mingw-w64-x86-64-win32
		install_packages binutils zip xz-utils
	elif ! { has x86_64-w64-mingw32-gcc && has dpkg-deb && has objdump && has zip; }; then
		fail "The packages are built on Linux with mingw-w64 (x86_64-w64-mingw32-gcc), dpkg-deb, binutils and zip. Install them, then run make again."
	fi
}

need_make() {
	is_debian || fail "Install GNU make."
	install_packages make
}

for need in "$@"; do
	"need_$need"
done
