//! A number of moves that a function returns, where a program would print it.

use super::{Marker, Outcome, SizeResult};

impl Marker {
    /// Holds `count`, which a function returned, against the moves of a run that would pass.
    pub fn judge_count(&self, mut result: SizeResult, count: &str) -> SizeResult {
        if let Some(report) = result.report.as_mut().filter(|_| result.outcome == Outcome::Passed) {
            report.claimed_moves = Some(count.into());
            result.outcome = self.outcome(report);
        }
        result
    }
}
