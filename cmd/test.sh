#!/usr/bin/env bash
# Installs what is missing and runs every test.
set -euo pipefail
cd "$(dirname "$0")/.."
source cmd/packages.sh
need_packages "${build_packages[@]}" "${window_test_packages[@]}" chromium

echo "Testing Slidewise. The first build takes a few minutes." >&2
export RAPID_SEED=${RAPID_SEED:-1} RAPID_NOFAILFILE=true
go test ./...
go test -tags web -count 1 ./cmd/web # which builds the site, so Go cannot tell when its result is out of date
# The race detector makes searches slow, so it watches only the tests in which goroutines meet.
go test -race -run '^TestConcurrent' ./solver ./solver/internal/{cache,kernel,pdb}
go test -race ./ui/internal/workspace/... ./ui/internal/settings
go test -race -run '(LongList|Interrupt|Beside|SaveCanBeStopped|RandomWalk)/0' ./ui ./ui/cli
