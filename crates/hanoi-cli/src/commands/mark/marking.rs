//! Builds, runs and marks a class, in parallel.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use hanoikit::mark::{Mark, Marker, Outcome, SizeResult};
use hanoikit::text::for_terminal;

use super::Marked;
use crate::exit::Failure;
use crate::progress::ProgressLine;
use crate::runner::{CustomCommand, Limits, Program, Run, Runner, Termination, parallel_map};
use crate::submission::Submission;

/// How many submissions are built before they are run. Compilers then take no time from the runs,
/// and the copies of a large class are not all on the disk at once.
const BATCH: usize = 256;

pub(super) struct Settings {
    pub time: Duration,
    pub memory: u64,
    pub output: Option<usize>,
    pub jobs: usize,
}

struct Marking<'a> {
    marker: &'a Marker,
    runner: Runner<'a>,
    settings: &'a Settings,
    progress: ProgressLine,
    steps_done: AtomicU64,
}

/// Marks all of `submissions`, or none.
pub(super) fn mark_all(
    submissions: &[Submission],
    marker: &Marker,
    custom: Option<CustomCommand>,
    settings: &Settings,
) -> Result<Vec<Marked>, Failure> {
    // It is dropped last, when every process and folder is gone.
    let termination = Termination::defer();
    let is_custom = custom.is_some();
    let marking = Marking {
        marker,
        runner: Runner::new(submissions, custom, &termination)?,
        settings,
        progress: ProgressLine::bar((submissions.len() * (marker.sizes().len() + 1)) as u64),
        steps_done: AtomicU64::new(0),
    };
    let mut class = Vec::new();
    for batch in submissions.chunks(BATCH) {
        for (Submission { file, student, .. }, mark) in batch.iter().zip(marking.batch(batch)?) {
            class.push(Marked { file: file.clone(), student: student.clone(), mark });
        }
    }
    marking.progress.clear();
    match common_error(&class).filter(|_| is_custom) {
        Some(error) => Err(Failure::new(
            format!("the command of --run fails alike for every submission: {error}"),
            "Try the command by itself, in an empty folder. Nothing was marked.",
        )),
        None => Ok(class),
    }
}

/// The message with which every run of several programs crashed, if there is one.
fn common_error(class: &[Marked]) -> Option<String> {
    let have_run = class.iter().filter(|own| own.mark.sizes[0].report.is_some());
    let mut runs = have_run.clone().flat_map(|own| &own.mark.sizes);
    let first = runs.clone().next()?.errors();
    let is_alike = |run: &SizeResult| run.outcome == Outcome::Crashed && run.errors() == first;
    (have_run.count() > 1 && !first.is_empty() && runs.all(is_alike)).then(|| first.join("\n"))
}

fn never_ended_normally(sizes: &[SizeResult]) -> bool {
    sizes.iter().all(|size| matches!(size.outcome, Outcome::Crashed | Outcome::TimedOut))
}

impl Marking<'_> {
    fn batch(&self, submissions: &[Submission]) -> Result<Vec<Mark>, Failure> {
        let (jobs, indices) = (self.settings.jobs, Vec::from_iter(0..submissions.len()));
        let programs = parallel_map(&indices, jobs, |&index| {
            self.step(&submissions[index], || self.runner.build(&submissions[index]))
        })?;
        let sizes = || self.marker.sizes();
        let runs = indices.iter().flat_map(|&index| sizes().map(move |disks| (index, disks)));
        let results = parallel_map(&Vec::from_iter(runs), jobs, |&(index, disks)| {
            self.step(&submissions[index], || match &programs[index] {
                Ok(program) => self.run(program, disks),
                Err(run) => Ok(self.judge(disks, run)),
            })
        })?;
        let by_program = Vec::from_iter(programs.iter().zip(results.chunks(sizes().len())));
        parallel_map(&by_program, jobs, |&(program, results)| {
            self.mark(program.as_ref().ok(), results)
        })
    }

    fn step<T>(&self, submission: &Submission, work: impl FnOnce() -> T) -> T {
        let result = work();
        let done = self.steps_done.fetch_add(1, Relaxed) + 1;
        self.progress.update(done, || for_terminal(&submission.student).into());
        result
    }

    fn run(&self, program: &Program, disks: u32) -> Result<SizeResult, Failure> {
        let Settings { time, memory, output, .. } = *self.settings;
        let output = output.unwrap_or_else(|| self.marker.output_limit(disks));
        Ok(self.judge(disks, &self.runner.run(program, disks, Limits { time, memory, output })?))
    }

    fn judge(&self, disks: u32, run: &Run) -> SizeResult {
        self.marker.judge(disks, &run.output, &run.errors, run.ending.clone())
    }

    fn mark(&self, program: Option<&Program>, results: &[SizeResult]) -> Result<Mark, Failure> {
        let failed = program.filter(|_| never_ended_normally(results));
        let results = match failed
            .map(|program| self.runner.explain_failure(program))
            .transpose()?
        {
            Some(Some(run)) => self.marker.sizes().map(|disks| self.judge(disks, &run)).collect(),
            _ => results.to_vec(),
        };
        Ok(self.marker.mark(results))
    }
}
