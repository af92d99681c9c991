#!/bin/sh
# Usage: deploy/build.sh OUTPUT VERSION
# Builds a program that needs no library beyond the system's own, from the repository's root.
# For another system or processor, set GOOS, GOARCH and a CC that compiles for it.
set -eu

# The tags leave out the code that loads shared libraries at run time, which a static binary cannot do.
case $(go env GOOS) in
linux) tags=netgo,osusergo,sqlite_omit_load_extension link=-extldflags=-static ;;
windows) tags=sqlite_omit_load_extension link=-extldflags=-static ;;
*) tags=sqlite_omit_load_extension link= ;; # macOS allows no static programs.
esac

CGO_ENABLED=1 go build -trimpath -o "${1:?name the output}" -tags "$tags" \
  -ldflags "-s -w -linkmode=external $link -X main.release=${2:?name the version}" \
  ./cmd/tttbot
