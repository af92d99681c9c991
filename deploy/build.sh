#!/bin/sh
# Usage: deploy/build.sh OUTPUT VERSION
# Builds a static Linux binary, from the repository's root. For another processor, set
# GOARCH and a CC that compiles for it.
set -eu

# The tags leave out the code that loads shared libraries at run time, which a static binary cannot do.
CGO_ENABLED=1 GOOS=linux go build -trimpath -o "${1:?name the output}" \
  -tags netgo,osusergo,sqlite_omit_load_extension \
  -ldflags "-s -w -linkmode=external -extldflags=-static -X main.release=${2:?name the version}" \
  ./cmd/tttbot
