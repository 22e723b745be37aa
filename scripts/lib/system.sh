# shellcheck shell=bash
# Programs from the system's package manager and from npm.

apt_updated=false

# Succeeds if this user may install Debian packages. A new machine has no package lists yet.
prepare_apt() {
  have apt-get && [ "$(id -u)" -eq 0 ] || return 1
  $apt_updated || apt-get update -qq || say "Could not update the package lists; using the old ones"
  apt_updated=true
}

# need_program PROGRAM [DEBIAN_PACKAGE] [HOMEBREW_PACKAGE]
need_program() {
  local program=$1 debian=${2:-$1} homebrew=${3:-$1}
  have "$program" && return
  if prepare_apt; then
    say "Installing the package $debian system-wide with apt-get"
    DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends "$debian" && return
  fi
  fail "$program is missing. Install it and run this again." \
    "Debian: sudo apt-get install $debian" "macOS:  brew install $homebrew"
}

find_chromium() {
  local name
  for name in chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" \
    /Applications/Chromium.app/Contents/MacOS/Chromium; do
    command -v "$name" && return
  done
  return 1
}

need_chromium() {
  if [ -z "${CHROMIUM:-}" ]; then
    find_chromium >/dev/null || need_program chromium chromium google-chrome
    CHROMIUM=$(find_chromium)
  fi
  [ -x "$CHROMIUM" ] || fail "CHROMIUM is $CHROMIUM, which is not the path of a program."
  export CHROMIUM
}

need_chromedriver() {
  need_chromium
  need_program "${CHROMEDRIVER:=chromedriver}" chromium-driver chromedriver
  # Without this the test runner takes the first driver on PATH, whichever browser it drives.
  export CHROMEDRIVER
}

need_node() {
  have node && have npm && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ] && return
  fail "The checks need Node.js 20 or later, with npm." "Install it from https://nodejs.org and run this again."
}

need_node_modules() {
  need_node
  [ end2end/node_modules/.package-lock.json -nt end2end/package-lock.json ] && return
  say "Installing Playwright, Biome and TypeScript in $PWD/end2end/node_modules"
  (cd end2end && npm ci --no-audit --no-fund) ||
    fail "npm could not install them." "Check your connection and run this again."
}
