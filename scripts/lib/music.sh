# shellcheck shell=bash
# The two files of the music worklet, which the site and the custom element each have.
: "${wasm_target:?source common.sh first}"

source scripts/lib/program.sh

# write_music FOLDER CARGO_PROFILE
# Adds music/ to FOLDER. The synthesiser has been compiled.
write_music() {
  local folder=$1/music
  mkdir -p "$folder"
  cp crates/synthesizer/public/worklet.js "target/$wasm_target/$2/synthesizer.wasm" "$folder"
  ! $is_split || shrink_module "$folder/synthesizer.wasm" -O3
}
