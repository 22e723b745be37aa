# shellcheck shell=bash
# A new project that uses the crate as docs/embedding.md says, with the source of scripts/host/lib.rs and the Rust
# snippets of the docs.
: "${cache:?source common.sh first}" "${wasm_target:?}"

# check_new_host CARGO_ADD_ARGUMENT...
# The project is outside the workspace and has no lock file, so it gets the newest dependencies, as a user does.
check_new_host() (
  need_rust
  source=$PWD/scripts/host/lib.rs
  snippets=$(snippet_modules README.md docs/*.md)
  [ -n "$snippets" ] || fail "Found no Rust snippets in the docs."
  project=$(mktemp -d "${TMPDIR:-/tmp}/host.XXXXXX")
  trap 'rm -rf "$project"' EXIT
  export CARGO_TARGET_DIR=$cache/new-host CARGO_BUILD_BUILD_DIR=$cache/new-host CARGO_INCREMENTAL=0
  cargo new --quiet --vcs none --lib "$project/host"
  cd "$project/host" || return
  cargo add --quiet leptos@0.8
  cargo add --quiet leptos-doom "$@"
  cp "$source" src/lib.rs
  echo "$snippets" >src/snippets.rs
  echo '#[allow(unused)] mod snippets;' >>src/lib.rs
  check_host_feature csr --target "$wasm_target"
  check_host_feature hydrate --target "$wasm_target"
  check_host_feature ssr
)

# snippet_modules MARKDOWN_FILE...
# Prints each block of Rust as a module, which is named after its file and line. A block with a `main` is a whole
# file. Any other is the body of a function, with the names of Leptos and of the crate in scope.
snippet_modules() {
  awk '
    /^ *```(rust|rs)/ { name = tolower(FILENAME) "_line_" FNR; gsub(/[^a-z0-9]/, "_", name); code = ""; next }
    name && /^ *```/ {
      if (code !~ /fn main\(/) code = "use leptos::prelude::*; use leptos_doom::*;\nfn snippet() { let _ = {\n" code "}; }\n"
      printf "mod %s {\n%s}\n", name, code
      name = ""
    }
    name { code = code $0 "\n" }
  ' "$@"
}

# check_host_feature FEATURE [CARGO_ARGUMENT...]
check_host_feature() {
  cargo check --features "leptos/$1,leptos-doom/$1" "${@:2}" ||
    fail "A new project cannot compile the crate for $1." \
      "It has the newest dependencies, which may differ from those of Cargo.lock." \
      "An error in src/snippets.rs is in a block of Rust in the README or in docs/."
}
