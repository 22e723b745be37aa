# shellcheck shell=bash
# Freedoom's two IWADs, licence and credits, from Debian's package or else the official release.
: "${cache:?source common.sh instead}"

freedoom_version=0.12.1
freedoom_zip=freedoom-$freedoom_version.zip
: "${FREEDOOM_URL:=https://github.com/freedoom/freedoom/releases/download/v$freedoom_version/$freedoom_zip}"
: "${FREEDOOM_SHA256:=f42c6810fc89b0282de1466c2c9c7c9818031a8d556256a6db1b69f6a77b5806}"
export FREEDOOM_DIR=$cache/freedoom-$freedoom_version

# Unpacked, not installed: that needs no root, and the package depends on another engine.
freedoom_from_debian() {
  have apt-get || return
  prepare_apt || true
  local version
  version=$(apt-cache show freedoom 2>/dev/null | awk -v wanted="Version: $freedoom_version-" \
    'index($0, wanted) == 1 && !found++ { print $2 }')
  [ -n "$version" ] || return
  say "Unpacking Debian's package freedoom $version in $FREEDOOM_DIR"
  apt-get download -qq "freedoom=$version" &&
    dpkg-deb --extract freedoom_*.deb . &&
    mv usr/share/games/doom/freedoom[12].wad files &&
    mv usr/share/doc/freedoom/copyright files/freedoom-licence.txt &&
    gzip -dc usr/share/doc/freedoom/CREDITS.gz >files/freedoom-credits.txt
}

sha256() {
  if have sha256sum; then sha256sum "$1"; else shasum -a 256 "$1"; fi | cut -d ' ' -f 1
}

freedoom_from_release() {
  local checksum advice="Run this again, or get $freedoom_zip yourself and set FREEDOOM_URL=file:///path/to/$freedoom_zip"
  need_program curl
  need_program unzip
  say "Downloading $FREEDOOM_URL to unpack in $FREEDOOM_DIR"
  curl --fail --location --progress-bar --connect-timeout 30 --speed-time 60 --output $freedoom_zip "$FREEDOOM_URL" ||
    fail "Could not download $FREEDOOM_URL" "$advice"
  checksum=$(sha256 $freedoom_zip)
  [ "$checksum" = "$FREEDOOM_SHA256" ] ||
    fail "$FREEDOOM_URL has the SHA-256 $checksum, not $FREEDOOM_SHA256." "$advice"
  unzip -qoj $freedoom_zip '*/freedoom1.wad' '*/freedoom2.wad' -d files
  unzip -p $freedoom_zip '*/COPYING*' >files/freedoom-licence.txt
  unzip -p $freedoom_zip '*/CREDITS*' >files/freedoom-credits.txt
}

# The folder appears whole or not at all, so an interrupted run leaves nothing that looks installed.
need_freedoom() (
  [ -f "$FREEDOOM_DIR/freedoom1.wad" ] && [ -f "$FREEDOOM_DIR/freedoom2.wad" ] && return
  mkdir -p "$cache"
  download=$(mktemp -d "$cache/download.XXXXXX")
  trap 'rm -rf "$download"' EXIT
  cd "$download" || return
  mkdir files
  freedoom_from_debian || freedoom_from_release
  rm -rf "$FREEDOOM_DIR"
  mv files "$FREEDOOM_DIR"
)
