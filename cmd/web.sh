#!/usr/bin/env bash
# Builds the site in .build/web, and serves it on the loopback address.
# Usage: cmd/web.sh [PORT | --build]
set -euo pipefail
cd "$(dirname "$0")/.."
if [[ $# -gt 1 || ! ${1:-8080} =~ ^([0-9]+|--build)$ ]]; then
  echo "Usage: cmd/web.sh [PORT | --build]" >&2
  exit 2
fi

echo "Building the site. The first build takes a few minutes." >&2
site=.build/web
work=.build/web-work
rm -rf $site $work
mkdir -p $site $work/fonts

# gonum/plot loads twelve Liberation fonts, a sixth of the download, and Slidewise draws with none. Inter stands in.
echo "module codeberg.org/go-fonts/liberation" >$work/fonts/go.mod
for font in liberation{serif,sans,mono}{regular,italic,bold,bolditalic}; do
  mkdir $work/fonts/$font
  echo "package $font; import \"slidewise/resources\"; var TTF = resources.RegularFont" >$work/fonts/$font/font.go
done
cp go.mod go.sum $work
go mod edit -replace codeberg.org/go-fonts/liberation=./$work/fonts $work/go.mod

program=$work/slidewise.wasm
GOOS=js GOARCH=wasm go build -modfile $work/go.mod -trimpath -tags no_emoji -ldflags='-s -w' -o $program ./cmd/slidewise
gzip -9nc $program >$site/slidewise.wasm.gz
GOOS=js GOARCH=wasm cmd/notices.sh -modfile $work/go.mod -tags no_emoji ./cmd/slidewise >$site/NOTICES.txt
cp cmd/web/page/*.js resources/icon.svg $site
cat "$(go env GOROOT)/lib/wasm/wasm_exec.js" >$site/wasm_exec.js
build=$(cat $site/* | cksum | cut -d ' ' -f 1)
sed "s/@BUILD@/$build/g; s/@BYTES@/$(($(wc -c <$program)))/" cmd/web/page/index.html >$site/index.html
echo "The site is in $site." >&2

if [[ ${1:-} != --build ]]; then
  go build -tags web -o $work/serve ./cmd/web
  exec $work/serve $site "${1:-8080}"
fi
