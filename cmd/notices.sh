#!/usr/bin/env bash
# Prints the notices of all that is built into some programs, for the system that GOOS names.
# Usage: cmd/notices.sh [BUILD FLAG...] PACKAGE...
set -euo pipefail
cd "$(dirname "$0")/.."

notice() {
  printf '\n\n======== %s ========\n\n' "$1"
  cat "$2"
}

cat <<'TEXT'
Slidewise holds code and fonts that others made. Their notices follow.

Portions of this software are copyright © The FreeType Project (www.freetype.org). All rights reserved.
They are used under the FreeType License.

SVG files are written with SVGo by Anthony Starks (https://github.com/ajstarks/svgo), which is used unchanged
under Creative Commons Attribution 4.0 (https://creativecommons.org/licenses/by/4.0/).
TEXT
go_licence=$(go env GOROOT)/LICENSE
[[ -f $go_licence ]] || go_licence=$(go env GOROOT)/../LICENSE # where Homebrew keeps it
notice "Go $(go env GOVERSION)" "$go_licence"
notice "The font Inter" resources/fonts/LICENSE.txt

# A module that a folder stands in for has no code of its own in the programs.
modules=$(go list -deps -f '{{with .Module}}{{if not (or .Main .Replace)}}{{.Path}}@{{.Version}} {{.Dir}}{{end}}{{end}}' "$@")
sort -u <<<"$modules" | while read -r module folder; do
  licences=$(cd "$folder" && find . -name testdata -prune -o -name cmd -prune -o -type f ! -name '*.go' \
    \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' -o -name ftl.txt \) -print | sort)
  if [[ -z $licences ]]; then
    echo "$module has no licence file" >&2
    exit 1
  fi
  while read -r file; do
    notice "$module, ${file#./}" "$folder/$file"
  done <<<"$licences"
done
