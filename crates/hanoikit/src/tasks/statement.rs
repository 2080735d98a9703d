//! What a record says about its task, and how that completes a report.

use super::{Problem, Record, fields};
use crate::check::{Report, Verdict};
use crate::puzzle::{Count, Puzzle};
use crate::search::Budget;
use crate::solve::Solver;

/// A task as a record states it: in the fields of a task file, or as reasoning-gym's `metadata`.
#[derive(Clone, Debug)]
pub struct Statement {
    pub(super) puzzle: Puzzle,
    /// The optimum and whether it is proved, if the record gives them.
    pub(super) optimum: Option<(Count, bool)>,
    pub(super) format: super::strict::AnswerFormat,
}

impl Statement {
    /// Reads the task in `record`.
    pub fn read(record: &Record) -> Result<Self, Problem> {
        let task = record.object().and_then(|object| fields::task(&object));
        task.map_err(|message| Problem { line: record.line, message })
    }

    /// What is to be solved.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Gives a report on this puzzle its optimum, if the check gave up on it: without one, a
    /// solution has no score. It is the stated one, or else found within `budget`.
    pub fn settle(&self, report: &mut Report, budget: &Budget) {
        if report.optimum.is_some() || report.verdict == Verdict::Unreadable {
            return;
        }
        let solved = report.verdict.is_solved();
        // An answer that beats the stated optimum shows that it is none.
        let stated = self.optimum.clone().filter(|(moves, _)| !solved || *moves <= report.moves);
        let search = || {
            let length = Solver::new(budget.clone().threads(1)).length(&self.puzzle).ok()?;
            Some((length.moves, length.proved))
        };
        let Some((moves, proved)) = stated.or_else(|| solved.then(search)?) else { return };
        if solved && proved && moves == report.moves {
            report.verdict = Verdict::Optimal;
        }
        (report.optimum, report.proved) = (Some(moves), proved);
    }
}
