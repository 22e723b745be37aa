# shellcheck shell=bash
# The two files of the music worklet, which the site and the custom element each have.
: "${wasm_target:?source common.sh first}"

# write_music FOLDER CARGO_PROFILE OPTIMISE
# Adds music/ to FOLDER. The synthesiser has been compiled, and wasm-opt runs on it if OPTIMISE is true.
write_music() {
  local folder=$1/music
  mkdir -p "$folder"
  cp crates/synthesizer/public/worklet.js "target/$wasm_target/$2/synthesizer.wasm" "$folder"
  if $3; then
    wasm-opt -O3 --enable-bulk-memory --enable-nontrapping-float-to-int \
      "$folder/synthesizer.wasm" --output "$folder/synthesizer.wasm"
  fi
}
