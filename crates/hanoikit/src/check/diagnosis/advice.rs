//! A diagnosis in words.

use super::Bug;

/// The lines that tell of `bugs`. Each is a lead such as `Likely bug`, a colon and a message.
pub fn advice(bugs: &[Bug]) -> Vec<String> {
    let lead = |index| match (index, bugs.len()) {
        (0, 1) => "Likely bug",
        (0, _) => "Likely bug, one of these",
        _ => "Or",
    };
    bugs.iter()
        .enumerate()
        .map(|(index, bug)| format!("{}: {}", lead(index), bug.message))
        .collect()
}
