//! Options that several subcommands share.

mod free_memory;
pub(crate) mod parse;
pub(crate) mod problem;
mod puzzle;
mod search;
mod turns;

pub(crate) use puzzle::PuzzleOptions;
pub(crate) use search::{SearchOptions, SolveOptions, note_if_unproved};
pub(crate) use turns::TurnOptions;
