# shellcheck shell=bash
# The browsers other than Chromium, and the X server that they are photographed on.

# Succeeds if they are installed or apt offers them. Otherwise it says why they are not tested.
can_have_other_browsers() {
  have firefox-esr && have WebKitWebDriver && have Xvfb && return
  prepare_apt || true
  have apt-cache && LC_ALL=C apt-cache policy firefox-esr | awk '/Candidate: [0-9]/ { found = 1 } END { exit !found }' && return
  say "Firefox and WebKit are NOT tested: that needs the programs firefox-esr, WebKitWebDriver and Xvfb."
  say "Debian packages them. macOS has no WebKitGTK, and other systems may lack Firefox ESR."
  return 1
}

need_other_browsers() {
  need_program firefox-esr
  need_program WebKitWebDriver webkit2gtk-driver
  need_program Xvfb xvfb
}
