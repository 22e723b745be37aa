# shellcheck shell=bash
# Putting the custom element together, as an npm package.
: "${wasm_target:?source common.sh first}"

source scripts/lib/music.sh
source scripts/lib/program.sh

# write_element FOLDER CARGO_PROFILE
# Replaces FOLDER with the package. Its program has been compiled.
write_element() {
  local folder=$1 program=target/$wasm_target/$2/element.wasm name
  # Named after its content, so that a page never gets the program of another release than its script's.
  name=program-$(sha256 "$program" | cut -c 1-16)
  rm -rf "$folder"
  if $is_split; then
    shrink_program "$program" "$folder" "$name"
  else
    wasm-bindgen --target web --no-typescript --out-dir "$folder" --out-name "$name" "$program"
  fi
  mv "$folder/$name.js" "$folder/program.js"
  # Bundlers know this form, and copy the file that it names.
  echo "export function wasmUrl() { return new URL('./${name}_bg.wasm', import.meta.url).href; }" >>"$folder/program.js"
  cp crates/element/package/* crates/element/script/program.d.ts LICENSE "$folder"
  write_music "$folder" "$2"
}
