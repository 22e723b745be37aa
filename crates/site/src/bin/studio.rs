//! The site's pages for making things. They are a program of their own, so that players do not download them.

fn main() {
    console_error_panic_hook::set_once();
    leptos::mount::mount_to_body(doom_site::Studio);
}
