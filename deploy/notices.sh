#!/bin/sh
# Usage: deploy/notices.sh > NOTICES.txt
# Prints the licence notices of all that deploy/build.sh links in, from the repository's root.
set -eu
export CGO_ENABLED=1

# section TITLE FILE... prints those of the files that exist.
section() {
  printf '\n\n======== %s ========\n\n' "$1"
  shift
  for file; do
    [ ! -f "$file" ] || cat "$file"
  done
}

echo "tttbot includes the software below, and SQLite, which is in the public domain."
section Go "$(go env GOROOT)/LICENSE" "$(go env GOROOT)/../LICENSE" "$(go env GOROOT)/PATENTS"

modules=$(go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}' ./cmd/tttbot)
echo "$modules" | sort -u | while read -r module version folder; do
  if ! find "$folder" -maxdepth 1 -name 'LICEN[CS]E*' -o -name 'COPYING*' | grep -q .; then
    echo "$0: $module has no licence file" >&2
    exit 1
  fi
  section "$module $version" "$folder"/LICEN[CS]E* "$folder"/COPYING* "$folder"/NOTICE* "$folder"/PATENTS
done
section "The Go fonts" "$(go list -m -f '{{.Dir}}' golang.org/x/image)/font/gofont/ttfs/README"

# The C compiler's library is linked in too. Debian and Ubuntu keep its notices in these files.
case $(go env GOOS) in
linux)
  section "The C library" /usr/share/doc/libc6/copyright /usr/share/common-licenses/LGPL-2.1
  echo "The GNU C Library is under the GNU LGPL, version 2.1 or later. Its source is at https://www.gnu.org/software/libc/."
  echo "To link tttbot with another version of it, run deploy/build.sh in tttbot's source."
  ;;
windows) section "The mingw-w64 runtime" /usr/share/doc/mingw-w64-common/copyright ;;
esac
