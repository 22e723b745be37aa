//! The program of the front page and of the game.

fn main() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(doom_site::App);
}
