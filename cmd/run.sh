#!/usr/bin/env bash
# Installs what is missing, builds Slidewise and opens it. Arguments go to the app.
set -euo pipefail
root=$(dirname "$0")/.. # no cd, so that a file is looked for where the user is
source "$root/cmd/packages.sh"
need_packages "${build_packages[@]}" libgl1-mesa-dri

echo "Building Slidewise. The first build takes a few minutes; later ones take seconds." >&2
go -C "$root" build -o .build/ ./cmd/...
exec "$root/.build/slidewise" "$@"
