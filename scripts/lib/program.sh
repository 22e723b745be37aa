# shellcheck shell=bash
# Making a WebAssembly program as small a download as can be. docs/development.md describes the steps.
: "${wasm_target:?source common.sh first}"

shrink_tool=target/tools/shrink
# Whether the programs are compiled to be split, and so have to go through shrink_program.
is_split=false

# Has all that Cargo compiles from here on made ready for shrink_program.
prepare_to_split() {
  cargo build --profile tools --package leptos-doom-shrink
  cargo fetch
  local flags sources cargo_home=${CARGO_HOME:-~/.cargo}
  read -ra flags <<<"${RUSTFLAGS:-} --cfg split_code -Clink-arg=--emit-relocs"
  # A panic's message names its file, and these folders would tell of this machine.
  for sources in "$cargo_home"/registry/src/* "$(rustc --print sysroot)"; do
    flags+=("--remap-path-prefix=$sources=")
  done
  # Unlike RUSTFLAGS, this can hold a path with a space.
  CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}")
  export CARGO_ENCODED_RUSTFLAGS
  # shellcheck disable=SC2034 # The scripts that source this file use it.
  is_split=true
}

# shrink_program PROGRAM FOLDER NAME
# Writes NAME.js, NAME_bg.wasm and the modules that those load later.
shrink_program() {
  local module
  $shrink_tool split "$@"
  for module in "$2"/*"$3"*.wasm; do
    # A function that is inlined no longer looks like its copies. Rust's stack ends in the low memory, and never gets there.
    # Control flow that is rebuilt from its graph is smaller, and takes two rounds to tidy up.
    shrink_module "$module" --flatten --rereloop -Oz -Oz --one-caller-inline-max-function-size 0 --low-memory-unused
  done
}

# shrink_module FILE WASM_OPT_OPTION...
shrink_module() {
  if have_wasm_opt; then
    wasm-opt "${@:2}" --enable-bulk-memory --enable-nontrapping-float-to-int "$1" --output "$1"
  fi
  $shrink_tool reorder "$1"
}

# shrink_site FOLDER
# Replaces each program that Trunk has written. Their files are named PROGRAM-HASH, after what Cargo has made.
shrink_site() {
  local file name job jobs=()
  for file in "$1"/*_bg.wasm; do
    name=$(basename "$file" _bg.wasm)
    shrink_program "target/$wasm_target/site/${name%-*}.wasm" "$1" "$name" &
    jobs+=($!)
  done
  for job in "${jobs[@]}"; do
    wait "$job"
  done
}
