//! A diagnosis in words.

use super::Bug;

/// The lines that tell of `bugs`, one for each. A line is a lead, a colon and the bug's message.
///
/// The first lead starts with `Likely bug`. `Also` adds a bug that is there too, `Or` starts
/// another explanation, and `Together with` continues one.
pub fn advice(bugs: &[Bug]) -> Vec<String> {
    let mut before = None;
    let line = |bug: &Bug| {
        let lead = match (before.replace(bug.alternative), bug.alternative) {
            (None, None) => "Likely bug",
            (None, Some(_)) => "Likely bug, one of these",
            (Some(_), None) => "Also",
            (Some(None), Some(_)) => "Also, one of these",
            (Some(before), now) if before == now => "Together with",
            _ => "Or",
        };
        format!("{lead}: {}", bug.message)
    };
    bugs.iter().map(line).collect()
}
