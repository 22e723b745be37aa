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
  if $is_split; then
    # This drops the linker's sections, which are there for the split programs and which wasm-opt warns of.
    $shrink_tool reorder "$folder/synthesizer.wasm"
    shrink_module "$folder/synthesizer.wasm" -O3
  fi
}
