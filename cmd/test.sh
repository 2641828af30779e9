#!/usr/bin/env bash
# Installs what is missing and runs every test.
set -euo pipefail
cd "$(dirname "$0")/.."
source cmd/packages.sh
need_packages "${build_packages[@]}" "${window_test_packages[@]}"

echo "Testing Slidewise. The first build takes a few minutes." >&2
export RAPID_SEED=${RAPID_SEED:-1} RAPID_NOFAILFILE=true
go test ./cmd/... ./model/... ./solver/... ./resources/...
# The race detector makes searches slow, so in the solver it watches only the tests named TestConcurrent….
go test -race -run '^TestConcurrent' ./solver/...
# In the window it watches the packages and the tests in which goroutines meet.
# The ci tag leaves out OpenGL, which these tests do not use and would compile a second time.
go test -tags ci ./ui/...
go test -race -tags ci ./ui/internal/workspace/... ./ui/internal/settings ./ui/cli
go test -race -tags ci -run 'RandomWalk|Beside|Stopped|Clicker' ./ui
