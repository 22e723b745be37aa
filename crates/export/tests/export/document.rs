//! What a page holds, and its size.

use doom_export::page;
use doom_grid::{FIRST_MAP, Sample};

use crate::support::{E1M1, Page, with_grid};

fn check_stands_alone(html: &str) {
    assert!(!html.contains("<script") && !html.contains(" src=") && !html.contains("@import"));
    assert_eq!(html.matches("url(").count(), html.matches("url(data:image/png;base64,").count());
    assert_eq!(html.matches(" href=").count(), html.matches(" href=\"data:").count());
}

#[test]
fn e1m1_is_one_small_file() {
    check_stands_alone(&E1M1.html);
    assert!(E1M1.gzipped_size() <= 1_500_000, "{}", E1M1.gzipped_size());
}

#[test]
fn the_city_is_one_small_file_with_a_choice_for_each_lot() {
    let city = Page::of(&with_grid(Sample::named("city").unwrap().text), FIRST_MAP);
    check_stands_alone(&city.html);
    assert!(city.gzipped_size() <= 100_000, "{}", city.gzipped_size());
    let lots = doom_grid::buildings::lots(&city.map).len();
    assert!(lots > 1);
    assert_eq!(city.html.matches("<input type=radio name=lot").count(), 3 * lots);
}

#[test]
fn the_title_stays_text() {
    let html = page(&with_grid("###\n#P#\n###"), FIRST_MAP, "\"><script>a & b</title>").unwrap();
    check_stands_alone(&html);
    assert!(html.contains("<title>&quot;&gt;&lt;script&gt;a &amp; b&lt;/title&gt;</title>"));
}

#[test]
fn a_level_always_gives_the_same_page() {
    let [first, second] = [(); 2].map(|()| page(&with_grid("#####\n#P.E#\n#####"), FIRST_MAP, "").unwrap());
    assert!(first == second);
}
