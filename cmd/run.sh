#!/usr/bin/env bash
# Installs what is missing, builds Slidewise and opens it. Arguments go to the app.
set -euo pipefail
cd "$(dirname "$0")/.."
source cmd/packages.sh
need_packages "${build_packages[@]}" libgl1-mesa-dri

echo "Building Slidewise. The first build takes a few minutes; later ones take seconds." >&2
go build -o .build/ ./cmd/...
exec .build/slidewise "$@"
