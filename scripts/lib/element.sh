# shellcheck shell=bash
# Putting the custom element together, as an npm package.
: "${wasm_target:?source common.sh first}"

source scripts/lib/music.sh

# write_element FOLDER CARGO_PROFILE OPTIMISE
# Replaces FOLDER with the package. Its program has been compiled, and wasm-opt runs on it if OPTIMISE is true.
write_element() {
  local folder=$1 program=target/$wasm_target/$2/element.wasm name
  # Named after its content, so that a page never gets the program of another release than its script's.
  name=program-$(sha256 "$program" | cut -c 1-16)
  rm -rf "$folder"
  wasm-bindgen --target web --no-typescript --out-dir "$folder" --out-name "$name" "$program"
  if $3; then
    wasm-opt -Os --enable-bulk-memory --enable-nontrapping-float-to-int \
      "$folder/${name}_bg.wasm" --output "$folder/${name}_bg.wasm"
  fi
  mv "$folder/$name.js" "$folder/program.js"
  # Bundlers know this form, and copy the file that it names.
  echo "export function wasmUrl() { return new URL('./${name}_bg.wasm', import.meta.url).href; }" >>"$folder/program.js"
  cp crates/element/package/* crates/element/script/program.d.ts LICENSE "$folder"
  write_music "$folder" "$2" "$3"
}
