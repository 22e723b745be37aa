# shellcheck shell=bash
# Sourced by every script: moves to the repository's root and defines the `need_*` functions, each of
# which installs one thing unless it is there. Written for bash 3.2 and BSD tools, as on macOS.
set -euo pipefail

unset CDPATH
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
cache=${XDG_CACHE_HOME:-$HOME/.cache}/leptos-doom
export PATH=$cache/bin:$cache/rust/bin:$cache/trunk/bin:$PATH

say() { printf '==> %s\n' "$*" >&2; }

# Prints the cause, then each further argument as a line of advice, and stops.
fail() {
  printf 'error: %s\n' "$1" >&2
  shift
  [ $# -eq 0 ] || printf '  %s\n' "$@" >&2
  exit 1
}

have() { command -v "$1" >/dev/null; }

source scripts/lib/system.sh
source scripts/lib/rust.sh
source scripts/lib/freedoom.sh

# Ends the background jobs that were started under `set -m`. Each has a process group, which holds its compilers too.
stop_jobs() {
  local job
  for job in $(jobs -p); do kill -- "-$job" 2>/dev/null || true; done
}
