# shellcheck shell=bash
# Rust with the WebAssembly target, and the tools that turn its output into a site.
: "${cache:?source common.sh instead}"

wasm_target=wasm32-unknown-unknown
conda_rust_version=1.96.0
trunk_version=0.21.14
oldest_wasm_opt=121

have_wasm_target() { [ -d "$(rustc --print target-libdir --target $wasm_target 2>/dev/null)" ]; }

# from_conda_forge FOLDER PACKAGE...
from_conda_forge() {
  micromamba create --yes --quiet --prefix "$cache/$1" --override-channels --channel conda-forge "${@:2}" && hash -r
}

need_rust() {
  have_wasm_target && return
  if have rustup; then
    say "Adding the $wasm_target target to rustup's toolchain"
    rustup target add $wasm_target && have_wasm_target && return
  fi
  if have micromamba; then
    say "Installing Rust $conda_rust_version from conda-forge in $cache/rust"
    from_conda_forge rust rust=$conda_rust_version rust-std-$wasm_target=$conda_rust_version &&
      have_wasm_target && return
  fi
  fail "Rust with the $wasm_target target is missing, and could not be installed." \
    "Install rustup from https://rustup.rs, check your connection, and run this again."
}

need_rust_linters() {
  need_rust
  cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1 && return
  say "Adding clippy and rustfmt to rustup's toolchain"
  rustup component add clippy rustfmt ||
    fail "clippy or rustfmt is missing." "Install both the way that you installed Rust, and run this again."
}

# have_version PROGRAM VERSION
have_version() { [ "$("$1" --version 2>/dev/null | cut -d ' ' -f 2)" = "$2" ]; }

# need_crate CRATE VERSION PROGRAM
need_crate() {
  local crate=$1 version=$2 program=$3
  need_rust
  have_version "$program" "$version" && return
  say "Compiling $crate $version into $cache/bin, which takes a few minutes, once"
  # A registry mirror may lack a version that the crate's own lock file names.
  cargo install "$crate@$version" --root "$cache" --force --locked ||
    cargo install "$crate@$version" --root "$cache" --force ||
    fail "cargo could not install $crate $version; its reason is above." \
      "It needs a connection and a C compiler. A $program $version on your PATH will do instead."
  hash -r
}

# Compiling Trunk takes longer than compiling the game, so a ready-made one comes first.
need_trunk() {
  need_rust
  if ! have trunk && have micromamba; then
    say "Installing Trunk and Binaryen from conda-forge in $cache/trunk"
    from_conda_forge trunk trunk=$trunk_version binaryen || say "That failed"
  fi
  need_crate trunk $trunk_version trunk
}

# Prints the library's version. The tool reads only what the same version wrote.
wasm_bindgen_version() {
  awk -F '"' 'found { print $2; exit } $0 == "name = \"wasm-bindgen\"" { found = 1 }' Cargo.lock
}

need_wasm_bindgen() {
  local version
  version=$(wasm_bindgen_version)
  [ -n "$version" ] || fail "Cargo.lock names no version of wasm-bindgen." "Restore it: git checkout Cargo.lock"
  need_crate wasm-bindgen-cli "$version" wasm-bindgen
}

# Optional, so never installed on its own. Old releases fail on what today's Rust emits.
have_wasm_opt() { have wasm-opt && [ "$(wasm-opt --version | cut -d ' ' -f 3)" -ge $oldest_wasm_opt ]; }
