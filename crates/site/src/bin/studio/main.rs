//! The site's pages for making things. They are a program of their own, so that players do not download them.

mod export_worker;

fn main() {
    console_error_panic_hook::set_once();
    // The workshop's export worker runs this program too, and has no page.
    if web_sys::window().is_some() {
        leptos::mount::mount_to_body(doom_site::Studio);
    }
}
