#!/usr/bin/env bash
# Puts Muster in place on a Linux desktop, or takes it away. The .deb and the archive are laid out by this too.
#
# usage: install.sh install PREFIX DESTDIR PROGRAM
#        install.sh uninstall PREFIX DESTDIR
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022
action=$1 prefix=${2/#\~/$HOME} destdir=$3
[[ $prefix = /* ]] || prefix=$PWD/$prefix
root=$destdir$prefix id=org.muster.Muster

# file MODE PATH COMMAND... installs what the command prints. Renaming lets it replace a program that is running.
file() {
	local mode=$1 path=$root/$2
	shift 2
	if [ "$action" = uninstall ]; then
		rm -f "$path"
		return
	fi
	mkdir -p "$(dirname "$path")"
	"$@" >"$path.new"
	chmod "$mode" "$path.new"
	mv -f "$path.new" "$path"
}

# A desktop's PATH may lack the prefix, so a direct install names the program in full.
desktop_entry() {
	local entry
	entry=$(<packaging/linux/$id.desktop)
	[ -n "$destdir" ] || entry=${entry/Exec=muster/Exec=\""$prefix"/bin/muster\"}
	printf '%s\n' "$entry"
}

program=${4:-}
file 755 bin/muster cat "$program"
file 644 share/icons/hicolor/scalable/apps/$id.svg cat app/internal/gui/kit/icon.svg
file 644 share/applications/$id.desktop desktop_entry
file 644 share/mime/packages/$id.xml cat packaging/linux/$id.xml
file 644 share/bash-completion/completions/muster "$program" completion bash
file 644 share/zsh/site-functions/_muster "$program" completion zsh
file 644 share/fish/vendor_completions.d/muster.fish "$program" completion fish

# A package manager refreshes the desktop's lists itself.
if [ -z "$destdir" ]; then
	if command -v update-mime-database >/dev/null && [ -d "$root/share/mime/packages" ]; then
		XDG_DATA_DIRS=$root/share update-mime-database "$root/share/mime"
	fi
	if command -v update-desktop-database >/dev/null && [ -d "$root/share/applications" ]; then
		update-desktop-database "$root/share/applications"
	fi
fi
