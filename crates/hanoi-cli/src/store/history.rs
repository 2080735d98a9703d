//! Compares two saves of one puzzle by what was done in them, whatever their clocks say.

use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize, PartialEq)]
struct History {
    puzzle: Value,
    seed: Value,
    assisted: bool,
    undone: usize,
    history: Vec<Value>,
}

fn both(first: &str, second: &str) -> Option<(History, History)> {
    serde_json::from_str(first).ok().zip(serde_json::from_str(second).ok())
}

/// Whether the saves differ in nothing but the time played.
pub(super) fn is_same(first: &str, second: &str) -> bool {
    first == second || both(first, second).is_some_and(|(first, second)| first == second)
}

/// Whether undo and redo in `later` lead to everything that `earlier` holds.
pub(super) fn includes(later: &str, earlier: &str) -> bool {
    both(later, earlier).is_some_and(|(later, earlier)| {
        later.puzzle == earlier.puzzle && later.history.starts_with(&earlier.history)
    })
}
