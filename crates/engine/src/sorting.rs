//! Sorts that share their code.
//!
//! The standard library compiles a sort anew for each use, at about 2 KB of every visitor's download.

/// Sorts stably, and asks for each key once.
pub fn sort_by_key<T, K: Into<i64>>(items: &mut [T], key: impl Fn(&T) -> K) {
    let mut sources: Vec<(i64, usize)> = items.iter().map(|item| key(item).into()).zip(0..).collect();
    sources.sort_unstable();
    for start in 0..items.len() {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place].1, place);
            if source == start || source == place {
                break;
            }
            items.swap(place, source);
            place = source;
        }
    }
}

/// Sorts stably, in the order of [`f32::total_cmp`].
pub fn sort_by_number<T>(items: &mut [T], number: impl Fn(&T) -> f32) {
    sort_by_key(items, |item| {
        let bits = number(item).to_bits() as i32;
        if bits < 0 { bits ^ i32::MAX } else { bits }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_sorts_as_the_standard_library_does() {
        for length in 0..60 {
            let mut items: Vec<(f32, i32)> =
                (0..length).map(|n| ((n * n * 7 % 23 - 11) as f32 / 2.0, n)).collect();
            let mut expected = items.clone();
            expected.sort_by(|a, b| a.0.total_cmp(&b.0));
            sort_by_number(&mut items, |item| item.0);
            assert_eq!(items, expected);
        }
    }
}
