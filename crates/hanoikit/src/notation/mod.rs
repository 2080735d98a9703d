//! Moves as text.

pub mod pddl;
pub(crate) mod read;
pub mod write;
