//! Hints with their reasons, and the coach's line.

use serde::Serialize;

use super::knowledge::{Distance, Way};
use super::outlook::Outlook;
use super::{by_index, wording};
use crate::puzzle::{Count, Disk, Move, Position, Puzzle};
use crate::recursion::Recursion;
use crate::text::disk_range;

/// The next best move, and why.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Hint {
    /// The move.
    #[serde(rename = "move", serialize_with = "by_index::a_move")]
    #[cfg_attr(feature = "typescript", ts(as = "by_index::Indexed"))]
    pub step: Move,
    /// `Move disk 1 from peg 1 to peg 2.`
    pub text: String,
    /// `Disk 4 must reach peg 3, so disks 1 to 3 must first go to peg 2.`
    pub reason: String,
    /// Whether the move is proved to keep to a shortest path. If not, it is the best known.
    pub proved: bool,
}

impl Hint {
    /// `None` at the goal.
    pub(super) fn along(way: &Way, puzzle: &Puzzle, here: &Position) -> Option<Self> {
        let step = way.moves().next()?;
        let mut places = here.places().iter().zip(puzzle.goal().places());
        let largest = places.rposition(|(place, goal)| place != goal)? as Disk + 1;
        let aim = next_move_of(largest, way)?;
        let caveat = if way.proved { "" } else { ", by the best known way" };
        let text = format!("Move {}{caveat}.", step.describe(puzzle.names()));
        Some(Self { step, text, reason: reason(step, aim, puzzle), proved: way.proved })
    }
}

/// Explains `step` by `aim`, the next move of the largest disk that is out of place.
fn reason(step: Move, aim: Move, puzzle: &Puzzle) -> String {
    let name = |peg| puzzle.names().name(peg);
    let home = puzzle.goal().places()[aim.disk as usize - 1];
    let by_way =
        if aim.to == home { String::new() } else { format!(" by way of peg {}", name(aim.to)) };
    let must = format!("Disk {} must reach peg {}{by_way}", aim.disk, name(home));
    if step == aim {
        return format!("{must}, and nothing is in its way.");
    }
    let smaller = disk_range(1, aim.disk.saturating_sub(1));
    if puzzle.pegs() == 3 {
        format!("{must}, so {smaller} must first go to peg {}.", name(aim.from.third(aim.to)))
    } else {
        format!(
            "{must}, so {smaller} must first be off pegs {} and {}.",
            name(aim.from),
            name(aim.to)
        )
    }
}

/// The first move of `disk` along `way`. A formula's may lie too far ahead to walk to.
fn next_move_of(disk: Disk, way: &Way) -> Option<Move> {
    let Some(recursion) = Recursion::of(&way.walk) else {
        return way.moves().find(|step| step.disk == disk);
    };
    let mut pending = vec![recursion.root().clone()];
    while let Some(node) = pending.pop() {
        if node.disks().contains(&disk) && *node.last_turn() > way.skip {
            match node.as_move() {
                Some(step) => return Some(step),
                None => pending.extend(node.children().into_iter().rev()),
            }
        }
    }
    None
}

/// Why there is no way to show, where `distance` says that there is none.
pub(super) fn no_way(distance: &Distance, moves: &Count) -> Option<&'static str> {
    Some(match (distance, moves.is_zero()) {
        (Distance::Unreachable, true) => "This puzzle has no solution.",
        (Distance::Unreachable, false) => "The goal cannot be reached from here. Undo, or restart.",
        (Distance::Unknown, _) => "The best way from here is too hard to work out.",
        _ => return None,
    })
}

pub(super) fn coach_line(outlook: &Outlook, moves: &Count) -> String {
    let left = match &outlook.left {
        Distance::Exact(left) => left,
        Distance::BestKnown(left) => {
            return format!("{} to go by the best known way.", wording::moves(left));
        }
        other => return no_way(other, moves).unwrap_or("Thinking...").into(),
    };
    let to_go = format!("{} to go", wording::moves(left));
    if outlook.was_detour() {
        format!("That was a detour: {to_go} by the best way.")
    } else if !moves.is_zero() && outlook.fewest == Distance::Exact(moves + left) {
        format!("On track: {to_go}.")
    } else {
        format!("{to_go} by the best way.")
    }
}
