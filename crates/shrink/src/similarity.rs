//! An order of byte strings in which gzip finds many repeats.
//!
//! Rust compiles a generic function once for each type, and the copies differ in a few bytes. gzip looks back only
//! 32 KB, so it finds the last copy only if that is near.

use rustc_hash::FxHashMap;

/// The length of the runs of bytes that are compared.
const RUN_BYTES: usize = 6;
/// A run that is in more strings than this is always within gzip's reach, and says nothing about a good order.
const MOST_HOLDERS: usize = 400;
/// The distance after which a repeat counts for half as much.
const HALF_LIFE_BYTES: f32 = 12_000.0;

/// The indices of `strings`. Each next one is that which shares the most rare runs with those just before it, for its
/// size.
pub fn order_by_similarity(strings: &[&[u8]]) -> Vec<usize> {
    let runs: Vec<Vec<&[u8]>> = strings.iter().map(|string| distinct_runs(string)).collect();
    let mut holders = FxHashMap::<&[u8], Vec<usize>>::default();
    for (index, runs) in runs.iter().enumerate() {
        for run in runs {
            holders.entry(run).or_default().push(index);
        }
    }
    holders.retain(|_, holders| holders.len() <= MOST_HOLDERS);

    let weights: Vec<f32> = runs.iter().map(|runs| (runs.len() as f32).sqrt().recip()).collect();
    let mut scores = vec![0.0_f32; strings.len()];
    let mut waiting: Vec<usize> = (0..strings.len()).collect();
    let mut order = Vec::new();
    while let Some(best) =
        (0..waiting.len()).max_by(|&a, &b| scores[waiting[a]].total_cmp(&scores[waiting[b]]))
    {
        let chosen = waiting.swap_remove(best);
        order.push(chosen);
        let decay = 0.5_f32.powf(strings[chosen].len() as f32 / HALF_LIFE_BYTES);
        for score in &mut scores {
            *score *= decay;
        }
        for holders in runs[chosen].iter().filter_map(|run| holders.get(run)) {
            for &holder in holders {
                scores[holder] += weights[holder] / holders.len() as f32;
            }
        }
    }
    order
}

fn distinct_runs(string: &[u8]) -> Vec<&[u8]> {
    let mut runs: Vec<_> = string.windows(RUN_BYTES).collect();
    runs.sort_unstable();
    runs.dedup();
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strings_that_are_alike_become_neighbours_and_none_is_lost() {
        let strings = [
            "the first of one kind",
            "another sort, number 1",
            "",
            "the last of one kind",
            "another sort, 2",
        ];
        let order = order_by_similarity(&strings.map(str::as_bytes));
        let place = |index| order.iter().position(|&other| other == index).unwrap();
        assert_eq!([place(0).abs_diff(place(3)), place(1).abs_diff(place(4)), order.len()], [1, 1, 5]);
    }
}
