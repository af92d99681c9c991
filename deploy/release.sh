#!/bin/sh
# Usage: deploy/release.sh [--all] [VERSION]
# Writes dist/tttbot-VERSION-SYSTEM-ARCH.tar.gz for this machine, and its checksum. With --all
# it writes an archive and a .deb for Linux on amd64 and on arm64, and a .zip for Windows.
set -eu
cd "$(dirname "$0")/.."

nfpm=github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.46.3 # Later versions need a newer Go than go.mod does.

fail() {
  echo "$0: $1" >&2
  exit 1
}

# need COMMAND PACKAGE
need() {
  command -v "$1" >/dev/null || fail "$1 is missing: install $2"
}

# finish FILE writes the checksum of a file in dist, and prints its path.
finish() {
  (cd dist && sha256sum "$1" >"$1.sha256")
  echo "dist/$1"
}

# archive builds and packs the program that GOOS, GOARCH and CC select. It sets name.
archive() {
  system=$(go env GOOS)
  name=tttbot-$version-$system-$(go env GOARCH)
  mkdir -p dist "$stage/$name"
  deploy/build.sh "$stage/$name/tttbot$(go env GOEXE)" "$version"
  deploy/notices.sh >"$stage/$name/NOTICES.txt"
  cp -R README.md config.example.yaml docs "$stage/$name"
  if [ "$system" = linux ]; then
    mkdir "$stage/$name/deploy"
    cp deploy/tttbot.service deploy/tttbotctl "$stage/$name/deploy"
  fi
  chmod -R u=rwX,go=rX "$stage/$name"

  if [ "$system" = windows ]; then
    (cd "$stage" && zip -qr "$name.zip" "$name")
    mv "$stage/$name.zip" dist
    finish "$name.zip"
  else
    tar -C "$stage" --owner=0 --group=0 -czf "dist/$name.tar.gz" "$name"
    finish "$name.tar.gz"
  fi
}

# package makes a .deb of the files that archive has just packed.
package() {
  case $version in
  v[0-9]*.* | [0-9]*.*) number=${version#v} ;;
  *) number=0.0.0-$version ;; # A package's version must be a number.
  esac
  FILES=$stage/$name VERSION=$number "$stage/nfpm" package --packager deb --config deploy/deb/nfpm.yaml --target "dist/$name.deb" >/dev/null
  finish "$name.deb"
}

all=false
if [ "${1:-}" = --all ]; then
  all=true
  shift
fi
need go "Go 1.26"
version=${1:-$(git describe --tags --always --dirty)} || fail "this is no git clone, so name the version"
case $#:$version in
[2-9]:* | ?:-* | ?:*[!A-Za-z0-9._+~-]*) fail "usage: deploy/release.sh [--all] [VERSION], with a version like v1.2.0" ;;
esac
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

if ! $all; then
  need "$(go env CC | cut -d' ' -f1)" "a C compiler, such as gcc"
  archive
  exit
fi

unset GOOS GOARCH CC
[ "$(go env GOOS)/$(go env GOARCH)" = linux/amd64 ] || fail "--all needs Linux on amd64"
need gcc "Debian's gcc and libc6-dev"
need aarch64-linux-gnu-gcc "Debian's gcc-aarch64-linux-gnu and libc6-dev-arm64-cross"
need x86_64-w64-mingw32-gcc "Debian's gcc-mingw-w64-x86-64-win32"
need zip "Debian's zip"
GOBIN=$stage go install "$nfpm"

export GOOS=linux GOARCH=amd64 CC=gcc
archive
package
export GOOS=linux GOARCH=arm64 CC=aarch64-linux-gnu-gcc
archive
package
export GOOS=windows GOARCH=amd64 CC=x86_64-w64-mingw32-gcc
archive
