#!/usr/bin/env bash
# Makes the Linux package and the Windows zip, each with both programs, in .build/dist.
set -euo pipefail
cd "$(dirname "$0")/.."
source cmd/packages.sh
need_packages "${build_packages[@]}" gcc-mingw-w64-x86-64-win32 xz-utils zip

echo "Packaging Slidewise. The first Windows build takes several minutes." >&2
tools=$PWD/.build
dist=$tools/dist
version=$(sed -n 's/^Version = "\(.*\)"/\1/p' FyneApp.toml)
GOBIN=$tools go install fyne.io/tools/cmd/fyne@v1.7.4
mkdir -p "$dist"

# Fyne's packager rewrites FyneApp.toml and leaves files beside the source, so it works on a copy.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r cmd ui model solver resources FyneApp.toml go.mod go.sum "$work"
notes=("$PWD/README.md" "$PWD/resources/fonts/LICENSE.txt")
cd "$work"
mkdir linux windows
export GOFLAGS=-buildvcs=false

go build -ldflags='-s -w' -o linux/ ./cmd/slidewise
# Without cgo the command line needs no C library, so it runs on any grading server.
CGO_ENABLED=0 go build -ldflags='-s -w' -o linux/ ./cmd/slidewise-cli
"$tools/fyne" package --os linux --executable linux/slidewise
mkdir unpacked
tar -xf Slidewise.tar.xz -C unpacked
root=$(dirname "$(find unpacked -name Makefile)")
cp linux/slidewise-cli "$root/usr/local/bin/"
cp "${notes[0]}" "$root/"
cp "${notes[1]}" "$root/LICENSE-Inter.txt"
# Fyne's Makefile knows only the window. Each line that installs or removes that program gets a twin.
sed -i '/^\t\(install\|-rm\) .*bin\/\$(Exec)/{p;s/\$(Exec)/$(Exec)-cli/g}' "$root/Makefile"
tar -cJf "$dist/slidewise-$version-linux-$(go env GOARCH).tar.xz" --owner=0 --group=0 -C "$root/.." "$(basename "$root")"

export GOOS=windows GOARCH=amd64 CGO_ENABLED=1 CC=x86_64-w64-mingw32-gcc
CGO_ENABLED=0 go build -ldflags='-s -w' -o windows/ ./cmd/slidewise-cli
"$tools/fyne" package --os windows --source-dir cmd/slidewise --icon "$work/resources/icon.png" --name Slidewise \
  --app-id app.slidewise.desktop --app-version "$version"
mv cmd/slidewise/Slidewise.exe windows/slidewise.exe
cp "${notes[0]}" windows/
cp "${notes[1]}" windows/LICENSE-Inter.txt
rm -f "$dist/slidewise-$version-windows-amd64.zip"
zip -qj "$dist/slidewise-$version-windows-amd64.zip" windows/*
ls "$dist"/*
