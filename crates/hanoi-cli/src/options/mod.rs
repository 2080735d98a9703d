//! Options that several subcommands share.

mod free_memory;
pub(crate) mod parse;
pub(crate) mod problem;
mod puzzle;
mod search;

pub(crate) use puzzle::PuzzleOptions;
pub(crate) use search::{SearchOptions, SolveOptions, note_if_unproved};
