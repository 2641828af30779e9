# Sourced by the other scripts: installs the system packages that are missing.
# shellcheck shell=bash

build_packages=(gcc libc6-dev libgl1-mesa-dev libx11-dev libxcursor-dev libxrandr-dev libxinerama-dev libxi-dev
  libxxf86vm-dev libwayland-dev libxkbcommon-dev)
window_test_packages=(xvfb libgl1-mesa-dri xdotool)

need_packages() {
  if ! command -v go >/dev/null; then
    echo "Slidewise needs Go 1.26 or later: see https://go.dev/doc/install" >&2
    exit 1
  fi
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt here, so nothing is installed. Slidewise needs a C compiler, and on Linux" >&2
    echo "what Debian calls: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *"ok installed"* ]] || missing+=("$package")
  done
  if ((${#missing[@]})); then
    echo "Installing ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
  fi
}
