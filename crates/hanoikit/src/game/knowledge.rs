//! What is known of the way to the goal without searching: formulas, and earlier answers.

use std::collections::{HashMap, VecDeque};

use serde::Serialize;

use super::question::{Answer, Finding, Question};
use crate::puzzle::{Count, Move, Peg, Position, Puzzle};
use crate::solve::{Solution, Walk};

/// Paths from searches are forgotten, oldest first, when they hold more moves than this.
const REMEMBERED_MOVES: f64 = 200_000.0;

/// How far a position is from the goal. As JSON: `{"kind":"exact","moves":"7"}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", content = "moves", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Distance {
    /// This many moves, and it is proved that no fewer will do.
    Exact(Count),
    /// This many moves will do, and nobody knows a shorter way.
    BestKnown(Count),
    /// No moves lead to the goal.
    Unreachable,
    /// The search was over its budget.
    Unknown,
    /// It needs a search, whose answer has not come.
    Pending,
}

impl Distance {
    /// The number of moves, if there is one.
    pub fn moves(&self) -> Option<&Count> {
        match self {
            Self::Exact(moves) | Self::BestKnown(moves) => Some(moves),
            _ => None,
        }
    }
}

/// A way to the goal: what is left of `walk` after `skip` moves.
#[derive(Clone, Debug)]
pub(super) struct Way {
    pub(super) walk: Walk,
    pub(super) skip: Count,
    pub(super) proved: bool,
}

impl Way {
    pub(super) fn length(&self) -> Count {
        self.walk.length().saturating_sub(&self.skip)
    }

    pub(super) fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        self.walk.moves_after(&self.skip)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Knowledge {
    puzzle: Puzzle,
    own_formula: Option<Solution>,
    /// Shortest paths that searches found, newest first.
    paths: VecDeque<Walk>,
    /// The outcome of every search, so that none is repeated for the sake of a distance.
    searched: HashMap<Position, Distance>,
}

impl Knowledge {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let (paths, searched) = Default::default();
        Self { puzzle: puzzle.clone(), own_formula: Solution::by_formula(puzzle), paths, searched }
    }

    /// The way that a formula gives. Saves rely on its depending on the position alone.
    pub(super) fn formula_way(&self, position: &Position) -> Option<Way> {
        if let Some(solution) = Solution::by_formula(&self.question(position).0) {
            return Some(Way {
                proved: solution.proved(),
                walk: solution.into(),
                skip: Count::ZERO,
            });
        }
        let solution = self.own_formula.as_ref()?;
        let skip = solution.turn_of(position)?;
        Some(Way { walk: solution.clone().into(), skip, proved: solution.proved() })
    }

    pub(super) fn way(&self, position: &Position) -> Option<Way> {
        let formula = self.formula_way(position);
        if formula.as_ref().is_some_and(|way| way.proved) {
            return formula;
        }
        let along = |walk: &Walk| {
            Some(Way { skip: walk.turn_of(position)?, walk: walk.clone(), proved: true })
        };
        self.paths.iter().find_map(along).or(formula)
    }

    pub(super) fn distance(&self, position: &Position) -> Distance {
        let searched = self.searched.get(position);
        if let Some(certain @ (Distance::Exact(_) | Distance::Unreachable)) = searched {
            return certain.clone();
        }
        match self.way(position) {
            Some(way) if way.proved => Distance::Exact(way.length()),
            Some(way) => Distance::BestKnown(way.length()),
            None => searched.cloned().unwrap_or(Distance::Pending),
        }
    }

    /// Whether a search could improve on `distance`, which is that of `position`.
    pub(super) fn is_open(&self, position: &Position, distance: &Distance) -> bool {
        matches!(distance, Distance::Pending | Distance::BestKnown(_))
            && !self.searched.contains_key(position)
    }

    pub(super) fn question(&self, position: &Position) -> Question {
        Question(self.puzzle.with_start(position.clone()).expect("a position of this puzzle"))
    }

    /// Reopens the question of `position`, if its search was over budget and left no way at all.
    pub(super) fn forget_failure(&mut self, position: &Position) {
        if self.distance(position) == Distance::Unknown {
            self.searched.remove(position);
        }
    }

    /// Takes in an answer about this goal. One about a position long left is still true.
    pub(super) fn learn(&mut self, Answer { puzzle, finding }: Answer) {
        if (puzzle.rules(), puzzle.goal()) != (self.puzzle.rules(), self.puzzle.goal()) {
            return;
        }
        let start = puzzle.start().clone();
        let distance = match finding {
            Finding::Cancelled => return,
            Finding::OverBudget => Distance::Unknown,
            Finding::Unreachable => Distance::Unreachable,
            Finding::Path(pegs) => match replay(puzzle, &pegs) {
                Some(walk) => self.remember(walk),
                None => Distance::Unknown,
            },
        };
        self.searched.insert(start, distance);
    }

    fn remember(&mut self, walk: Walk) -> Distance {
        let distance = Distance::Exact(walk.length().clone());
        let mut held = walk.length().to_f64();
        self.paths.retain(|path| {
            held += path.length().to_f64();
            held <= REMEMBERED_MOVES
        });
        self.paths.push_front(walk);
        distance
    }
}

/// The walk that `pegs` describes, if it is legal and ends at the goal.
fn replay(puzzle: Puzzle, pegs: &[[u8; 2]]) -> Option<Walk> {
    let mut position = puzzle.start().clone();
    let play = |&[from, to]: &[u8; 2]| {
        let step = position.move_between(puzzle.rules(), Peg::new(from), Peg::new(to)).ok()?;
        position.apply(step);
        Some(step)
    };
    let moves = pegs.iter().map(play).collect::<Option<Vec<_>>>()?;
    (position == *puzzle.goal()).then(|| Walk::of_list(puzzle, moves))
}
