#!/bin/sh
# Usage: deploy/release.sh [VERSION]
# Writes dist/tttbot-VERSION-linux-ARCH.tar.gz and its checksum.
set -eu
cd "$(dirname "$0")/.."

version=${1:-$(git describe --tags --always --dirty)}
name=tttbot-$version-linux-$(go env GOARCH)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

mkdir -p dist "$stage/$name/deploy"
deploy/build.sh "$stage/$name/tttbot" "$version"
cp -R README.md config.example.yaml docs "$stage/$name"
cp deploy/tttbot.service deploy/tttbotctl "$stage/$name/deploy"
tar -C "$stage" --owner=0 --group=0 -czf "dist/$name.tar.gz" "$name"
(cd dist && sha256sum "$name.tar.gz" >"$name.tar.gz.sha256")
echo "dist/$name.tar.gz"
