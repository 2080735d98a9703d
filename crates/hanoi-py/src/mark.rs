//! Marking the runs of a function. Python runs it.

use hanoikit::Disk;
use hanoikit::mark::{self, Ending, MarkError};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::convert::Options;
use crate::report::Found;
use crate::{errors, json};

#[pyclass(frozen, module = "hanoikit._native")]
pub(crate) struct Marker(mark::Marker);

#[pyclass(frozen, module = "hanoikit._native")]
pub(crate) struct Judged(mark::SizeResult);

#[pymethods]
impl Marker {
    #[new]
    fn new(
        py: Python<'_>,
        options: Options,
        sizes: Option<(Disk, Disk)>,
        allow_longer: bool,
        template: Option<&str>,
        strict: bool,
    ) -> PyResult<Self> {
        let (setup, sizes) = (options.into(), sizes.map(|(first, last)| first..=last));
        let mut marker = py.detach(|| mark::Marker::new(&setup, sizes)).map_err(of_marking)?;
        if let Some(template) = template {
            marker = marker.template(template, strict).map_err(of_marking)?;
        }
        Ok(Self(if allow_longer { marker.allow_longer() } else { marker }))
    }

    fn sizes(&self) -> Vec<Disk> {
        self.0.sizes().collect()
    }

    fn output_limit(&self, disks: Disk) -> usize {
        self.0.output_limit(disks)
    }

    fn judge(
        &self,
        py: Python<'_>,
        disks: Disk,
        output: &[u8],
        errors: &str,
        ending: &str,
        cause: String,
    ) -> PyResult<Judged> {
        let ending = match ending {
            "normal" => Ending::Normal,
            "crashed" => Ending::Crashed(cause),
            "timed_out" => Ending::TimedOut,
            "out_of_memory" => Ending::OutOfMemory,
            "too_much_output" => Ending::TooMuchOutput,
            "not_run" => Ending::NotRun(cause),
            _ => return Err(PyValueError::new_err(format!("no run ends as {ending:?}"))),
        };
        Ok(Judged(py.detach(|| self.0.judge(disks, output, errors, ending))))
    }

    fn judge_moves(
        &self,
        py: Python<'_>,
        disks: Disk,
        moves: Vec<(Option<Disk>, String, String)>,
    ) -> Judged {
        Judged(py.detach(|| self.0.judge_moves(disks, moves)))
    }

    fn judge_count(&self, judged: &Judged, count: &str) -> Judged {
        Judged(self.0.judge_count(judged.0.clone(), count))
    }

    /// The mark's JSON, its feedback, and its sizes as they stand when all are seen together.
    fn mark(&self, py: Python<'_>, sizes: Vec<PyRef<'_, Judged>>) -> (String, String, Vec<Judged>) {
        let sizes = sizes.iter().map(|size| size.0.clone()).collect();
        let mark = py.detach(|| self.0.mark(sizes));
        let json = errors::with_keywords(&json::text(&mark));
        let feedback = errors::with_keywords(&mark.feedback());
        (json, feedback, mark.sizes.into_iter().map(Judged).collect())
    }
}

#[pymethods]
impl Judged {
    #[getter]
    fn outcome(&self) -> &'static str {
        self.0.outcome.name()
    }

    #[getter]
    fn report(&self) -> Option<Found> {
        self.0.report.clone().map(Found::from)
    }

    #[getter]
    fn feedback(&self) -> String {
        errors::with_keywords(&self.0.feedback())
    }
}

fn of_marking(error: MarkError) -> PyErr {
    match error {
        MarkError::Puzzle(error) => errors::of_puzzle(error),
        _ => errors::of_input(error),
    }
}
