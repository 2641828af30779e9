#!/usr/bin/env bash
# Makes packages in .build/dist, each with both programs and their notices.
# Usage: cmd/package.sh [linux | windows | darwin]...   Linux can make the first two, and does by default.
set -euo pipefail
cd "$(dirname "$0")/.."
source cmd/packages.sh
(($#)) || set -- linux windows

tools=$PWD/.build
dist=$tools/dist
version=$(sed -n 's/^Version = "\(.*\)"/\1/p' FyneApp.toml)

# fill puts into a folder all that goes with the window.
fill() {
  # Without cgo the command line needs no C library, so it runs on any grading server.
  CGO_ENABLED=0 go build -ldflags='-s -w' -o "$1/" ./cmd/slidewise-cli
  cmd/notices.sh ./cmd/slidewise ./cmd/slidewise-cli >"$1/NOTICES.txt"
  cp README.md "$1"
}

package_linux() {
  need_packages "${build_packages[@]}" xz-utils
  go build -ldflags='-s -w' -o window/ ./cmd/slidewise
  "$tools/fyne" package --os linux --executable window/slidewise
  mkdir linux
  tar -xf Slidewise.tar.xz -C linux
  local root
  root=$(dirname "$(find linux -name Makefile)")
  fill "$root"
  mv "$root/slidewise-cli" "$root/usr/local/bin/"
  # Fyne's Makefile knows only the window. Each line that installs or removes it is repeated for the other two files.
  # shellcheck disable=SC2016
  sed -i -E '/^\t(install|-rm) .*bin\/\$\(Exec\)/{
    p; s/\$\(Exec\)/&-cli/gp
    s|00755 [^ ]*|00644 NOTICES.txt|; s|bin/\$\(Exec\)-cli|share/doc/slidewise/NOTICES.txt|
  }' "$root/Makefile"
  tar -cJf "$dist/slidewise-$version-linux-$(go env GOARCH).tar.xz" --owner=0 --group=0 -C "$root/.." "$(basename "$root")"
}

package_windows() {
  need_packages "${build_packages[@]}" gcc-mingw-w64-x86-64-win32 zip
  export GOOS=windows GOARCH=amd64 CGO_ENABLED=1 CC=x86_64-w64-mingw32-gcc
  build_app windows
  mv cmd/slidewise/Slidewise.exe windows/slidewise.exe
  zip_folder windows
}

package_darwin() {
  build_app darwin
  mv "$(find . -maxdepth 3 -name Slidewise.app)" darwin
  zip_folder darwin
}

build_app() {
  fill "$1"
  "$tools/fyne" package --os "$1" --source-dir cmd/slidewise --icon "$PWD/resources/icon.png" --name Slidewise \
    --app-id app.slidewise.desktop --app-version "$version"
}

zip_folder() {
  local file
  file=$dist/slidewise-$version-$1-$(go env GOARCH).zip
  rm -f "$file"
  (cd "$1" && zip -qr "$file" .)
}

for system in "$@"; do
  declare -F "package_$system" >/dev/null || { sed -n 's/^# Usage/Usage/p' cmd/package.sh >&2; exit 2; }
done
echo "Packaging Slidewise. The first build for each system takes several minutes." >&2
GOBIN=$tools go install fyne.io/tools/cmd/fyne@v1.7.4
mkdir -p "$dist"

# Fyne's packager rewrites FyneApp.toml and leaves files beside the source, so it works on a copy.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r cmd ui model solver resources FyneApp.toml go.mod go.sum README.md "$work"
cd "$work"
export GOFLAGS='-buildvcs=false -trimpath'
for system in "$@"; do
  ("package_$system")
done
ls "$dist"/*
