//! Divides all puzzles into those for training and those for testing.
//!
//! The division is promised to last, so the canonical form and every constant are fixed for good.

use std::fmt;
use std::str::FromStr;

use super::TaskError;
use super::task::digest;
use crate::puzzle::{MAX_PEGS, Peg, Puzzle};
use crate::text::excerpt;

/// One class in this many is for testing.
const ONE_IN: u64 = 5;

/// One of two sets of puzzles that share none, in this release or any other.
///
/// Puzzles are in the same split if one becomes the other by renaming pegs, by adding or dropping
/// large disks that are already in place, by swapping the start and the goal, by adding pegs that
/// are empty at both ends, or by changing the rules.
///
/// ```
/// use hanoikit::{Puzzle, tasks::Split};
///
/// assert_eq!(Split::of(&Puzzle::classic(4)?), Split::Train);
/// assert_eq!(Split::of(&Puzzle::classic(5)?), Split::Test);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Split {
    /// About four puzzles in five.
    Train,
    /// About one puzzle in five, with the towers of 5, 10, 15, … disks.
    Test,
}

impl Split {
    /// The split that `puzzle` is in.
    pub fn of(puzzle: &Puzzle) -> Self {
        let form = canonical_form(puzzle);
        // Towers are too few to be left to a hash, which could give a split none of the usual sizes.
        let is_tower = form.iter().all(|&ends| ends == [0, 1]);
        let number = match is_tower {
            true => form.len() as u64,
            false => digest(form.into_iter().flatten().map(u64::from)),
        };
        if number % ONE_IN == 0 { Self::Test } else { Self::Train }
    }
}

/// Each disk's peg at both ends, from the largest disk that must move.
///
/// The rules and the number of pegs are left out. So every renaming that carries the rules along
/// gives the same form, with no need to find the symmetries of their graph.
fn canonical_form(puzzle: &Puzzle) -> Vec<[u8; 2]> {
    let ends = puzzle.start().places().iter().zip(puzzle.goal().places()).rev();
    let ends = ends.skip_while(|(start, goal)| start == goal);
    let forwards = renumbered(ends.clone().map(|(&start, &goal)| [start, goal]));
    forwards.min(renumbered(ends.map(|(&start, &goal)| [goal, start])))
}

/// Numbers the pegs in the order in which they first appear.
fn renumbered(ends: impl Iterator<Item = [Peg; 2]>) -> Vec<[u8; 2]> {
    let (mut numbers, mut seen) = ([None; MAX_PEGS], 0);
    let mut number = |peg: Peg| {
        *numbers[peg.index()].get_or_insert_with(|| {
            seen += 1;
            seen - 1
        })
    };
    ends.map(|pegs| pegs.map(&mut number)).collect()
}

impl fmt::Display for Split {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Train => "train",
            Self::Test => "test",
        })
    }
}

impl FromStr for Split {
    type Err = TaskError;

    fn from_str(name: &str) -> Result<Self, TaskError> {
        let is_named = |split: &Self| split.to_string().eq_ignore_ascii_case(name.trim());
        let found = [Self::Train, Self::Test].into_iter().find(is_named);
        found.ok_or_else(|| TaskError::UnknownSplit(excerpt(name)))
    }
}
