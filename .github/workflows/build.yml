name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch: # a run started by hand also publishes the site

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {system: linux, runner: ubuntu-latest, test: .ci/run}
          - {system: windows, runner: windows-latest, test: go test ./...}
          - {system: darwin, runner: macos-latest, test: go test ./...}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - name: Keep the line ends that the scripts and fixtures have
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - if: matrix.system == 'windows'
        run: choco install --no-progress zip
      - name: Test
        run: ${{ matrix.test }}
      - name: Package
        run: cmd/package.sh ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: slidewise-${{ matrix.system }}
          path: .build/dist/
          include-hidden-files: true
          if-no-files-found: error

  publish:
    if: github.event_name == 'workflow_dispatch'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: cmd/web.sh --build
      - uses: actions/upload-pages-artifact@v4
        with:
          path: .build/web
      - id: deploy
        uses: actions/deploy-pages@v4
