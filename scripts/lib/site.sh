# shellcheck shell=bash
# Building the command-line tool, and putting the site together in a folder.
: "${wasm_target:?source common.sh first}"

# Each gets its own index.html, so that a plain file server can answer for it.
routes=(play library saves embed)
studio_routes=(workshop models)
port=${PORT:-8080}

build_cli() {
  need_rust
  cargo build --release --package leptos-doom-cli
}

need_site_tools() {
  need_freedoom
  need_trunk
  need_wasm_bindgen
}

# write_pages FOLDER CARGO_PROFILE [TRUNK_ARGUMENT...]
# Replaces FOLDER with the two programs and their pages. It is left alone if they do not compile.
write_pages() {
  local folder=$1 profile=$2 studio=target/studio-$2
  shift 2
  # Each program's last step keeps to one core, so both are compiled at once, before Trunk asks for either.
  cargo build --profile "$profile" --target "$wasm_target" --package leptos-doom-site --bin site --bin studio
  trunk build --offline --cargo-profile "$profile" "$@" --dist "$studio" crates/site/studio.html
  trunk build --offline --cargo-profile "$profile" "$@" --dist "$folder"
  cp "$studio"/studio-* "$folder"

  local route base='<base href="./" />'
  grep -qF "$base" "$folder/index.html" || fail "index.html lacks $base, which each route's copy has to adjust."
  for route in "${routes[@]}"; do
    mkdir -p "$folder/$route"
    sed "s|$base|<base href=\"../\" />|" "$folder/index.html" >"$folder/$route/index.html"
  done
  for route in "${studio_routes[@]}"; do
    mkdir -p "$folder/$route"
    cp "$studio/index.html" "$folder/$route"
  done
  cp scripts/lib/404.html "$folder"
}

# write_game_data FOLDER
write_game_data() {
  cp "$FREEDOOM_DIR"/freedoom* "$1"
  target/release/leptos-doom pack "$FREEDOOM_DIR"/freedoom[12].wad --output "$1/packs"
}

# write_service_worker FOLDER
# The worker is told what to keep, with each file's SHA-256: all but the plain WADs. A page goes by its folder's name.
write_service_worker() {
  local folder=$1 files file
  files=$(
    cd "$folder" && find . -type f ! -name '*.wad' ! -name service-worker.js | sort | while read -r file; do
      printf '"%s": "%s",\n' "${file%index.html}" "$(sha256 "$file")"
    done
  )
  {
    printf 'const RELEASE = { id: "%s", files: {\n%s\n} };\n' "$(sha256 - <<<"$files" | cut -c 1-16)" "$files"
    cat crates/site/public/service-worker.js
  } >"$folder/service-worker.js"
}

# Fails on a bad PORT, before any time is spent on a build.
check_port() {
  [[ $port =~ ^[0-9]{1,5}$ ]] && [ "$port" -le 65535 ] || fail "PORT is '$port', not a number from 0 to 65535."
}

# serve TOOL FOLDER
# Replaces this process with the server.
serve() { exec "$1" serve "$2" --port "$port"; }
