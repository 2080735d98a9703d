//! The diagnosis of a program from its runs at several sizes.

use super::Bug;
use crate::check::Report;

/// How a run of a program ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RunEnd {
    Exited,
    StackOverflow,
    /// At a limit on time, memory or output, so the report is on a beginning of the output.
    Stopped,
    Crashed,
}

/// One run of a program.
pub(crate) struct ProgramRun<'a> {
    pub disks: u32,
    /// From a checker that was told the disks. It may be unreadable.
    pub report: &'a Report,
    pub end: RunEnd,
}

/// The bugs that fit every one of `runs`, which are all the runs of one program.
pub(crate) fn diagnose_program(runs: &[ProgramRun]) -> Vec<Bug> {
    let mut failing = runs.iter().filter(|run| {
        run.disks > 2 && run.end == RunEnd::Exited && !run.report.is_as_short_as_known()
    });
    let mut bugs = failing.next().map(|run| run.report.diagnosis.clone()).unwrap_or_default();
    failing.for_each(|run| bugs.retain(|bug| run.report.diagnosis.contains(bug)));
    bugs
}
