#!/usr/bin/env bash
# Builds the Linux archive, the .deb and the Windows program into dist/, with their checksums.
#
# usage: dist.sh VERSION
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022
version=$1 arch=$(go env GOARCH) dist=$PWD/dist
# Go links the resources only if they lie beside main.go.
resources=$PWD/resources_windows_amd64.syso
work=$(mktemp -d)
trap 'rm -rf "$work" "$resources"' EXIT
rm -rf "$dist"
mkdir "$dist"

for_windows() { CGO_ENABLED=1 GOOS=windows GOARCH=amd64 CC=x86_64-w64-mingw32-gcc "$@"; }

# documents FOLDER [for_windows] copies the manual, and gathers the licences of all that the program contains.
documents() {
	local folder=$1
	shift
	mkdir -p "$folder"
	cp -R docs LICENSE README.md "$folder"
	"$@" packaging/licences.sh >"$folder/THIRD-PARTY-LICENCES.txt"
}

linux_archive() {
	local name=muster-$version-linux-$arch
	packaging/install.sh install "/$name" "$work" "$work/muster"
	documents "$work/$name/share/doc/muster"
	tar -C "$work" --owner=0 --group=0 --sort=name -czf "$dist/$name.tar.gz" "$name"
}

debian_package() {
	local root=$work/deb debian_arch glibc
	packaging/install.sh install /usr "$root" "$work/muster"
	mv "$root/usr/share/zsh/site-functions" "$root/usr/share/zsh/vendor-completions"
	documents "$root/usr/share/doc/muster"
	mv "$root/usr/share/doc/muster/LICENSE" "$root/usr/share/doc/muster/copyright"
	debian_arch=$(dpkg --print-architecture)
	glibc=$(objdump -T "$work/muster" | grep -o 'GLIBC_[0-9.]*' | cut -d _ -f 2 | sort -V | tail -n 1)
	mkdir "$root/DEBIAN"
	sed -e "s/@VERSION@/$version/; s/@ARCH@/$debian_arch/; s/@GLIBC@/$glibc/; s/@SIZE@/$(du -sk "$root" | cut -f 1)/" \
		packaging/linux/control >"$root/DEBIAN/control"
	(cd "$root" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
	dpkg-deb --root-owner-group -Zxz --build "$root" "$dist/muster_${version}_$debian_arch.deb"
}

windows_program() {
	local name=muster-$version-windows-amd64
	go run ./packaging/icon app/internal/gui/kit/icon.svg "$work/muster.ico"
	sed "s/@VERSION@/$version/; s/@NUMBERS@/${version//./,},0/" packaging/windows/muster.rc >"$work/muster.rc"
	x86_64-w64-mingw32-windres -I "$work" -O coff -o "$resources" "$work/muster.rc"
	documents "$work/$name" for_windows
	for_windows go build -ldflags '-s -w -H=windowsgui -extldflags=-static' -o "$work/$name/muster.exe" .
	cp "$work/$name/muster.exe" "$dist/$name.exe"
	cp "$work/$name/THIRD-PARTY-LICENCES.txt" "$dist/$name-licences.txt"
	(cd "$work" && zip -qr "$dist/$name.zip" "$name")
}

echo "Building for Linux."
CGO_ENABLED=1 go build -ldflags '-s -w' -o "$work/muster" .
linux_archive
debian_package
echo "Building for Windows. The first time takes several minutes."
windows_program
cd "$dist"
sha256sum muster* | tee SHA256SUMS
