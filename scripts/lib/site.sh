# shellcheck shell=bash
# Building the command-line tool, and putting the site together in a folder.
: "${wasm_target:?source common.sh first}"

source scripts/lib/element.sh
source scripts/lib/music.sh
source scripts/lib/program.sh

site_source=crates/site

release_tool=target/release/leptos-doom
# shellcheck disable=SC2034 # The scripts that source this file use it.
quick_tool=target/tools/leptos-doom
pages_tool=target/tools/leptos-doom-pages
port=${PORT:-8080}
# Whether the custom element is built with the site. It is a third program, so the quick builds leave it out.
has_element=false

build_cli() {
  need_rust
  cargo build --release --package leptos-doom-cli
}

# build_quick_tools PACKAGE...
# Builds them without optimisation, which is enough to pack Freedoom and to serve a site.
build_quick_tools() {
  need_rust
  cargo build --profile tools "${@/#/--package=}"
}

need_site_tools() {
  need_freedoom
  need_trunk
  need_wasm_bindgen
}

# Makes Leptos box its views in place of nesting their types, which halves the time that components take to compile.
erase_view_types() { export RUSTFLAGS="${RUSTFLAGS:-} --cfg erase_components"; }

# compile_programs CARGO_PROFILE
# Each program's last step keeps to one core, so all are compiled at once, before Trunk asks for any.
compile_programs() {
  local programs=(--package leptos-doom-site --bin site --bin studio --package leptos-doom-synthesizer --bin synthesizer)
  ! $has_element || programs+=(--package leptos-doom-element --bin element)
  cargo build --profile "$1" --target "$wasm_target" "${programs[@]}"
}

# write_pages FOLDER CARGO_PROFILE
# Replaces FOLDER with the programs and their pages. It is left alone if they do not compile.
write_pages() {
  local folder=$1 profile=$2 studio=target/studio-$2 element=target/element-$2 studio_job element_job tool_job
  local trunk=(trunk build --offline --cargo-profile "$profile" --release=false)
  compile_programs "$profile"
  RUSTFLAGS='' CARGO_ENCODED_RUSTFLAGS='' cargo build --profile tools --package leptos-doom-pages &
  tool_job=$!
  "${trunk[@]}" --dist "$studio" "$site_source/studio.html" &
  studio_job=$!
  if $has_element; then
    write_element "$element" "$profile" &
    element_job=$!
  fi
  "${trunk[@]}" --dist "$folder" "$site_source/index.html"
  wait $studio_job
  cp "$studio"/studio-* "$folder"
  ! $is_split || shrink_site "$folder"
  write_music "$folder" "$profile"
  if $has_element; then
    wait "$element_job"
    mv "$element" "$folder/element"
  fi
  wait $tool_job
  $pages_tool "$folder"
  printf %s "${ROOM_SERVER:-}" >"$folder/room-server.txt"
}

# write_game_data TOOL FOLDER
write_game_data() {
  mkdir -p "$2"
  cp "$FREEDOOM_DIR"/freedoom* "$2"
  "$1" pack "$FREEDOOM_DIR"/freedoom[12].wad --output "$2/packs"
}

# write_service_worker FOLDER
# The worker is told what to keep, with each file's SHA-256: all but the plain WADs, the custom element, and the
# address of the room server, which is of no use offline.
# A page goes by its folder's name.
write_service_worker() {
  local folder=$1 files file
  files=$(
    cd "$folder" && find . -type f ! -name '*.wad' ! -name service-worker.js ! -name room-server.txt ! -path './element/*' |
      sort | while read -r file; do
      printf '"%s": "%s",\n' "${file%index.html}" "$(sha256 "$file")"
    done
  )
  {
    printf 'const RELEASE = { id: "%s", files: {\n%s\n} };\n' "$(sha256 - <<<"$files" | cut -c 1-16)" "$files"
    cat "$site_source/public/service-worker.js"
  } >"$folder/service-worker.js"
}

# Fails on a bad PORT, before any time is spent on a build.
check_port() {
  [[ $port =~ ^(0|[1-9][0-9]{0,4})$ && $port -le 65535 ]] || fail "PORT is '$port', not a number from 0 to 65535."
}

# serve TOOL FOLDER [OPTION...]
# Replaces this process with the server.
serve() { exec "$1" serve "$2" --port "$port" "${@:3}"; }

# serve_in_background FOLDER
# Serves on a free port until this shell ends, and sets server_url.
serve_in_background() {
  local announcement
  exec 3< <(exec $release_tool serve "$1" --port 0)
  server=$!
  trap 'kill "$server"' EXIT
  read -r announcement <&3
  export server_url=${announcement##* }
}
