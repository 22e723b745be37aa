//! Writes numbers for CSS in few bytes.

/// Rounds to a tenth, which is as fine as the eye can tell.
pub fn tenths(number: f32) -> f32 {
    // Adding zero turns -0 into 0.
    (number * 10.0).round() / 10.0 + 0.0
}

/// Declares a custom property for each name, for a `style` attribute or a rule.
pub fn properties<const N: usize>(names: [&str; N], values: [f32; N]) -> String {
    let pairs = names.into_iter().zip(values).map(|(name, value)| format!("--{name}:{}", tenths(value)));
    pairs.collect::<Vec<_>>().join(";")
}
