# shellcheck shell=bash
# A new project that uses the crate as docs/embedding.md says, with the source of scripts/host/lib.rs.
: "${cache:?source common.sh first}" "${wasm_target:?}"

# check_new_host CARGO_ADD_ARGUMENT...
# The project is outside the workspace and has no lock file, so it gets the newest dependencies, as a user does.
check_new_host() (
  need_rust
  source=$PWD/scripts/host/lib.rs
  project=$(mktemp -d "${TMPDIR:-/tmp}/host.XXXXXX")
  trap 'rm -rf "$project"' EXIT
  export CARGO_TARGET_DIR=$cache/new-host CARGO_BUILD_BUILD_DIR=$cache/new-host CARGO_INCREMENTAL=0
  cargo new --quiet --vcs none --lib "$project/host"
  cd "$project/host" || return
  cargo add --quiet leptos@0.8
  cargo add --quiet leptos-doom "$@"
  cp "$source" src/lib.rs
  check_host_feature csr --target "$wasm_target"
  check_host_feature hydrate --target "$wasm_target"
  check_host_feature ssr
)

# check_host_feature FEATURE [CARGO_ARGUMENT...]
check_host_feature() {
  cargo check --features "leptos/$1,leptos-doom/$1" "${@:2}" ||
    fail "A new project cannot compile the crate for $1." \
      "It has the newest dependencies, which may differ from those of Cargo.lock."
}
